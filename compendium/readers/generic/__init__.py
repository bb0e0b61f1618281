"""Readers for any game's rulebook or FAQ. They go by shape, and know no game."""
