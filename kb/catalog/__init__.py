"""Merge a game's layers, so that each ruling appears once."""

from mkrules_moved import names_of

__getattr__ = names_of(__name__)
