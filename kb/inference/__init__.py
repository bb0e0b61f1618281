"""Reach a ruling through what subjects are and do."""
