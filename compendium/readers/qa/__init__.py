"""The reader of the Q&A compendium format: sections of numbered S, Q and O entries."""
