"""What a table reads before it plays: the sheet, the set-up and the checklist."""
