"""The referee of one Hero's combat. Its doors are in `referee`, `needs`, `reading` and `cards`."""
