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
        for slug in game.names.named(cited["section"]):
            for ruling in game.rulings_on(slug):
                if slug in ruling.filed_under and number.search(ruling.label):
                    return ruling
    return None
