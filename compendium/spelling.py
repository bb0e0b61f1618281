"""One way to compare names, whatever their case, accents and punctuation."""

import re
import unicodedata

_APOSTROPHES = re.compile(r"['’‘`]")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """The lower-case words of `text`: "Dodge & Weave" gives dodge, and, weave."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(char for char in decomposed if not unicodedata.combining(char))
    return _WORD.findall(_APOSTROPHES.sub("", text).replace("&", " and ").lower())


def slugify(name: str) -> str:
    return "-".join(words(name))
