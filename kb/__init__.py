"""The user's library: stored sources, merged layers, the graph, names and answers."""
