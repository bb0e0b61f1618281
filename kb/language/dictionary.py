"""Tell an English word that the rulings never use from a typo."""

from functools import cache


def is_english(word: str) -> bool:
    return f" {word} " in _words()


@cache
def _words() -> str:
    """As one text, which takes a twentieth of the memory of a set."""
    from spellchecker import SpellChecker  # Slow to load, and most questions have no odd word.

    return f" {' '.join(SpellChecker().word_frequency.keys())} "
