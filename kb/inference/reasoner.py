"""Reach a ruling through what subjects are and have, where none names them both."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from kb import weights
from kb.catalog.merging import Catalog
from kb.inference.effects import Effects
from kb.inference.facets import Facets, facets_of
from kb.inference.steps import Result, Step


class Reasoner:
    def __init__(self, catalog: Catalog) -> None:
        self._rulings, self._subjects = catalog.rulings, catalog.subjects
        self._known = catalog.lore.inference
        self.facets = cache(
            lambda slug: facets_of(catalog.subjects[slug], catalog.subjects, self._known.effects)
        )
        self._effects = Effects(catalog, self.facets)
        # A subject's page tries it with every other, so each is matched to the rules only once.
        self._has_traits = cache(
            lambda slug: any(facet.startswith("trait:") for facet in self.facets(slug))
        )
        self._by_traits = cache(lambda slug: list(self.through_traits(slug)))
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
        if not any(self._may_bear_on(*pair) for pair in both_ways):
            return []
        own = [
            result
            for card, enemy in both_ways
            for result in self._by_traits(enemy)
            if self._speaks_for(result, card)
        ]
        general = [result for pair in both_ways for result in self._general(*pair)]
        own.sort(key=self._weight)
        effects = [self._effects.on(*pair, own) for pair in both_ways]
        voiding = [result for each in effects for result in each.voiding]
        if any(each.is_wholly_void for each in effects):
            # What the card would have done about the enemy's other traits is beside the point.
            lead = replace(voiding[0], settles=True)
            return [lead, *(result for result in own if result.ruling is not lead.ruling)]
        void = {facet for each in effects for facet in each.void_facets}
        general = [r for r in general if void.isdisjoint(step.facet for step in r.via)]
        removals = [result for each in effects for result in each.removals]
        return _a_line_for_each_trait([*voiding, *own, *removals, *general])

    def _may_bear_on(self, one: str, other: str) -> bool:
        """Every inference goes through a trait or a general rule, and most pairs have neither."""
        return self._has_traits(other) or not self._as_one(one).keys().isdisjoint(
            self._as_other(other)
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
