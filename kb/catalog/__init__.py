"""Merge a game's layers, so that each ruling appears once."""
