"""Split text into paragraphs, undoing any hard wrapping."""

import re
from collections.abc import Callable
from typing import NamedTuple

from compendium.files.sizing import check_lines

_WIDEST_WRAP, _NARROWEST_WRAP = 200, 40
_FULL = 0.72
_ITEM = re.compile(r"\s*(?:[-•○■] |\d{1,2}\. |#{1,6} |\|)| +—")
_ENDS_A_SENTENCE = re.compile(r"""[.?!:][*"”’')\]]{0,4}$""")
_RUNS_ON_TIGHT = re.compile(r"\S[-—]$|<https?://[^\s<>]*$")


class Line(NamedTuple):
    """A paragraph, and the first and last lines of the file that it fills."""

    text: str
    first: int
    last: int


Opens = Callable[[str, str], bool]
"""Given a line's text and the one before, whether the format says that it opens a paragraph."""


def ends_a_sentence(text: str) -> bool:
    return bool(_ENDS_A_SENTENCE.search(text.rstrip()[-6:]))


def paragraphs(text: str, opens: Opens) -> list[Line]:
    check_lines(text.count("\n"))
    rows = [(number, row) for number, row in enumerate(text.split("\n"), 1) if row.strip()]
    width = _wrap_width([row for _, row in rows])
    cuts_words = sum(len(row) == width for _, row in rows) > len(rows) / 2
    groups: list[list[tuple[int, str]]] = []
    for number, row in rows:
        last, before = groups[-1][-1] if groups else (-1, "")
        is_cut = cuts_words and len(before) == width
        if last == number - 1 and width and (is_cut or _runs_on(before, row, width, opens)):
            groups[-1].append((number, row))
        else:
            groups.append([(number, row)])
    return [
        Line(_joined([row for _, row in group], cuts_words), group[0][0], group[-1][0])
        for group in groups
    ]


def _wrap_width(rows: list[str]) -> int:
    """0 for text that is not wrapped. In wrapped text many long lines stop in mid-sentence."""
    lengths = sorted(map(len, rows))
    width = lengths[len(lengths) * 9 // 10] if rows else 0
    unfinished = sum(len(row) > width * _FULL and not ends_a_sentence(row) for row in rows)
    is_wrapped = _NARROWEST_WRAP <= width <= _WIDEST_WRAP and unfinished > len(rows) / 5
    return width if is_wrapped and lengths[len(lengths) * 99 // 100] < width * 1.5 else 0


def _runs_on(before: str, row: str, width: int, opens: Opens) -> bool:
    if opens(row, before) or before.startswith("#"):
        return False
    needed = len(before) + 1 + len(row.split(maxsplit=1)[0])
    if _ITEM.match(row):
        return needed > width and not ends_a_sentence(before) and row[0].isdigit()
    return needed > width * _FULL


def _joined(rows: list[str], cuts_words: bool) -> str:
    if cuts_words:
        return "".join(rows).rstrip()
    pieces = [rows[0].rstrip()]
    for row in map(str.strip, rows[1:]):
        is_tight = _RUNS_ON_TIGHT.search(pieces[-1]) or row.startswith("—")
        pieces.append(row if is_tight else f" {row}")
    return "".join(pieces)
