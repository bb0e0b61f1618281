"""The rulings between two subjects: direct ones, and then those that can be inferred."""

from compendium.records import Ruling
from kb.answer import Result
from kb.game import Game


def rulings_between(game: Game, one: str, other: str) -> list[Result]:
    """Best first, and the same in either order."""
    if one == other:
        return []
    one, other = sorted((one, other))
    shared = set(game.ties.ruling_on.get(one, ())).intersection(game.ties.ruling_on.get(other, ()))
    rulings = (game.search.rulings[number] for number in sorted(shared))
    direct = [ruling for ruling in rulings if _sets_against_each_other(game, ruling, one, other)]
    direct.sort(key=lambda ruling: _looseness(game, ruling, (one, other)))
    # The group's own rule comes first, but never in place of the published one.
    direct.sort(key=lambda ruling: (not ruling.is_house_only, game.ties.is_outranked(ruling)))
    settling = 1 + sum(ruling.is_house_only for ruling in direct)
    results = [Result(ruling, settles=place < settling) for place, ruling in enumerate(direct)]
    inferred = game.reasoner.between(one, other)
    return results + [result for result in inferred if result.ruling not in direct]


def _sets_against_each_other(game: Game, ruling: Ruling, one: str, other: str) -> bool:
    """A ruling that lists Flight and Frost Bridge among its cases is not about the two together."""
    if not (game.subjects[one].is_component and game.subjects[other].is_component):
        return True
    own = (*ruling.filed_under, *ruling.alike)
    return (one in own) != (other in own)


def _looseness(game: Game, ruling: Ruling, pair: tuple[str, str]) -> tuple[bool, bool, bool, int]:
    """Filed under one and titled with the other is tightest. Then the fewer other subjects."""
    subjects = [game.subjects[slug] for slug in pair]
    cards = [subject.slug for subject in subjects if subject.is_component]
    rest = [game.subjects[s] for s in ruling.subjects if s not in (*pair, *ruling.filed_under)]
    in_anothers_section = bool(game.ties.special_cases[game.ties.numbers[ruling.id]]) and not set(
        pair
    ) & set(ruling.filed_under)
    headed = {*ruling.filed_under, *ruling.titled}
    return (
        in_anothers_section,
        bool(cards) and not set(cards) & set(ruling.filed_under),
        not headed.issuperset(pair),
        sum(1 + 2 * subject.is_component for subject in rest),
    )
