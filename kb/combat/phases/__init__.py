"""A module for each phase of a fight."""
