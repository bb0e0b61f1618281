"""Repair the words of a search that no ruling has, or failing that suggest others."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from indexer.fulltext import WORD
from indexer.query import unquoted
from kb.questions.reader import Correction, QuestionReader


class Spelling(NamedTuple):
    text: str
    """What to search for."""
    corrections: tuple[Correction, ...]
    suggestion: str | None
    """Another search, with the repairs that are too doubtful to make unasked."""


def spelling_of(text: str, reader: QuestionReader, is_found: Callable[[str], bool]) -> Spelling:
    """A word that stands only in quotes is meant as typed, and gets a suggestion at most."""
    missing = [word for word in dict.fromkeys(WORD.findall(text)) if not is_found(word)]
    if not missing:
        return Spelling(text, (), None)
    trusted = {each.typed: each.read_as for each in reader.read(text).corrections}
    near = {word: trusted.get(word) or reader.nearest(word.lower()) for word in missing}
    repairs = {word: repair for word, repair in near.items() if repair and is_found(repair)}
    loose = set(WORD.findall(unquoted(text)))
    made = {word: repair for word, repair in repairs.items() if word in trusted and word in loose}
    return Spelling(
        _replaced(text, made),
        tuple(Correction(*each) for each in made.items()),
        _replaced(text, repairs) if repairs != made else None,
    )


def _replaced(text: str, repairs: Mapping[str, str]) -> str:
    return WORD.sub(lambda word: repairs.get(word[0], word[0]), text)
