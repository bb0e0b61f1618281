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
_ORNAMENT = re.compile(r"^[■◀\s]*(?:\d+(?:\.\d+)*\.? +)?")
_NOT_IN_A_HEADING = re.compile(
    r"[\t→$|=\[]|: \S|[a-z] \d\. |^(?:[-•*(]|[a-z]\)|Example|Note|It )| (?:the|a|of|are)\W?$"
)
_LONGEST, _LONGEST_IN_CAPITALS, _WORDS_BEFORE_A_COLON = 60, 90, 4
_PROSE_LETTERS, _CAPTION_REPEATS = 50, 3
_BELOW_ANY_MARK = 7


class Heading(NamedTuple):
    level: int
    title: str


def headings_in(lines: Sequence[Line]) -> dict[Line, Heading]:
    texts = [line.text.strip() for line in lines]
    marked = {line: found for line, *at in zip(lines, texts, [*texts[1:], ""], strict=True)
              if (found := _marked(*at))}  # fmt: skip
    if sum(heading.level < _BELOW_ANY_MARK for heading in marked.values()) > 1:
        return marked
    # A short line that keeps coming back is the caption of a picture.
    repeats = Counter(texts)
    return marked | {
        line: Heading(2 if text.isupper() else 3, tidy(text))
        for line, text, following in zip(lines, texts, [*texts[1:], ""], strict=True)
        if repeats[text] < _CAPTION_REPEATS and line not in marked and _is_bare(text, following)
    }


def is_underline(text: str) -> bool:
    return bool(_UNDERLINE.fullmatch(text.strip()))


def tidy(title: str) -> str:
    title = _ORNAMENT.sub("", title.replace("*", "")).rstrip(" :#▶")[:200]
    return title_case(title) if title.isupper() else title


def _marked(text: str, following: str) -> Heading | None:
    if marked := _MARKED.fullmatch(text):
        return Heading(len(marked[1]), tidy(marked[2])) if "\t" not in text else None
    if following.startswith("===") and is_underline(following):
        return Heading(1, tidy(text))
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
