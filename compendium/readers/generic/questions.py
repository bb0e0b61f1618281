"""Find the questions of an FAQ: labelled, in bold, or marked by nothing but a question mark."""

import re
from collections.abc import Iterator, Sequence

from compendium.files.paragraphs import Line, ends_a_sentence

_NUMBER = r"\d{1,3}(?:\.\d{1,3}){0,3}"
_LEAD = rf"[#*_>•\- ]{{0,10}}(?:{_NUMBER}[.)]? +[*_]{{0,2}})?"
_STOP = r"[*_]{0,2}(?: ?:[*_\s]*+|(?:[.)]| [-–—])[*_\s]++)"
LABELLED = re.compile(rf"{_LEAD}(?:Q(?:{_NUMBER})?|Question(?: {_NUMBER})?){_STOP}(\S.*)", re.I)
ANSWER = re.compile(rf"[#*_>•\- ]{{0,10}}(?:A(?:{_NUMBER})?|Answer){_STOP}", re.I)
_LIST_MARK = re.compile(rf"(?:[-*•>]|{_NUMBER}[.)]|\d+\.{_NUMBER}) +")
_BOLD = re.compile(
    rf"(?:{_LIST_MARK.pattern}|#{{1,6}} )?\*\*((?:[^*]|\*(?!\*)){{3,600}}+)\*\*\*?(\??)\s*(.*)"
)
_ANSWER_IN_LINE = re.compile(
    r"""(?:(?:(?<=[?.!)"”*]) +|\t)[*_]{0,2}(?:A\d{0,3}|Answer)[*_]{0,2}:|(?<=\?) +A\.)[*_ ]+"""
)
_ASKS = re.compile(r"""\?["”’')]{0,2}(?: \([^()]{1,120}\))?$""")
_MARKED = re.compile(r"[#|]|\*\*|.*\t")
_IN_ITALICS = re.compile(r"([*_])([^*_]+)\1")
REPLIES = re.compile(r"(?:Yes|No)[.,!]|(?:yes|no)\W?$")
_SETS_A_SCENE = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|If|When|Say|Suppose)\b")
_WITH_ITS_ANSWER = re.compile(rf"(?:{_LIST_MARK.pattern})?([A-Z].{{4,400}}\?) +([A-Z][^?]*)")
_MOST_ROWS, _NEAR_ROWS, _WRAPPED_LETTERS, _FEWEST_WRAPPED = 10, 30, 45, 20


def marked_question(text: str) -> tuple[str, str] | None:
    """The question, and as much of its answer as stands in the same line."""
    if labelled := LABELLED.fullmatch(text):
        question, *answer = _ANSWER_IN_LINE.split(labelled[1], maxsplit=1)
        return question.replace("*", "").strip(), "".join(answer)
    bold = _BOLD.fullmatch(text)
    question = (bold[1] + bold[2]).replace("*", "").strip() if bold else ""
    return (question, bold[3]) if bold and "?" in question else None


def asks(text: str) -> bool:
    """An aside in brackets may follow the question mark."""
    return bool(_ASKS.search(text[-130:]))


def unmarked(text: str) -> str:
    """Without its bullet or number, and out of italics."""
    text = text.strip()
    text = text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text
    return italic[2] if (italic := _IN_ITALICS.fullmatch(text)) else text


def completed(marked: tuple[str, str], below: Sequence[Line]) -> tuple[str, str, int]:
    """A question runs to its answer's label. Also gives how many lines below it that takes."""
    parts = [marked[0]]
    for line in () if marked[1] else below[:_MOST_ROWS]:
        text = line.text.strip()
        if ANSWER.match(text):
            # "A." may as well open a list within an answer that has no label.
            if text[1:2] in ".) " and not asks(parts[-1]):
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
    items = {at for at, row in enumerate(rows) if _LIST_MARK.match(row.strip())}
    spans = list(_spans(list(map(unmarked, rows)), items))
    if len(spans) <= sum(bool(marked_question(row.strip())) for row in rows):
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


def _spans(rows: Sequence[str], items: set[int]) -> Iterator[tuple[int, int]]:
    """`items` has the rows that open an item of a list, and so go on from no other."""
    lengths = sorted(map(len, filter(None, rows))) or [0]
    floor, full = (
        0,
        min(_WRAPPED_LETTERS, max(_FEWEST_WRAPPED, lengths[len(lengths) * 9 // 10] * 0.6)),
    )
    for last, row in enumerate(rows):
        below = next((at for at in range(last + 1, min(last + 4, len(rows))) if rows[at]), None)
        if below is None or not _ends_a_question(rows, last, below):
            continue
        is_next_in_line = below in items or (below == last + 1 and not _MARKED.match(rows[below]))
        if is_next_in_line and _asks(rows, _end_of_sentence(rows, below, full)):
            continue
        first = last
        while first > floor and last - first < _MOST_ROWS and first not in items:
            if not _leads_into(rows, first, floor, full):
                break
            first -= 1
        is_marked = any(_MARKED.match(r) or LABELLED.match(r) for r in rows[first : last + 1])
        if last - first < _MOST_ROWS and not is_marked and not row.isupper():
            yield first, last
            floor = below + 1  # The row after a question is its answer, whatever its shape.


def _end_of_sentence(rows: Sequence[str], at: int, full: float) -> int:
    """The last row of a sentence that wraps, unless it opens with a reply."""
    if REPLIES.match(rows[at]):
        return at
    near = range(at, min(at + _MOST_ROWS, len(rows)))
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
    """`full` is the length of a row that was wrapped, and rows before `floor` are an answer."""
    before = rows[at - 1]
    if not before or before.startswith("#"):
        return False
    if ends_a_sentence(before) and not asks(before):
        # A paragraph may set the scene before it asks.
        above = rows[max(floor, at - _MOST_ROWS) : at][::-1]
        return "" in above and bool(_SETS_A_SCENE.search(" ".join(above[: above.index("")])))
    return len(before) >= full or rows[at][0].islower() or before.endswith(("?", ","))
