"""The Flask application: its pages and its JSON API."""

from mkrules_moved import names_of

__getattr__ = names_of(__name__)
