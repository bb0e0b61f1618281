"""The rulings between two subjects: direct ones, and then those that can be inferred."""

from msgspec.structs import replace

from compendium.records import Ruling
from kb.game import Game
from kb.inference.steps import Result
from kb.language.names import tokenize


def rulings_between(game: Game, one: str, other: str) -> list[Result]:
    """Best first, and the same in either order."""
    if one == other:
        return []
    one, other = sorted((one, other))
    reached = game.reasoner.between(one, other)
    shared = set(game.ties.ruling_on.get(one, ())).intersection(game.ties.ruling_on.get(other, ()))
    if not shared and not reached:
        return []
    rulings = (game.numbering.rulings[number] for number in sorted(shared))
    direct = [ruling for ruling in rulings if _sets_against_each_other(game, ruling, one, other)]
    direct.sort(key=lambda ruling: _looseness(game, ruling, (one, other)))
    # The group's own rule comes first, but never in place of the published one.
    direct.sort(key=lambda ruling: (not ruling.is_house_only, game.ties.is_outranked(ruling)))
    narrow = [ruling for ruling in direct if _is_about_something_else(game, ruling, (one, other))]
    firm = [ruling for ruling in direct if ruling not in narrow]
    settling = 1 + sum(ruling.is_house_only for ruling in firm)
    inferred = [result for result in reached if result.ruling not in firm]
    results = [Result(ruling, settles=place < settling) for place, ruling in enumerate(firm)]
    voiding = [result for result in inferred if result.voids and result.settles]
    if voiding and not (firm and _speaks_of(firm[0], voiding, (one, other))):
        results = [replace(result, settles=False) for result in results]
        return [
            *voiding,
            *results,
            *(r for r in inferred if r not in voiding),
            *map(Result, narrow),
        ]
    return [*results, *inferred, *map(Result, narrow)]


def _speaks_of(ruling: Ruling, voiding: list[Result], pair: tuple[str, str]) -> bool:
    """A ruling on the pair gives way to what voids the card, unless it is about that itself."""
    facets = [step.facet for result in voiding for step in result.via]
    # With no step to a trait, the trait is one of the pair.
    traits = {f.removeprefix("trait:") for f in facets if f.startswith("trait:")} or set(pair)
    return ruling.is_house_only or not traits.isdisjoint((*ruling.subjects, *ruling.mentions))


def _is_about_something_else(game: Game, ruling: Ruling, pair: tuple[str, str]) -> bool:
    """Expose S1 speaks of fortifications, but only of those of an enemy with Arcane Immunity."""
    own = {*ruling.filed_under, *ruling.alike}
    are_cards = all(game.subjects[slug].is_component for slug in pair)
    if are_cards or set(pair) <= {*own, *ruling.titled}:
        return False
    asked = game.names.find(tokenize(f"{ruling.title}. {ruling.question}"))
    if own.isdisjoint(pair) and not any(set(match.slugs) & set(pair) for match in asked):
        return True
    thirds = (
        game.subjects[s] for s in ruling.titled if s in ruling.subjects and s not in (*pair, *own)
    )
    return any(third.is_component or third.role in ("trait", "mode") for third in thirds)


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
    is_anothers = game.ties.is_special_case(ruling) and set(pair).isdisjoint(ruling.filed_under)
    headed = {*ruling.filed_under, *ruling.titled}
    return (
        is_anothers,
        bool(cards) and not set(cards) & set(ruling.filed_under),
        not headed.issuperset(pair),
        sum(1 + 2 * subject.is_component for subject in rest),
    )
