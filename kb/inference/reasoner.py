"""Reach a ruling through what subjects are and have, where none names them both."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from compendium.records import Ability, Change
from kb import weights
from kb.catalog.merging import Catalog
from kb.inference.facets import Facets, doing, facets_of
from kb.inference.immunities import Refusal, changes_of, colours_of, refusal
from kb.inference.steps import Result, Step


class Reasoner:
    def __init__(self, catalog: Catalog) -> None:
        self._rulings, self._subjects = catalog.rulings, catalog.subjects
        self._known = catalog.lore.inference
        self.facets = cache(
            lambda slug: facets_of(catalog.subjects[slug], catalog.subjects, self._known.effects)
        )
        # A subject's page tries it with every other, so each is matched to the rules only once.
        self._as_one = cache(lambda slug: self._fits(slug, [r.one for r in self._known.general]))
        self._as_other = cache(
            lambda slug: self._fits(slug, [r.other for r in self._known.general])
        )

    def through_traits(self, slug: str) -> Iterator[Result]:
        """Every ruling that holds for an enemy because of a trait."""
        for facet, step in self.facets(slug).items():
            if step and facet.startswith("trait:"):
                for id_ in self._known.traits.get(facet.removeprefix("trait:"), ()):
                    if id_ in self._rulings:
                        yield Result(self._rulings[id_], (step,))

    def between(self, one: str, other: str) -> list[Result]:
        """What voids a card leads. Then its own rulings, and then the general ones."""
        both_ways = ((one, other), (other, one))
        own = [
            result
            for card, enemy in both_ways
            for result in self.through_traits(enemy)
            if self._speaks_for(result, card)
        ]
        general = [result for pair in both_ways for result in self._general(*pair)]
        own.sort(key=self._weight)
        voiding = [each for pair in both_ways for each in self._voiding(*pair, own)]
        if voiding and any(self._is_wholly_void(*pair) for pair in both_ways):
            lines = _a_line_for_each_trait(voiding[:1])
            return [*lines, *(r for r in own if r.ruling is not lines[0].ruling)]
        return _a_line_for_each_trait([*voiding, *own, *general])

    def _refusal(self, card: str, ability: Ability, change: Change, enemy: str) -> Refusal | None:
        facets = self.facets(enemy)
        traits = [name.removeprefix("trait:") for name in facets if name.startswith("trait:")]
        colours = colours_of(self._subjects[card], ability)
        return refusal(change, colours, traits, self._known.immunities)

    def _voiding(self, card: str, enemy: str, own: Sequence[Result]) -> Iterator[Result]:
        """For each effect that the enemy is proof against, the card's own ruling or the general."""
        subject = self._subjects[card]
        for ability, change in changes_of(subject):
            if not (refused := self._refusal(card, ability, change, enemy)):
                continue
            facet, immunity = f"trait:{refused.trait}", refused.immunity
            told = [result for result in own if result.via[0].facet == facet]
            yield from (replace(result, voids=True) for result in told[:1])
            does = doing(subject, change.does, self._known.effects[change.does])
            steps = tuple(filter(None, (does, self.facets(enemy)[facet])))
            ruling = self._rulings.get(immunity.ruling if immunity else subject.explained_by or "")
            if ruling and not told:
                is_beside = immunity and ruling.dissent and change.does not in immunity.disputed_for
                standing = immunity.standing if immunity and is_beside else None
                yield Result(ruling, steps, voids=True, standing=standing)

    def _is_wholly_void(self, card: str, enemy: str) -> bool:
        """Then what the card would have done to the enemy's other traits is beside the point."""
        facts = self._subjects[card].facts
        plays = [(a, play) for a in (facts.abilities if facts else ()) for play in a.plays]
        return (
            bool(plays)
            and all(
                play.attack is None
                and play.block is None
                and all(self._refusal(card, ability, change, enemy) for change in play.changes)
                for ability, play in plays
            )
            and any(play.changes for _, play in plays)
        )

    def _speaks_for(self, result: Result, slug: str) -> bool:
        """A card that a ruling uses as its example does not inherit the ruling."""
        ruling, subject = result.ruling, self._subjects[slug]
        if subject.is_component:
            return slug in (*ruling.filed_under, *ruling.alike)
        is_general = not any(self._subjects[each].is_component for each in ruling.filed_under)
        if subject.role == "trait":
            return result.via[0].facet == f"trait:{slug}" and ruling.id == subject.explained_by
        return is_general and slug in ruling.subjects

    def _weight(self, result: Result) -> tuple[bool, bool, int, int]:
        """Sure traits before doubtful ones, narrow rulings before catch-alls, then as listed."""
        step = result.via[0]
        traits = self._known.traits
        breadth = sum(subject in traits for subject in result.ruling.subjects)
        trait = step.facet.removeprefix("trait:")
        order = list(traits).index(trait), traits[trait].index(result.ruling.id)
        return step.doubtful, breadth > weights.NARROW_TRAITS, *order

    def _general(self, one: str, other: str) -> Iterator[Result]:
        seconds = self._as_other(other)
        for place, first in self._as_one(one).items():
            rule = self._known.general[place]
            if place in seconds and rule.ruling in self._rulings:
                steps = (*first, *seconds[place])
                yield Result(self._rulings[rule.ruling], steps, standing=rule.standing)

    def _fits(self, slug: str, sides: Sequence[Sequence[str]]) -> dict[int, list[Step]]:
        """The steps to each side that the subject fits, by the place of its general rule."""
        found = (_steps(side, self.facets(slug)) for side in sides)
        return {place: steps for place, steps in enumerate(found) if steps is not None}


def _steps(alternatives: Sequence[str], facets: Facets) -> list[Step] | None:
    for alternative in alternatives:
        needed = alternative.split(" and ")
        if all(
            (facet.removeprefix("not ") in facets) != facet.startswith("not ") for facet in needed
        ):
            return [step for facet in needed if (step := facets.get(facet))]
    return None


def _a_line_for_each_trait(results: Sequence[Result]) -> list[Result]:
    """The first result for each facet settles. A ruling for several gets all their steps."""
    lines: dict[str, Result] = {}
    rest, covered = [], set()
    for result in results:
        facet = result.via[-1].facet if result.via else ""
        if facet in covered:
            rest.append(result)
        else:
            covered.add(facet)
            first = lines.get(result.ruling.id, result)
            via = tuple(dict.fromkeys((*first.via, *result.via)))
            lines[result.ruling.id] = replace(first, via=via, settles=True)
    return [*lines.values(), *(result for result in rest if result.ruling.id not in lines)]
