"""Tools for whoever maintains the built-in edition."""
