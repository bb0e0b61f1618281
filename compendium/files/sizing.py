"""Refuse a text that is far past the limits before any slow reader works on it."""

import re
from itertools import islice

from compendium import limits
from compendium.errors import TooLargeError

# The plain ways to open an entry: a label, a key, a rule's number, a question, or a heading.
_ENTRY = re.compile(
    r"^(?:[#*_\- ]{0,10}(?:[QS]\d{0,5}|Question)[*_]{0,2}:.*|\d{1,4}\.\d{1,3}[a-z.]? .*\.$"
    r"|#{1,6} .*+\s++[^#]|\*\*.{5,400}\?\*\*.*|.*+(?<=\?)"
    r"|(?<=\n\n)[A-Z][\w ]{0,60}+\n++(?=.{20,2000}?[.!?]))",
    re.M | re.I,
)
_BLOCK_END = re.compile(r"</(?:w:p|p|h[1-6]|li|div|tr|d[dt])>")
_TAG = re.compile(r"<[^<>]*+>")


def check_lines(count: int) -> None:
    if count > limits.FILE_LINES:
        raise TooLargeError(f"A file can have {limits.FILE_LINES:,} lines at most.")


def check_text(text: str) -> None:
    check_lines(text.count("\n"))
    limits.check_entries(sum(1 for _ in islice(_ENTRY.finditer(text), limits.FILE_ENTRIES + 1)))


def check_markup(markup: str, tags: int) -> None:
    """Of a page or a DOCX file's XML, by a rough cut of its text."""
    if tags > limits.HTML_TAGS:
        raise TooLargeError(f"A page or a DOCX file can have {limits.HTML_TAGS:,} tags at most.")
    check_text(_TAG.sub("", _BLOCK_END.sub("\n\n", markup)))
