"""The stated limits. Input past one is refused at once; docs/hosting.md lists them."""

from compendium.errors import TooLargeError

QUESTION_CHARACTERS = 2000
HOUSE_RULE_CHARACTERS = 5000
PAGE_SIZE = 200
CHAIN_DEPTH = 6
SHEET_SUBJECTS = 80
FILE_MEGABYTES = 50
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
FORM_BYTES = 1024 * 1024
FILE_LINES = 500_000
FILE_ENTRIES = 20_000
PDF_PAGES = 2000
DOCX_MEGABYTES = 100
DOCX_XML_MEGABYTES = 20
HTML_TAGS = 200_000
YAML_DEPTH = 20
YAML_VALUES = 300_000
YAML_ALIASED_VALUES = 10_000
FIGHT_ENEMIES = 60
FIGHT_UNITS = 30
FIGHT_ENTRIES = 200
FIGHT_PARTS = 5000
FIGHT_VALUE = 999


def check_entries(entries: int) -> None:
    if entries > FILE_ENTRIES:
        raise TooLargeError(f"A file can have {FILE_ENTRIES:,} entries at most.")
