"""Take out what belongs to the page and not to an entry."""

import re
from collections.abc import Collection, Iterable, Iterator

from compendium.files.paragraphs import Line
from compendium.readers.qa.shapes import is_title

_NEW_MARK = re.compile(r"(?:# )?\*(?=[SQOA]\d{1,3}[a-z]?[:—])")
_PAGE_MARK = re.compile(r"\[PAGE \d+\]|={10,}")
_PAGE_HEADER = re.compile(r"p\. \d{1,3} (?P<left>[^.]{3,70})|(?P<right>[^.]{3,70}) p\. \d{1,3}")
_AFTER_WORDS = re.compile(r"""(?:[^\W\d][.,;:!?]|[)\]"”'’—][.,;:!?]?|[SQO]\d+[.,;])$""")
_MISSED_NOTES = 12


def rows_of(text: str, books: Collection[str], back_matter: Collection[str]) -> Iterator[Line]:
    """Italics are dropped: here they mark nothing that the words do not."""
    for number, printed in enumerate(text.split("\n"), 1):
        mark = _NEW_MARK.match(printed.strip())
        row = printed.strip()[mark.end() if mark else 0 :].replace("*", "")
        row = mark[0] + row if mark else row
        if row in back_matter:
            return
        if row and not _PAGE_MARK.fullmatch(row) and not _is_page_header(row, books):
            yield Line(row, number, number)


def _is_page_header(row: str, books: Collection[str]) -> bool:
    header = _PAGE_HEADER.fullmatch(row)
    title = header["left"] or header["right"] if header else ""
    return is_title(title) and not any(book in title for book in books)


def without_endnote_numbers(rows: Iterable[Line]) -> Iterator[tuple[Line, bool]]:
    """Each row, and whether a number broke it off.

    The numbers run in order, which tells "Block 3.412" from "1.5" and "Attack 245" from 245.
    """
    last = 0
    for row in rows:
        text, pieces, end = row.text, [], 0
        for digits in re.finditer(r"\d+(?=,? |,?$)", text):
            before = text[: digits.start()]
            if note := _endnote(before, digits[0], last, digits.end() == len(text)):
                pieces.append(text[end : digits.end() - len(note)])
                end, last = digits.end(), int(note)
        if kept := "".join(pieces) + text[end:]:
            yield row._replace(text=kept), end == len(text)


def _endnote(before: str, digits: str, last: int, ends_the_row: bool) -> str:
    """The digits that are an endnote's number, if any are."""
    if len(digits) > 8:
        return ""
    is_due = last < int(digits) <= last + _MISSED_NOTES
    if not before:
        return digits if ends_the_row and is_due else ""
    if not before.endswith(" "):
        is_after_a_sentence = ends_the_row and re.search(r"\d[.,]$", before) and len(digits) > 1
        if _AFTER_WORDS.search(before) or is_after_a_sentence:
            return digits
        if is_due and re.search(r"(?:\d[.,]|[a-wyz]|[A-Z]{2})$", before):
            return digits
    following = str(last + 1)
    is_glued_to_a_number = ends_the_row and len(digits) > len(following) > 1
    return following if is_glued_to_a_number and digits.endswith(following) else ""
