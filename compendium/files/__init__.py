"""Bytes to text or data. Nothing here knows what a ruling is."""
