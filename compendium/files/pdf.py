"""A PDF's text layer as plain text, with italics as asterisks and gaps as blank lines."""

import ctypes
import re
import statistics
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from compendium import limits
from compendium.errors import InputError, TooLargeError

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe.
_ITALIC_FLAG = 1 << 6
_ITALIC_NAME = re.compile(rb"italic|oblique", re.I)
_PAGE_NUMBER = re.compile(r"\W{0,3}(?:p\.|page)? ?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?\W{0,3}", re.I)
_HYPHEN_AT_LINE_END = ("\x02", "\ufffe")
_PARAGRAPH_GAP, _INDENT_POINTS, _FEWEST_LETTERS = 1.25, 2, 20


class _Row(NamedTuple):
    text: str
    left: float
    baseline: float


def pdf_text(data: bytes, progress: Callable[[int, int], None]) -> str:
    with _ONE_AT_A_TIME:
        try:
            pages = _pages(pypdfium2.PdfDocument(data), progress)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise InputError("The PDF is encrypted. Save a copy with no password.") from error
            raise InputError("The PDF is damaged or cut short. Download it again.") from error
    if sum(len(row.text) for rows in pages for row in rows) < _FEWEST_LETTERS:
        raise InputError(
            "The PDF has no text layer, so it is probably a scan. Run OCR on it first."
        )
    return "\n".join(_lines(_without_furniture(pages)))


def _pages(document: Any, progress: Callable[[int, int], None]) -> list[list[_Row]]:
    try:
        if len(document) > limits.PDF_PAGES:
            raise TooLargeError(f"A PDF can have {limits.PDF_PAGES:,} pages at most.")
        pages, characters = [], 0
        for number, page in enumerate(document, 1):
            layer = page.get_textpage()
            characters += layer.count_chars()
            if characters > limits.FILE_BYTES:
                raise TooLargeError(f"A PDF can hold {limits.FILE_MEGABYTES} MB of text at most.")
            pages.append(list(_rows(layer)))
            page.close()
            progress(number, len(document))
        return pages
    finally:
        document.close()


def _rows(layer: Any) -> Iterator[_Row]:
    letters: list[tuple[str, bool]] = []
    x, y = ctypes.c_double(), ctypes.c_double()
    font, flags = ctypes.create_string_buffer(128), ctypes.c_int()
    count, italic = layer.count_chars(), False
    for place in range(count + 1):
        code = raw.FPDFText_GetUnicode(layer, place) if place < count else ord("\n")
        letter = chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else "\ufffd"
        if letter > " " and letter not in _HYPHEN_AT_LINE_END:
            if not letters:
                raw.FPDFText_GetCharOrigin(layer, place, x, y)
            raw.FPDFText_GetFontInfo(layer, place, font, len(font), flags)
            italic = bool(flags.value & _ITALIC_FLAG or _ITALIC_NAME.search(font.value))
            letters.append((letter, italic))
        elif letters and letter in " \t":
            letters.append((" ", italic))
        elif letters and (letter == "\n" or letter in _HYPHEN_AT_LINE_END):
            letters += [] if letter == "\n" else [("-", italic)]
            yield _Row(_starred(letters), x.value, y.value)
            letters = []


def _starred(letters: list[tuple[str, bool]]) -> str:
    pieces = []
    for italic, run in groupby(letters, key=lambda letter: letter[1]):
        text = "".join(letter for letter, _ in run)
        words = text.rstrip()
        pieces.append(f"*{words}*{text[len(words) :]}" if italic and words else text)
    return "".join(pieces).strip()


def _without_furniture(pages: list[list[_Row]]) -> list[list[_Row]]:
    """A page number goes, and so does a row that stands at one height on most pages."""

    def pattern(row: _Row) -> tuple[int, str]:
        return round(row.baseline), re.sub(r"\d+", "", row.text)

    repeats = Counter(each for rows in pages for each in set(map(pattern, rows)))
    kept = []
    for rows in pages:
        heights = [row.baseline for row in rows]
        edges = (min(heights, default=0), max(heights, default=0))
        kept.append(
            [
                row
                for row in rows
                if repeats[pattern(row)] <= max(2, len(pages) / 3)
                and not (row.baseline in edges and _PAGE_NUMBER.fullmatch(row.text))
            ]
        )
    return kept


def _lines(pages: list[list[_Row]]) -> Iterator[str]:
    """A page break gets no blank line, since a paragraph may run across it."""
    gaps = [one.baseline - other.baseline for rows in pages for one, other in pairwise(rows)]
    leading = statistics.median_low([gap for gap in gaps if gap > 1] or [0])
    bullets = [row.left for rows in pages for row in rows if row.text.startswith(("- ", "• "))]
    outermost = min(bullets, default=0)
    for rows in pages:
        for above, row in zip([None, *rows], rows, strict=False):
            if above and above.baseline - row.baseline > leading * _PARAGRAPH_GAP:
                yield ""
            is_nested = row.text.startswith(("- ", "• ")) and row.left > outermost + _INDENT_POINTS
            yield f" {row.text}" if is_nested else row.text
