"""Know an entry by its content, from one edition to the next."""
