"""Tonight's game: the set-up, the table's own rules, and the rulings on all that is in play."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from compendium import limits
from compendium.errors import InputError, NotFoundError
from compendium.records import Ruling, Subject
from kb.answers.browsing import rulings_listed
from kb.answers.by_names import about
from kb.answers.pairs import rulings_between
from kb.answers.point import with_its_point
from kb.answers.tonight.set_up import SetUp, set_up
from kb.game import Game
from kb.inference.steps import Result


class Group(NamedTuple):
    subjects: tuple[Subject, ...]
    results: list[Result]
    repeated: Sequence[Ruling] = ()
    """Those of its rulings whose rule another group spells out."""


class Sheet(NamedTuple):
    chosen: list[Subject]
    between: list[Group]
    each: list[Group]
    set_ups: Sequence[SetUp] = ()
    house_rules: Sequence[Ruling] = ()
    """All of them, since a rule on combat holds whatever is in play."""


def make_sheet(game: Game, names: Sequence[str], players: int | None = None) -> Sheet:
    """A hero brings their own cards and skills along. No rule is spelled out twice."""
    slugs = list(dict.fromkeys(slug for name in _tidy(names) for slug in game.slugs_for(name)))
    chosen = [game.subjects[slug] for slug in slugs]
    heroes = {subject.name for subject in chosen if subject.role == "player"}
    theirs = [s for s in game.subjects.values() if heroes & set(s.heroes) and s.slug not in slugs]
    in_play = chosen + theirs
    # What a piece is stands under its own name, whichever group comes to it first.
    reserved = {s.explained_by for s in in_play if s.explained_by}
    shown: set[str] = set()

    def group(subjects: tuple[Subject, ...], results: Iterable[Result]) -> Group:
        own = subjects[0].explained_by if len(subjects) == 1 else None
        new: dict[str, Result] = {}
        repeated: dict[str, Ruling] = {}
        for result in results:
            ruling = result.ruling
            if ruling.id in new:
                continue
            if ruling.id in reserved:
                is_new = ruling.id == own
                reserved.difference_update([own] if is_new else [])
            else:
                is_new = ruling.id not in shown
            if is_new:
                shown.update((ruling.id, *ruling.same_rule))
                new[ruling.id] = result
            else:
                repeated[ruling.id] = ruling
        return Group(subjects, list(new.values()), list(repeated.values()))

    pieces = [subject for subject in in_play if subject.role != "player"]
    between = [group(pair, _between(game, *pair)) for pair in combinations(pieces, 2)]
    return Sheet(
        chosen,
        [g for g in between if g.results or g.repeated],
        [group((subject,), _on(game, subject)) for subject in in_play],
        [found for s in chosen if (found := set_up(game, s, players))],
        list({r.house_rule.target: r for r in game.rulings.values() if r.house_rule}.values()),
    )


def as_a_player_means(game: Game, names: Sequence[str]) -> tuple[list[str], list[NotFoundError]]:
    """The slugs, and the names that nothing bears. A shared name is never taken for a slug."""
    slugs: list[str] = []
    unknown = []
    for name in _tidy(names):
        try:
            bearers = game.names.named(name)
            slugs += bearers if len(bearers) > 1 else game.slugs_for(name)
        except NotFoundError as error:
            unknown.append(error)
    return slugs, unknown


def _tidy(names: Sequence[str]) -> list[str]:
    names = list(dict.fromkeys(filter(None, map(str.strip, names))))
    if len(names) > limits.SHEET_SUBJECTS:
        raise InputError(f"A sheet can have {limits.SHEET_SUBJECTS} subjects at most.")
    return names


def _on(game: Game, subject: Subject) -> list[Result]:
    """Its facts, its own rulings and what its traits mean, and then the rest of its page."""
    own, elsewhere = rulings_listed(game, subject)
    listed = (Result(ruling, about=subject.slug) for ruling in (*own, *elsewhere))
    return [*about(game, (subject.slug,), elsewhere=False), *listed]


def _between(game: Game, one: Subject, other: Subject) -> list[Result]:
    slugs = [one.slug, other.slug]
    found = rulings_between(game, *slugs)
    return [with_its_point(game, each, slugs) for each in found if each.settles or not each.via]
