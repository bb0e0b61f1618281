"""The shapes that a line of the compendium can have."""

import re

from compendium.files.paragraphs import ends_a_sentence

ENTRY = re.compile(r"(?P<stars>\*{0,3})(?P<letter>[SQO])(?P<number>\d{0,3}):\*{0,2} ?[—–-] ?")
ANSWER = re.compile(r"(?P<new>\*?)A\d{0,3}:(?: |$)")
LIST = re.compile(r"\**(?:Selective )?Cross[ -]References?:\**")
BULLET = re.compile(r"[-•] ")
PAGE_NUMBER = re.compile(r"(?:p\. ?|Page )?\d{1,3}(?: of \d{1,3})?")

_LONGEST_HEADING, _LONGEST_WRAPPED_HEADING = 100, 56
_QUALIFIER = re.compile(r" ?\(([^()]*)\)$")


def unstarred(text: str) -> str:
    return text.replace("*", "").strip()


def split_heading(text: str) -> tuple[str, str]:
    """A heading's title and what it has in brackets: "Curse (KRANG)" gives both words."""
    title = unstarred(text).split("—")[0].strip()
    qualifier = _QUALIFIER.search(title)
    if qualifier:
        title = title[: qualifier.start()]
    return title.rstrip(" .:…"), qualifier[1] if qualifier else ""


def is_title(text: str) -> bool:
    """Short and capitalised like a heading, which a short line of body text is not."""
    if len(text) > _LONGEST_HEADING or text.startswith(" "):
        return False
    title, _ = split_heading(text)
    sentence = unstarred(text).startswith(f"{title}.") or title.endswith(("?", "]", '"'))
    long_words = [word for word in title.split() if len(word) > 4 and word.isalpha()]
    capitalised = sum(word[0].isupper() for word in long_words) * 2 >= len(long_words)
    return title[:1].isupper() and capitalised and not sentence and ":" not in title


def opens_a_paragraph(row: str, before: str) -> bool:
    """In wrapped text: a label does, a title after a sentence, and what follows a bold one."""
    if ENTRY.match(row) or LIST.match(row) or before.rstrip().endswith(("?**", ".**")):
        return True
    is_short = len(row) < _LONGEST_WRAPPED_HEADING or row.endswith(")")
    is_heading = is_short and is_title(row) and not ends_a_sentence(row)
    return ends_a_sentence(before) and bool(ANSWER.match(row) or is_heading)
