"""Find the questions that nothing marks but a question mark, and where each begins."""

import re
from collections.abc import Iterator, Sequence

from compendium.files.paragraphs import ends_a_sentence
from compendium.readers.generic.questions import (
    LABELLED,
    LIST_MARK,
    MOST_ROWS,
    REPLIES,
    asks,
    marked_question,
    unmarked,
)

_MARKED = re.compile(r"[#|]|\*\*|.*\t")
_SETS_A_SCENE = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|If|When|Say|Suppose)\b")
_NEAR_ROWS = 30
_MOST_WRAPPED_LETTERS, _FEWEST_WRAPPED_LETTERS, _FULL = 45, 20, 0.6


def bare_questions(rows: Sequence[str]) -> dict[int, int]:
    """The first and last line number of each question that has no label.

    One on its own, or among marked questions, is taken to be rhetorical.
    """
    items = {at for at, row in enumerate(rows) if LIST_MARK.match(row.strip())}
    spans = list(_spans(list(map(unmarked, rows)), items))
    if len(spans) <= sum(bool(marked_question(row.strip())) for row in rows):
        return {}
    return {
        first + 1: last + 1
        for at, (first, last) in enumerate(spans)
        if (at and first - spans[at - 1][1] < _NEAR_ROWS)
        or (at + 1 < len(spans) and spans[at + 1][0] - last < _NEAR_ROWS)
    }


def _spans(rows: Sequence[str], items: set[int]) -> Iterator[tuple[int, int]]:
    """`items` has the rows that open an item of a list, and so go on from no other."""
    floor, full = 0, _wrapped_length(rows)
    for last, row in enumerate(rows):
        below = next((at for at in range(last + 1, min(last + 4, len(rows))) if rows[at]), None)
        if below is None or not _ends_a_question(rows, last, below):
            continue
        is_next_in_line = below in items or (below == last + 1 and not _MARKED.match(rows[below]))
        if is_next_in_line and _asks(rows, _end_of_sentence(rows, below, full)):
            continue
        first = last
        while first > floor and last - first < MOST_ROWS and first not in items:
            if not _leads_into(rows, first, floor, full):
                break
            first -= 1
        is_marked = any(_MARKED.match(r) or LABELLED.match(r) for r in rows[first : last + 1])
        if last - first < MOST_ROWS and not is_marked and not row.isupper():
            yield first, last
            floor = below + 1  # The row after a question is its answer, whatever its shape.


def _wrapped_length(rows: Sequence[str]) -> float:
    """From this length on, a row may have been wrapped."""
    lengths = sorted(map(len, filter(None, rows))) or [0]
    usual = lengths[len(lengths) * 9 // 10] * _FULL
    return min(_MOST_WRAPPED_LETTERS, max(_FEWEST_WRAPPED_LETTERS, usual))


def _end_of_sentence(rows: Sequence[str], at: int, full: float) -> int:
    """The last row of a sentence that wraps, unless it opens with a reply."""
    if REPLIES.match(rows[at]):
        return at
    near = range(at, min(at + MOST_ROWS, len(rows)))
    return next((n for n in near if len(rows[n]) < full or ends_a_sentence(rows[n])), at)


def _ends_a_question(rows: Sequence[str], at: int, below: int) -> bool:
    """Above a plain Yes or No, a remark may follow the question mark."""
    if REPLIES.match(rows[below]):
        return _asks(rows, at) or ("? " in rows[at] and not REPLIES.match(rows[at]))
    return _asks(rows, at) and not rows[below][0].islower()


def _asks(rows: Sequence[str], at: int) -> bool:
    if at and REPLIES.match(rows[at]) and asks(rows[at - 1]):
        return False
    has_an_aside = at > 0 and "? (" in rows[at - 1]
    return asks(rows[at]) or (has_an_aside and asks(" ".join(rows[at - 1 : at + 1])))


def _leads_into(rows: Sequence[str], at: int, floor: int, full: float) -> bool:
    """Whether the row above is part of this row's question. Those before `floor` are an answer."""
    before = rows[at - 1]
    if not before or before.startswith("#"):
        return False
    if ends_a_sentence(before) and not asks(before):
        # A paragraph may set the scene before it asks.
        above = rows[max(floor, at - MOST_ROWS) : at][::-1]
        return "" in above and bool(_SETS_A_SCENE.search(" ".join(above[: above.index("")])))
    return len(before) >= full or rows[at][0].islower() or before.endswith(("?", ","))
