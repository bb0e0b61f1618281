"""Find the rulebook pages that a text cites."""

import re
from bisect import bisect_left

from compendium.records import Citation

_PAGES = re.compile(
    r"\b(?:pp\.|[Pp]ages) ?(?P<several>\d{1,3}(?:(?:[-–]|, | and )\d{1,3}){0,9})"
    r"|\b(?:p\.|[Pp]age) ?(?P<one>\d{1,3})"
)
_OF_THE_BOOK = re.compile(r" (?:of|in) (?:the )?(?:original |new )?$")
_REACH = 25


class Books:
    def __init__(self, names: dict[str, list[str]]) -> None:
        self._default = next(iter(names))
        self._by_name = {name.lower(): book for book in names for name in names[book]}
        longest_first = sorted(self._by_name, key=len, reverse=True)
        self._pattern = re.compile(
            rf"\b({'|'.join(map(re.escape, longest_first))})\b(?: rulebook)?", re.I | re.ASCII
        )

    def cited_in(self, markdown: str) -> tuple[Citation, ...]:
        """Pages, each in the book named right after it ("p. 4 of…"), or else last before it.

        Where its paragraph names none, it is in the first book that the entry names.
        """
        text = markdown.replace("*", "")
        books = list(self._pattern.finditer(text))
        starts = [book.start() for book in books]
        citations = []
        for pages in _PAGES.finditer(text):
            after = bisect_left(starts, pages.end())
            named = books[after - 1] if after else None
            if named and text.find("\n", named.end(), pages.start()) >= 0:
                named = books[0]
            is_near = after < len(books) and starts[after] - pages.end() < _REACH
            if is_near and _OF_THE_BOOK.match(text, pages.end(), starts[after]):
                named = books[after]
            book = self._by_name[named[1].lower()] if named else self._default
            numbers = re.findall(r"\d+", pages["several"] or pages["one"])
            citations += [Citation(book, int(number)) for number in numbers]
        return tuple(dict.fromkeys(citations))
