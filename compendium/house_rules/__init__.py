"""The file in which a group keeps its own decisions."""

from mkrules_moved import names_of

__getattr__ = names_of(__name__)
