"""Know an entry by its content, from one edition to the next."""

from mkrules_moved import names_of

__getattr__ = names_of(__name__)
