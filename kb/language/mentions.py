"""Find the subjects that a ruling's prose names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kb.language.names import Names, tokenize

_PUNCTUATION = re.compile(r"[.:()]")


class Mention(NamedTuple):
    start: int
    end: int
    slugs: tuple[str, ...]


def mentions_in(text: str, names: Names) -> Iterator[Mention]:
    """Prose capitalises names, which tells the card Promise from a promise."""
    tokens = tokenize(text)
    for match in names.find(tokens):
        first, last = tokens[match.first], tokens[match.after - 1]
        if not (text[first.start].isupper() and text[last.start].isupper()):
            continue
        if _PUNCTUATION.search(text, first.start, last.end):
            continue
        before = text[max(0, first.start - 3) : first.start].strip()
        opens_a_sentence = before[-1:] in ".?!:" and text[last.end : last.end + 1] == " "
        if opens_a_sentence and names.is_everyday(tokens, match):
            continue
        yield Mention(first.start, last.end, match.slugs)
