"""Reach a ruling through what subjects are and have, where none names them both."""

from collections.abc import Iterator, Sequence
from functools import cache

from kb import weights
from kb.catalog.merging import Catalog
from kb.inference.facets import Facets, facets_of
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
        """A card's ruling before a general one, and the best for each trait before the rest."""
        both_ways = ((one, other), (other, one))
        own = [
            result
            for card, enemy in both_ways
            for result in self.through_traits(enemy)
            if self._speaks_for(result, card)
        ]
        general = [result for pair in both_ways for result in self._general(*pair)]
        return _a_line_for_each_trait([*sorted(own, key=self._weight), *general])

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
            if place in seconds and (id_ := self._known.general[place].ruling) in self._rulings:
                yield Result(self._rulings[id_], (*first, *seconds[place]))

    def _fits(self, slug: str, sides: Sequence[Sequence[str]]) -> dict[int, list[Step]]:
        """The steps to each side that the subject fits, by the place of its general rule."""
        found = (_steps(side, self.facets(slug)) for side in sides)
        return {place: steps for place, steps in enumerate(found) if steps is not None}


def _steps(alternatives: Sequence[str], facets: Facets) -> list[Step] | None:
    for alternative in alternatives:
        needed = alternative.split(" and ")
        if all(facet in facets for facet in needed):
            return [step for facet in needed if (step := facets[facet])]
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
            earlier = lines[result.ruling.id].via if result.ruling.id in lines else ()
            lines[result.ruling.id] = Result(result.ruling, (*earlier, *result.via), settles=True)
    return [*lines.values(), *(result for result in rest if result.ruling.id not in lines)]
