"""The file in which a group keeps its own decisions."""
