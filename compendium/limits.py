"""The stated limits. Input past one is refused at once; docs/hosting.md lists them."""

QUESTION_CHARACTERS = 2000
PAGE_SIZE = 200
CHAIN_DEPTH = 6
SHEET_SUBJECTS = 80
