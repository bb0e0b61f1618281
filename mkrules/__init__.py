"""The faces over `kb`: pages, the JSON API and the command line."""

import mkrules_moved  # noqa: F401  Importing it makes the old paths work.
