"""Read what a player typed."""
