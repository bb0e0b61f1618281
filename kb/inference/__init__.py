"""Reach a ruling through what subjects are and do."""

from mkrules_moved import names_of

__getattr__ = names_of(__name__)
