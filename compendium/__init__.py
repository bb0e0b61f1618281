"""The records, and one reader for each document format."""

import mkrules_moved  # noqa: F401  Importing it makes the old paths work.
