"""One way to compare names, whatever their case, accents and punctuation."""

import re
import unicodedata

_APOSTROPHES = re.compile(r"['’‘`]")
_SMALL_WORDS = ("a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """The lower-case words of `text`: "Dodge & Weave" gives dodge, and, weave."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in decomposed if not unicodedata.combining(char))
    return _WORD.findall(_APOSTROPHES.sub("", text).replace("&", " and ").lower())


def slugify(name: str) -> str:
    return "-".join(words(name))


def title_case(text: str) -> str:
    first, *rest = text.lower().split() or [""]
    cased = [_capital(first), *(w if w in _SMALL_WORDS else _capital(w) for w in rest)]
    return " ".join(cased).replace("Faq", "FAQ")


def _capital(word: str) -> str:
    """Past an opening quote or bracket."""
    return _WORD.sub(lambda letters: letters[0].capitalize(), word, count=1)


def counted(number: int, one: str, several: str = "") -> str:
    """Such as "1 ruling" and "1,135 rulings"."""
    return f"{number:,} {one if number == 1 else several or one + 's'}"
