"""Tonight's game: the rulings on everything that is in play, those between the pieces first."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from compendium import limits
from compendium.errors import InputError
from compendium.records import Subject
from kb.answers.by_names import about
from kb.answers.pairs import rulings_between
from kb.answers.point import with_its_point
from kb.game import Game
from kb.inference.steps import Result


class Group(NamedTuple):
    subjects: tuple[Subject, ...]
    results: list[Result]


class Sheet(NamedTuple):
    chosen: list[Subject]
    between: list[Group]
    each: list[Group]


def make_sheet(game: Game, names: Sequence[str]) -> Sheet:
    """A hero brings their own cards and skills along. No rule is on the sheet twice."""
    names = list(dict.fromkeys(filter(None, map(str.strip, names))))
    if len(names) > limits.SHEET_SUBJECTS:
        raise InputError(f"A sheet can have {limits.SHEET_SUBJECTS} subjects at most.")
    slugs = list(dict.fromkeys(slug for name in names for slug in game.slugs_for(name)))
    chosen = [game.subjects[slug] for slug in slugs]
    heroes = {subject.name for subject in chosen if subject.role == "player"}
    theirs = [s for s in game.subjects.values() if heroes & set(s.heroes) and s.slug not in slugs]
    shown: set[str] = set()

    def group(subjects: tuple[Subject, ...], results: Sequence[Result]) -> Group:
        new = []
        for result in results:
            if result.ruling.id not in shown:
                shown.update((result.ruling.id, *result.ruling.same_rule))
                new.append(result)
        return Group(subjects, new)

    pieces = [subject for subject in chosen if subject.role != "player"] + theirs
    between = [group(pair, _between(game, *pair)) for pair in combinations(pieces, 2)]
    each = [group((s,), list(about(game, (s.slug,), elsewhere=False))) for s in chosen + theirs]
    return Sheet(chosen, [g for g in between if g.results], [g for g in each if g.results])


def _between(game: Game, one: Subject, other: Subject) -> list[Result]:
    slugs = [one.slug, other.slug]
    found = rulings_between(game, *slugs)
    return [with_its_point(game, each, slugs) for each in found if each.settles or not each.via]
