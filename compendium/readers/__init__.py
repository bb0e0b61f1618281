"""One reader for each layout of document."""
