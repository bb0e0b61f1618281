"""Recognise a question that is only a citation, such as "pvp q1"."""

import re

from compendium.records import Ruling
from kb.game import Game

_CITATION = re.compile(
    r"(?P<section>.{2,60}?)[ -]?(?P<letter>[sqon]) ?(?P<number>\d{1,3})\W?", re.I
)


def cited_ruling(game: Game, text: str) -> Ruling | None:
    """An id, or a label with any name for the section. As in the source, the number decides."""
    if "+" in text:
        return None
    if ruling := game.find_ruling(text):
        return ruling
    if cited := _CITATION.fullmatch(text):
        number = re.compile(rf" [SQON]{int(cited['number'])}$")
        slugs = game.names.named(cited["section"])
        filed = [r for slug in slugs for r in game.rulings_on(slug) if slug in r.filed_under]
        # The current edition's number counts only where it is not one of ours.
        for label, ruling in (*((r.label, r) for r in filed), *((r.printed_as, r) for r in filed)):
            if number.search(label or ""):
                return ruling
    return None
