"""Account for the words of a file that are in no entry."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from compendium.records import LeftOut
from compendium.words import words

SetAside = Mapping[str, Sequence[str]]
"""The pieces of text that a reader passed over on purpose, by the reason."""

_SAMPLE_LETTERS = 60
_HYPHEN = re.compile(r"(?<=[^\W\d])-\n?")


def left_out(set_aside: SetAside) -> tuple[LeftOut, ...]:
    counts = {reason: len(words("\n".join(pieces))) for reason, pieces in set_aside.items()}
    return tuple(
        LeftOut(reason, count, _sample(set_aside[reason]))
        for reason, count in counts.items()
        if count
    )


def accounted(
    text: str, kept: Iterable[str], set_aside: SetAside, rest: str
) -> tuple[LeftOut, ...]:
    """What is neither kept nor set aside is found by comparing, so no reader can forget a word."""
    placed = [*kept, *(piece for pieces in set_aside.values() for piece in pieces)]
    return left_out({**set_aside, rest: missing_words(text, " \n".join(placed))})


def missing_words(text: str, kept: str) -> list[str]:
    """Hyphens do not count, since readers join a word that was split at the end of a row."""
    whole, part = (Counter(words(_HYPHEN.sub("", each))) for each in (text, kept))
    return [word for word, count in (whole - part).most_common() for _ in range(count)]


def _sample(pieces: Sequence[str]) -> str:
    shown = ", ".join(dict.fromkeys(" ".join(piece.split()) for piece in pieces if words(piece)))
    start = shown[:_SAMPLE_LETTERS].rstrip(", ") + "…" * (len(shown) > _SAMPLE_LETTERS)
    return "".join(filter(str.isprintable, start))
