"""A PDF's text layer as plain text, with italics as asterisks and gaps as blank lines."""

import ctypes
import re
import threading
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from compendium import limits
from compendium.errors import InputError, TooLargeError
from compendium.files.pages import Row, lines_of, split_furniture

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe.
_ITALIC_FLAG = 1 << 6
_ITALIC_NAME = re.compile(rb"italic|oblique", re.I)
_HYPHEN_AT_LINE_END = ("\x02", "\ufffe")
_FEWEST_LETTERS = 20


class PdfText(NamedTuple):
    text: str
    furniture: tuple[str, ...]
    """Each row that was left out as a page's header, footer or number."""


def pdf_text(data: bytes, progress: Callable[[int, int], None]) -> str:
    return read_pdf(data, progress).text


def read_pdf(data: bytes, progress: Callable[[int, int], None]) -> PdfText:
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
    bodies, furniture = split_furniture(pages)
    return PdfText("\n".join(lines_of(bodies)), tuple(row.text for row in furniture))


def _pages(document: Any, progress: Callable[[int, int], None]) -> list[list[Row]]:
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


def _rows(layer: Any) -> Iterator[Row]:
    letters: list[tuple[str, bool]] = []
    x, y = ctypes.c_double(), ctypes.c_double()
    font, flags = ctypes.create_string_buffer(128), ctypes.c_int()
    count, italic, last = layer.count_chars(), False, 0
    for place in range(count + 1):
        code = raw.FPDFText_GetUnicode(layer, place) if place < count else ord("\n")
        letter = chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else "\ufffd"
        if letter > " " and letter not in _HYPHEN_AT_LINE_END:
            if not letters:
                raw.FPDFText_GetCharOrigin(layer, place, x, y)
            raw.FPDFText_GetFontInfo(layer, place, font, len(font), flags)
            italic = bool(flags.value & _ITALIC_FLAG or _ITALIC_NAME.search(font.value))
            letters.append((letter, italic))
            last = place
        elif letters and letter in " \t":
            letters.append((" ", italic))
        elif letters and (letter == "\n" or letter in _HYPHEN_AT_LINE_END):
            letters += [] if letter == "\n" else [("-", italic)]
            yield Row(_starred(letters), x.value, y.value, layer.get_charbox(last)[2])
            letters = []


def _starred(letters: list[tuple[str, bool]]) -> str:
    pieces = []
    for italic, run in groupby(letters, key=lambda letter: letter[1]):
        text = "".join(letter for letter, _ in run)
        words = text.rstrip()
        pieces.append(f"*{words}*{text[len(words) :]}" if italic and words else text)
    return "".join(pieces).strip()
