"""Load and check the YAML that ships with the product."""

from mkrules_moved import names_of

__getattr__ = names_of(__name__)
