"""Resolve the compendium's pointers to other entries and to the rulebooks."""
