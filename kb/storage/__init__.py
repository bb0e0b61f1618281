"""The data folder: what is stored, and how it is written safely."""
