"""A PDF's text layer as plain text, with italics as asterisks and gaps as blank lines."""

import ctypes
import math
import re
import statistics
import threading
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from compendium import limits
from compendium.errors import InputError, TooLargeError
from compendium.files.pages import Row, lines_of, split_furniture
from compendium.files.sizing import check_text

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe.
_ITALIC_FLAG = 1 << 6
_ITALIC_NAME = re.compile(rb"italic|oblique", re.I)
_HYPHEN_AT_LINE_END = ("\x02", "\ufffe")
_FEWEST_LETTERS = 20
# In points. A raised letter is less than a row apart.
_SPACE, _NEAR, _ROW_APART = 2, 6, 7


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
        check_text("\n".join(_rough_texts(document)))
        pages = []
        for number, page in enumerate(document, 1):
            pages.append(list(_rows(page)))
            page.close()
            progress(number, len(document))
        return pages
    finally:
        document.close()


def _rough_texts(document: Any) -> Iterator[str]:
    """Many times quicker than reading letter by letter."""
    characters = 0
    for page in document:
        layer = page.get_textpage()
        characters += layer.count_chars()
        if characters > limits.FILE_BYTES:
            raise TooLargeError(f"A PDF can hold {limits.FILE_MEGABYTES} MB of text at most.")
        yield layer.get_text_range().replace("\r", "")
        page.close()


def _rows(page: Any) -> Iterator[Row]:
    """Places decide where a row ends: on a page of short rows, PDFium's own breaks go astray."""
    layer, turn = _upright(page)
    bottom, top = sorted(corner.imag for corner in _corners(page.get_bbox(), turn))
    letters: list[tuple[str, bool]] = []
    left = baseline = 0.0
    last = 0

    def right() -> float:
        return max(corner.real for corner in _corners(layer.get_charbox(last), turn))

    def row() -> Row:
        above, below = top - baseline, baseline - bottom
        return Row(_starred(letters), left, baseline, right(), min(above, below), above < below)

    x, y = ctypes.c_double(), ctypes.c_double()
    font, flags = ctypes.create_string_buffer(128), ctypes.c_int()
    italic = is_broken = False
    for place in range(layer.count_chars()):
        code = raw.FPDFText_GetUnicode(layer, place)
        letter = chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else "\ufffd"
        if letter > " " and letter not in _HYPHEN_AT_LINE_END:
            if place > last + 1 or not letters:
                raw.FPDFText_GetCharOrigin(layer, place, x, y)
                origin = complex(x.value, y.value) * turn
                drop = abs(origin.imag - baseline)
                gap = origin.real - right() if is_broken else 0
                runs_on = drop < 1 and abs(gap) < _NEAR if is_broken else drop < _ROW_APART
                if letters and not runs_on:
                    yield row()
                    letters = []
                elif letters and gap > _SPACE and letters[-1][0] != " ":
                    letters.append((" ", italic))
                left, baseline = (left, baseline) if letters else (origin.real, origin.imag)
            raw.FPDFText_GetFontInfo(layer, place, font, len(font), flags)
            italic = bool(flags.value & _ITALIC_FLAG or _ITALIC_NAME.search(font.value))
            letters.append((letter, italic))
            last, is_broken = place, False
        elif letter in " \t":
            letters += [(" ", italic)] if letters else []
        elif letter == "\n" or letter in _HYPHEN_AT_LINE_END:
            letters += [] if letter == "\n" or not letters else [("-", italic)]
            is_broken = True
    if letters:
        yield row()


def _upright(page: Any) -> tuple[Any, complex]:
    """The page's text in reading order, and the factor that turns its points upright."""
    layer = page.get_textpage()
    places = range(0, layer.count_chars(), 20)
    angles = [raw.FPDFText_GetCharAngle(layer, place) for place in places] or [0]
    quarters = statistics.mode(round(angle / (math.pi / 2)) % 4 for angle in angles)
    if page.get_rotation() != (rotation := -quarters % 4 * 90):
        page.set_rotation(rotation)
        layer = page.get_textpage()
    return layer, 1j**quarters


def _corners(box: tuple[float, float, float, float], turn: complex) -> tuple[complex, complex]:
    return complex(*box[:2]) * turn, complex(*box[2:]) * turn


def _starred(letters: list[tuple[str, bool]]) -> str:
    pieces = []
    for italic, run in groupby(letters, key=lambda letter: letter[1]):
        text = "".join(letter for letter, _ in run)
        words = text.rstrip()
        pieces.append(f"*{words}*{text[len(words) :]}" if italic and words else text)
    return "".join(pieces).strip()
