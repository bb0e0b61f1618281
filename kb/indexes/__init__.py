"""The ways to look a ruling up: by link, word, meaning and subject."""
