"""The records, and one reader for each document format."""
