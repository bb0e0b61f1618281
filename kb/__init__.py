"""The user's library: stored sources, merged layers, the graph, names and answers."""

import mkrules_moved  # noqa: F401  Importing it makes the old paths work.
