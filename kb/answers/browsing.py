"""Lists to browse, and what surrounds a ruling or a subject."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from compendium.records import Ruling, Subject
from kb.answers.pairs import rulings_between
from kb.game import Game

_SENTENCE_END = re.compile(r"(?<=[.!?])\s|\n")
_EXCEPTS = re.compile(r"\b(except(ions?)?|exempt|unless|unlike|apart from|other than)\b", re.I)


class Surroundings(NamedTuple):
    own: list[Ruling]
    elsewhere: list[Ruling]
    direct: list[Subject]
    """What it has a ruling with."""
    inferred: list[Subject]


def subjects_where(
    game: Game, kind: str = "", hero: str = "", expansion: str = ""
) -> list[Subject]:
    found = (
        subject
        for subject in game.subjects.values()
        if kind in ("", subject.kind)
        and hero.lower() in ("", *map(str.lower, subject.heroes))
        and expansion.lower() in ("", *map(str.lower, _expansions(subject)))
    )
    return sorted(found, key=lambda subject: subject.name)


def shelves(game: Game) -> dict[str, Counter[str]]:
    """How many subjects there are for each value of each filter."""
    subjects = game.subjects.values()
    return {
        "kind": Counter(subject.kind for subject in subjects),
        "hero": Counter(hero for subject in subjects for hero in subject.heroes),
        "expansion": Counter(name for subject in subjects for name in _expansions(subject)),
    }


def _expansions(subject: Subject) -> set[str]:
    names = {subject.expansion, *(variant.expansion for variant in subject.variants)}
    return {name for name in names if name}


def rulings_listed(game: Game, subject: Subject) -> tuple[list[Ruling], list[Ruling]]:
    """All that its page lists: its own, and those elsewhere. Cheap enough to count a shelf."""
    rulings = game.rulings_on(subject.slug)
    meaning = game.explanation(subject.slug)
    own = {meaning.id: meaning} if meaning else {}
    own |= {ruling.id: ruling for ruling in rulings if subject.slug in ruling.filed_under}
    listed = (game.rulings[id_] for id_ in subject.see_also if id_ in game.rulings)
    naming = (game.rulings[id_] for id_ in game.graph.pointing_at(subject.slug, "mentions"))
    singling = (r for r in naming if subject.is_component and _singles_out(r, subject, own))
    elsewhere = {r.id: r for r in (*rulings, *listed, *singling) if r.id not in own}
    return list(own.values()), list(elsewhere.values())


def count_listed(game: Game, subject: Subject) -> int:
    return sum(map(len, rulings_listed(game, subject)))


def _singles_out(ruling: Ruling, subject: Subject, own: Collection[str]) -> bool:
    """More than a passing mention: it names the card as an exception, or cites its rulings."""
    return any(id_ in own for id_ in ruling.references) or any(
        subject.name in sentence and _EXCEPTS.search(sentence)
        for sentence in _SENTENCE_END.split(ruling.body)
    )


def surroundings(game: Game, subject: Subject) -> Surroundings:
    shared = {slug for ruling in game.rulings_on(subject.slug) for slug in ruling.subjects}
    direct: list[Subject] = []
    inferred: list[Subject] = []
    for other in subjects_where(game):
        is_candidate = other.is_component or other.role == "trait" or other.slug in shared
        if (
            is_candidate
            and (found := rulings_between(game, subject.slug, other.slug))
            and found[0].settles
        ):
            (inferred if found[0].via else direct).append(other)
    return Surroundings(*rulings_listed(game, subject), direct, inferred)


def neighbours(game: Game, ruling: Ruling) -> tuple[Ruling | None, Ruling | None]:
    """The entries before and after it in its source."""
    rulings, place = game.numbering.rulings, game.numbering.numbers[ruling.id]
    before, after = (
        next((each for each in side if each.source.slug == ruling.source.slug), None)
        for side in (reversed(rulings[:place]), rulings[place + 1 :])
    )
    return before, after
