"""Tell headings from text, in Markdown or in plain text that only their shape marks."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from compendium.files.paragraphs import Line, ends_a_sentence
from compendium.words import title_case

_MARKED = re.compile(r"(#{1,6}) +(\S.*)")
_BOLD = re.compile(r"\*\*([^*]{2,80})\*\*")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_ORNAMENT = re.compile(r"^[■◀\s]*(?:\[?\d+(?:\.\d+)*[.\]]? +)?")
_NOT_IN_A_HEADING = re.compile(
    r"[\t→$|=\[]|: \S|[a-z] \d\. |^(?:[-•*(]|[a-z]\)|Example|Note|It )| (?:the|a|of|are)\W?$"
)
_STEP = re.compile(r"(?:Step )?(\d{1,2}|[A-H])(?:[.)] |(?<=Step \d):? )")
_LONGEST, _LONGEST_IN_CAPITALS, _WORDS_BEFORE_A_COLON = 60, 90, 4
_PROSE_LETTERS, _CAPTION_REPEATS = 50, 3
_BELOW_ANY_MARK, _LONGEST_TITLE = 7, 200


class Heading(NamedTuple):
    level: int
    title: str
    rest: str = ""
    """What is too long for a title, and so opens the text."""


def headings_in(lines: Sequence[Line]) -> dict[Line, Heading]:
    texts = [line.text.strip() for line in lines]
    marked = {line: found for line, *at in zip(lines, texts, [*texts[1:], ""], strict=True)
              if (found := _marked(*at))}  # fmt: skip
    if sum(heading.level < _BELOW_ANY_MARK for heading in marked.values()) > 1:
        return marked
    # A short line that keeps coming back is the caption of a picture.
    repeats = Counter(texts)
    steps = _steps(lines)
    return marked | {
        line: Heading(2 if text.isupper() else 3, tidy(text))
        for line, text, following in zip(lines, texts, [*texts[1:], ""], strict=True)
        if repeats[text] < _CAPTION_REPEATS
        and line not in marked
        and line not in steps
        and _is_bare(text, following)
    }


def heading_of(level: int, text: str) -> Heading:
    title = tidy(text)
    if len(title) <= _LONGEST_TITLE or title.endswith("?"):
        return Heading(level, title)
    cut = title[:_LONGEST_TITLE].rpartition(" ")[0] or title[:_LONGEST_TITLE]
    return Heading(level, cut, title[len(cut) :].strip())


def is_underline(text: str) -> bool:
    return bool(_UNDERLINE.fullmatch(text.strip()))


def tidy(title: str) -> str:
    title = _ORNAMENT.sub("", title.replace("*", "")).rstrip(" :#▶")
    return title_case(title) if title.isupper() else title


def _steps(lines: Sequence[Line]) -> set[Line]:
    """Numbered lines that count on with no text between them are a list, not headings."""
    numbers = [_step_number(line.text.strip()) for line in lines]
    steps: set[Line] = set()
    for at in range(1, len(lines)):
        before, line = lines[at - 1 : at + 1]
        gap = line.first - before.last
        # Across a blank line, only a list that is announced, or spaced so throughout, goes on.
        earlier = lines[max(at - 2, 0)]
        is_spaced = before in steps and before.first - earlier.last == gap
        is_announced = numbers[at - 1] == 1 and earlier.text.rstrip().endswith(":")
        if numbers[at] == numbers[at - 1] + 1 > 0 and (gap == 1 or is_spaced or is_announced):
            steps |= {before, line}
    return steps


def _step_number(text: str) -> int:
    if not (step := _STEP.match(text)):
        return -1
    return int(step[1]) if step[1].isdigit() else ord(step[1]) - ord("A") + 1


def _marked(text: str, following: str) -> Heading | None:
    if marked := _MARKED.fullmatch(text):
        return heading_of(len(marked[1]), marked[2]) if "\t" not in text else None
    if following.startswith("===") and is_underline(following):
        return heading_of(1, text)
    bold = _BOLD.fullmatch(text)
    return Heading(_BELOW_ANY_MARK, tidy(bold[1])) if bold and bold[1][-1] not in ".!" else None


def _is_bare(text: str, following: str) -> bool:
    if len(text) > _LONGEST_IN_CAPITALS or _NOT_IN_A_HEADING.search(text) or text[-1] in ".,;!":
        return False
    title = tidy(text)
    if not title[:1].isupper() or (text[-1] == ":" and len(title.split()) > _WORDS_BEFORE_A_COLON):
        return False
    is_above_prose = len(following) >= _PROSE_LETTERS or ends_a_sentence(following)
    if text.isupper():
        return is_above_prose or len(text.split()) > 1
    is_above_text = is_above_prose or following.startswith("- ") or is_underline(following)
    return is_above_text and (len(text) <= _LONGEST or text[-1] in ")?")
