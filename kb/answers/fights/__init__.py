"""A question that describes a fight with numbers."""
