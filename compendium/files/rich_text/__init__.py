"""HTML and DOCX, turned into the Markdown that the readers take."""
