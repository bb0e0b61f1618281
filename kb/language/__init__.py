"""Words and names: grammar, spelling, and finding a subject in a text."""
