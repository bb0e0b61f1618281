"""What the places of a PDF's rows say: which are page furniture, and where paragraphs end."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from compendium.files.paragraphs import ends_a_sentence

_PAGE_NUMBER = re.compile(r"\W{0,3}(?:p\.|page)? ?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?\W{0,3}", re.I)
_BROWSERS_MARK = re.compile(r"\d\d?[/.]\d\d?[/.]\d{2,4},? \d\d?:\d\d|\w+:\S+ \d+/\d+$")
_OPENS_A_SENTENCE = re.compile(r"""[*"“‘'(]{0,4}[^\W\d_]""")
_BULLETS = ("- ", "• ")
_PARAGRAPH_GAP, _FURNITURE_ROWS = 1.25, 3
_MARGIN_POINTS, _EDGE_POINTS = 66, 150
_INDENT_POINTS = range(3, 72)
_WIDE_LETTERS = 1.5


class Row(NamedTuple):
    text: str
    left: float
    baseline: float
    right: float
    from_edge: float
    """From the page's top or bottom, whichever is nearer."""
    is_near_the_top: bool


def split_furniture(pages: list[list[Row]]) -> tuple[list[list[Row]], list[Row]]:
    """Each page's body, and the headers, footers and page numbers that stand around them."""
    pages_with = Counter(each for rows in pages for each in set(map(_pattern, rows)))
    at_its_height = Counter(_pattern(row) for rows in pages for row in rows)
    anywhere = Counter(_pattern(row)[1] for rows in pages for row in rows)
    copies = Counter((round(row.baseline), row.text) for rows in pages for row in rows)
    gap = _leading(pages) * _PARAGRAPH_GAP

    def is_furniture(row: Row, is_set_apart: bool) -> bool:
        pattern, often = _pattern(row), max(2, len(pages) / 3)
        # A short answer repeats too, but all over the page.
        if at_its_height[pattern] * 2 <= anywhere[pattern[1]]:
            return False
        if row.from_edge < _MARGIN_POINTS:
            return pages_with[pattern] > (1 if is_set_apart else often)
        # Further in, rows that differ in a number are rules: "It costs 2 oil."
        is_at_an_edge = is_set_apart and row.from_edge < _EDGE_POINTS
        return is_at_an_edge and copies[round(row.baseline), row.text] > often

    bodies, furniture = [], []
    for rows in pages:
        found: set[Row] = set()
        for is_top in (False, True):
            inwards = sorted({round(row.baseline) for row in rows}, reverse=is_top)
            for height, inner in zip(inwards[:_FURNITURE_ROWS], [*inwards[1:], None], strict=False):
                level = [row for row in rows if round(row.baseline) == height]
                if level[0].is_near_the_top != is_top:
                    break
                is_set_apart = inner is None or abs(height - inner) > gap
                found |= {row for row in level if is_furniture(row, is_set_apart)}
                if height == inwards[0]:
                    found.update(_page_marks(level, is_set_apart))
                if not found.issuperset(level):
                    break
        bodies.append([row for row in rows if row not in found])
        furniture += [row for row in rows if row in found]
    return bodies, furniture


def _page_marks(outermost: list[Row], is_set_apart: bool) -> list[Row]:
    """A page's number, or the line that a browser adds when it prints."""
    rows = [row for row in outermost if row.from_edge < _EDGE_POINTS]
    if _BROWSERS_MARK.match(" ".join(row.text for row in rows)):
        return rows
    numbers = (row for row in rows if _PAGE_NUMBER.fullmatch(row.text))
    return [row for row in numbers if is_set_apart and not ends_a_sentence(row.text)]


def lines_of(pages: list[list[Row]]) -> Iterator[str]:
    """Row for row, with a blank line between paragraphs and a space before a nested bullet."""
    gap = _leading(pages) * _PARAGRAPH_GAP
    bullets = {round(row.left) for rows in pages for row in rows if row.text.startswith(_BULLETS)}
    nested = {left for left in bullets if any(left - step in bullets for step in _INDENT_POINTS)}
    above = None
    for column in (column for rows in pages for column in _columns(rows, gap)):
        margin = max(row.right for row in column)
        for row in column:
            if above and _is_parted(above, row, row is column[0], margin, gap):
                yield ""
            is_nested = row.text.startswith(_BULLETS) and round(row.left) in nested
            yield f" {row.text}" if is_nested else row.text
            above = row


def _pattern(row: Row) -> tuple[int, str]:
    return round(row.baseline), re.sub(r"\d+", "", row.text)


def _leading(pages: list[list[Row]]) -> float:
    """The lower quartile, since in a list of short answers most gaps are between paragraphs."""
    gaps = [one.baseline - other.baseline for rows in pages for one, other in pairwise(rows)]
    gaps = sorted(gap for gap in gaps if gap > 1) or [0]
    usual = statistics.median_low(gaps)
    # Raised letters make small gaps that are no rows.
    return max(gaps[len(gaps) // 4], usual / 2)


def _columns(rows: list[Row], gap: float) -> list[list[Row]]:
    columns: list[list[Row]] = []
    for row in rows:
        if not columns or row.baseline - columns[-1][-1].baseline > gap:
            columns.append([])
        columns[-1].append(row)
    return columns


def _is_parted(above: Row, row: Row, is_atop: bool, margin: float, gap: float) -> bool:
    """Atop a column no gap shows, so only an unfinished sentence is taken to run on."""
    drop = above.baseline - row.baseline
    if not is_atop and drop > gap:
        return True
    opening = _OPENS_A_SENTENCE.match(row.text)
    is_finished = ends_a_sentence(above.text) and not above.text.rstrip("*").endswith(":")
    if not (is_finished and opening and opening[0][-1].isupper()):
        return False
    letter = (row.right - row.left) / len(row.text) * _WIDE_LETTERS
    would_have_fitted = above.right + letter * (len(row.text.split()[0]) + 1) < margin
    return is_atop or (would_have_fitted and drop > gap / 2)
