"""Look up what a reference points at, by a section's name and an entry's number."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.records import Reference, Resolution
from compendium.words import words

LONGEST_NAME = 10


class Listing(NamedTuple):
    """A section as references see it."""

    title: str
    subject: str | None
    ids: dict[int, tuple[str, str]]
    """Each entry's letter and id, by its number."""


class Directory:
    def __init__(self, listings: Sequence[Listing], aliases: dict[str, list[str]]) -> None:
        self._listings: dict[tuple[str, ...], Listing] = {}
        # Where a unit and an enemy share a heading, references mean the one that has entries.
        for listing in sorted(listings, key=lambda listing: not listing.ids):
            self._listings.setdefault(tuple(words(listing.title)), listing)
        for title, names in aliases.items():
            if named := self._listings.get(tuple(words(title))):
                for name in names:
                    self._listings.setdefault(tuple(words(name)), named)

    def starting(self, text: str) -> tuple[Listing, bool] | None:
        """The section whose name `text` starts with, and whether that name is an alias."""
        name = words(text)[:LONGEST_NAME]
        return self._longest([name[:end] for end in range(len(name), 0, -1)])

    def ending(self, text: str) -> tuple[Listing, bool] | None:
        name = words(text)[-LONGEST_NAME:]
        return self._longest([name[start:] for start in range(len(name))])

    def _longest(self, names: list[list[str]]) -> tuple[Listing, bool] | None:
        for name in names:
            if listing := self._listings.get(tuple(name)):
                return listing, name != words(listing.title)
        return None


def refer(section: tuple[Listing, bool] | None, label: str, printed: str, line: int) -> Reference:
    """Resolve "S4", or with no label the whole section. The number decides, not the letter."""
    unresolved = Reference(printed, None, "unresolved", line)
    if section is None:
        return unresolved
    listing, by_alias = section
    if not label:
        whole = Reference(printed, listing.subject, "whole-section", line)
        return whole if listing.subject else unresolved
    found = listing.ids.get(int(label.lstrip("SQO")))
    if found is None:
        return unresolved
    letter, target = found
    resolution: Resolution = "alias" if by_alias else "exact"
    return Reference(printed, target, resolution if label[0] == letter else "wrong-letter", line)
