"""The faces over `kb`: pages, the JSON API and the command line."""
