"""Whether an effect works on an enemy. Pair answers and the referee both ask here."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from compendium.records import Ability, Change, Subject
from compendium.records.profile import Immunity


class Refusal(NamedTuple):
    trait: str
    immunity: Immunity | None
    """None where it is the card's own text that rules the enemy out."""


def changes_of(subject: Subject) -> Iterator[tuple[Ability, Change]]:
    for ability in subject.facts.abilities if subject.facts else ():
        yield from ((ability, change) for play in ability.plays for change in play.changes)


def colours_of(subject: Subject, ability: Ability) -> tuple[str, ...]:
    """A card has its own colour. A Unit's ability has that of the mana that pays for it."""
    return ability.mana if subject.role == "ally" else subject.colours


def refusal(
    change: Change,
    colours: Collection[str],
    traits: Collection[str],
    immunities: Sequence[Immunity],
) -> Refusal | None:
    for immunity in immunities:
        is_spared = bool(change.traits) and set(change.traits) <= set(immunity.spares)
        if (
            immunity.trait in traits
            and (immunity.colour is None or immunity.colour in colours)
            and change.does in immunity.stops
            and not is_spared
        ):
            return Refusal(immunity.trait, immunity)
    return next((Refusal(trait, None) for trait in change.unless if trait in traits), None)
