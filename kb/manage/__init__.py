"""Check, export and edit what the library holds."""
