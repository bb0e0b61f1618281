"""The shapes of a question and its answer: labelled, in bold, or in one line."""

import re
from collections.abc import Sequence

from compendium.files.paragraphs import Line

_NUMBER = r"\d{1,3}(?:\.\d{1,3}){0,3}"
_LEAD = rf"[#*_>•\- ]{{0,10}}(?:{_NUMBER}[.)]? +[*_]{{0,2}})?"
_STOP = r"[*_]{0,2}(?: ?:[*_\s]*+|(?:[.)]| [-–—])[*_\s]++)"
LABELLED = re.compile(rf"{_LEAD}(?:Q(?:{_NUMBER})?|Question(?: {_NUMBER})?){_STOP}(\S.*)", re.I)
ANSWER = re.compile(rf"[#*_>•\- ]{{0,10}}(?:A(?:{_NUMBER})?|Answer){_STOP}", re.I)
LIST_MARK = re.compile(rf"(?:[-*•>]|{_NUMBER}[.)]|\d+\.{_NUMBER}) +")
_BOLD = re.compile(
    rf"(?:{LIST_MARK.pattern}|#{{1,6}} )?\*\*((?:[^*]|\*(?!\*)){{3,600}}+)\*\*\*?(\??)\s*(.*)"
)
_ANSWER_IN_LINE = re.compile(
    r"""(?:(?:(?<=[?.!)"”*]) +|\t)[*_]{0,2}(?:A\d{0,3}|Answer)[*_]{0,2}:|(?<=\?) +A\.)[*_ ]+"""
)
_ASKS = re.compile(r"""\?["”’')]{0,2}(?: \([^()]{1,120}\))?$""")
_IN_ITALICS = re.compile(r"([*_])([^*_]+)\1")
REPLIES = re.compile(r"(?:Yes|No)[.,!]|(?:yes|no)\W?$")
_WITH_ITS_ANSWER = re.compile(rf"(?:{LIST_MARK.pattern})?([A-Z].{{4,400}}\?) +([A-Z][^?]*)")
MOST_ROWS = 10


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
    text = text[mark.end() :] if (mark := LIST_MARK.match(text)) else text
    return italic[2] if (italic := _IN_ITALICS.fullmatch(text)) else text


def completed(marked: tuple[str, str], below: Sequence[Line]) -> tuple[str, str, int]:
    """A question runs to its answer's label. Also gives how many lines below it that takes."""
    parts = [marked[0]]
    for line in () if marked[1] else below[:MOST_ROWS]:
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


def answered_in_line(lines: Sequence[Line]) -> dict[Line, tuple[str, str]]:
    """Paragraphs that ask and then answer, with no label, where they make up most of a file."""
    found = {
        line: (pair[1], pair[2])
        for line in lines
        if (pair := _WITH_ITS_ANSWER.fullmatch(line.text.strip()))
        and not (LABELLED.match(pair[1]) or ANSWER.match(pair[1]))
    }
    return found if len(found) > 1 and len(found) >= len(lines) / 2 else {}
