"""Find the questions of an FAQ: labelled, in bold, or marked by nothing but a question mark."""

import re
from collections.abc import Iterator, Sequence

from compendium.files.paragraphs import Line, ends_a_sentence

LABELLED = re.compile(
    r"[#*_\- ]{0,10}(?:Q\d{0,3}|Question(?: \d{1,3})?)[*_]{0,2}[:.][*_ ]+(\S.*)", re.I
)
ANSWER = re.compile(r"[#*_\- ]{0,10}(?:A\d{0,3}|Answer)[*_]{0,2}[:.][*_ ]+", re.I)
_BOLD = re.compile(r"(?:[-*] |#{1,6} )?\*\*(?=[^*]{4,400}\?)([^*]{5,600})\*\*\s*(.*)")
_ANSWER_IN_LINE = re.compile(
    r"""(?:(?<=[?.!)"”*]) +[*_]{0,2}(?:A\d{0,3}|Answer)[*_]{0,2}:|(?<=\?) +A\.)[*_ ]+"""
)
_ASKS = re.compile(r"""\?["”’')]{0,2}(?: \([^()]{1,120}\))?$""")
_MARKED = re.compile(r"[-#*•|>]|.*\t")
REPLIES = re.compile(r"(?:Yes|No)[.,!]")
_WITH_ITS_ANSWER = re.compile(r"(?:[-*•] |\d{1,3}[.)] )?([A-Z].{4,400}\?) +([A-Z][^?]*)")
_MOST_ROWS, _NEAR_ROWS, _WRAPPED_LETTERS = 6, 30, 45


def marked_question(text: str) -> tuple[str, str] | None:
    """The question, and as much of its answer as stands in the same line."""
    if labelled := LABELLED.fullmatch(text):
        question, *answer = _ANSWER_IN_LINE.split(labelled[1], maxsplit=1)
        return question.replace("*", "").strip(), "".join(answer)
    bold = _BOLD.fullmatch(text)
    return (bold[1], bold[2]) if bold else None


def completed(marked: tuple[str, str], below: Sequence[Line]) -> tuple[str, str, int]:
    """A question runs to its answer's label. Also gives how many lines below it that takes."""
    parts = [marked[0]]
    for line in () if marked[1] else below[:_MOST_ROWS]:
        text = line.text.strip()
        if ANSWER.match(text):
            # "A." may as well open a list within an answer that has no label.
            if text.startswith("A.") and not _ASKS.search(parts[-1]):
                break
            return " ".join(parts), "", len(parts) - 1
        if text.startswith("#") or marked_question(text):
            break
        part, *answer = _ANSWER_IN_LINE.split(text, maxsplit=1)
        parts.append(part.replace("*", "").strip())
        if answer:
            return " ".join(parts), answer[0], len(parts) - 1
    return *marked, 0


def bare_questions(rows: Sequence[str]) -> dict[int, int]:
    """The first and last line number of each question that has no label.

    One on its own, or among marked questions, is taken to be rhetorical.
    """
    rows = [row.strip() for row in rows]
    spans = list(_spans(rows))
    if len(spans) <= sum(bool(marked_question(row)) for row in rows):
        return {}
    return {
        first + 1: last + 1
        for at, (first, last) in enumerate(spans)
        if (at and first - spans[at - 1][1] < _NEAR_ROWS)
        or (at + 1 < len(spans) and spans[at + 1][0] - last < _NEAR_ROWS)
    }


def answered_in_line(lines: Sequence[Line]) -> dict[Line, tuple[str, str]]:
    """Paragraphs that ask and then answer, with no label, where they make up most of a file."""
    found = {
        line: (pair[1], pair[2])
        for line in lines
        if (pair := _WITH_ITS_ANSWER.fullmatch(line.text.strip()))
        and not (LABELLED.match(pair[1]) or ANSWER.match(pair[1]))
    }
    return found if len(found) > 1 and len(found) >= len(lines) / 2 else {}


def _spans(rows: Sequence[str]) -> Iterator[tuple[int, int]]:
    floor = 0
    for last, row in enumerate(rows):
        following = next(filter(None, rows[last + 1 : last + 4]), "")
        if not following or not _asks(rows, last) or following[0].islower():
            continue
        if rows[last + 1] and _asks(rows, last + 1) and not _MARKED.match(following):
            continue
        first = last
        while first > floor and last - first < _MOST_ROWS and _leads_into(rows, first):
            first -= 1
        is_marked = any(_MARKED.match(r) or LABELLED.match(r) for r in rows[first : last + 1])
        if last - first < _MOST_ROWS and not is_marked and not row.isupper():
            yield first, last
            # The row after a question is its answer, whatever its shape.
            floor = rows.index(following, last + 1) + 1


def _asks(rows: Sequence[str], at: int) -> bool:
    """An aside in brackets may follow the question mark, and wrap."""
    if at and REPLIES.match(rows[at]) and _ASKS.search(rows[at - 1]):
        return False
    if _ASKS.search(rows[at][-130:]):
        return True
    return at > 0 and "? (" in rows[at - 1] and bool(_ASKS.search(" ".join(rows[at - 1 : at + 1])))


def _leads_into(rows: Sequence[str], at: int) -> bool:
    before = rows[at - 1]
    if not before or before.startswith("#"):
        return False
    if ends_a_sentence(before) and not _ASKS.search(before):
        # A sentence that opens a paragraph sets the scene for the question below it.
        return at > 1 and not rows[at - 2]
    return len(before) >= _WRAPPED_LETTERS or rows[at][0].islower() or before.endswith(("?", ","))
