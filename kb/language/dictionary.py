"""Tell an English word that the rulings never use from a typo."""

from functools import cache
from itertools import groupby


def is_english(word: str) -> bool:
    return f" {word} " in _words().get(word[:2], "")


@cache
def _words() -> dict[str, str]:
    """A text for each first two letters, which takes a twentieth of the memory of a set."""
    from spellchecker import SpellChecker  # Slow to load, and most questions have no odd word.

    groups = groupby(sorted(SpellChecker().word_frequency.keys()), key=lambda word: word[:2])
    return {start: f" {' '.join(words)} " for start, words in groups}
