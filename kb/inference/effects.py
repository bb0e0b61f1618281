"""What a card's effects come to against one enemy: which are void, and which traits go."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from compendium.records import Change, Subject
from kb.catalog.merging import Catalog
from kb.inference.facets import Facets, doing
from kb.inference.immunities import Refusal, changes_of, colours_of, refusal
from kb.inference.steps import Result, Step


class Outcome(NamedTuple):
    voiding: Sequence[Result] = ()
    removals: Sequence[Result] = ()
    void_facets: frozenset[str] = frozenset()
    is_wholly_void: bool = False


class Effects:
    def __init__(self, catalog: Catalog, facets: Callable[[str], Facets]) -> None:
        self._rulings, self._subjects = catalog.rulings, catalog.subjects
        self._known, self._facets = catalog.lore.inference, facets
        self._changes = cache(lambda slug: list(changes_of(catalog.subjects[slug])))

    def on(self, slug: str, enemy: str, own: Sequence[Result]) -> Outcome:
        """`own` are the card's rulings on the enemy's traits, which beat the general ones."""
        card = self._subjects[slug]
        if not (changes := self._changes(slug)):
            return Outcome()
        facets = self._facets(enemy)
        traits = [name.removeprefix("trait:") for name in facets if name.startswith("trait:")]
        voiding, removals, void, working = [], [], set(), set()
        for ability, change in changes:
            if refused := refusal(
                change, colours_of(card, ability), traits, self._known.immunities
            ):
                void.add(f"does:{change.does}")
                voiding.append(self._voiding(card, change, refused, enemy, own))
                continue
            working.add(f"does:{change.does}")
            removals += [
                Result(
                    self._rulings[card.explained_by or ""], self._steps(card, change, enemy, trait)
                )
                for trait in traits
                if trait in change.traits
            ]
        is_wholly_void = not working and {"does:attacks", "does:blocks"}.isdisjoint(
            self._facets(slug)
        )
        return Outcome(voiding, removals, frozenset(void - working), is_wholly_void)

    def _voiding(
        self, card: Subject, change: Change, refused: Refusal, enemy: str, own: Sequence[Result]
    ) -> Result:
        for result in own:
            is_the_general_one = refused.immunity and result.ruling.id == refused.immunity.ruling
            if result.via[0].facet == f"trait:{refused.trait}" and not is_the_general_one:
                return replace(result, voids=True)
        steps, immunity = self._steps(card, change, enemy, refused.trait), refused.immunity
        if immunity is None:
            return Result(self._rulings[card.explained_by or ""], steps, voids=True)
        ruling = self._rulings[immunity.ruling]
        is_disputed_elsewhere = ruling.dissent and change.does not in immunity.disputed_for
        standing = immunity.standing if is_disputed_elsewhere else None
        return Result(ruling, steps, voids=True, standing=standing)

    def _steps(self, card: Subject, change: Change, enemy: str, trait: str) -> tuple[Step, ...]:
        does = doing(card, change.does, self._known.effects[change.does])
        return tuple(filter(None, (does, self._facets(enemy)[f"trait:{trait}"])))
