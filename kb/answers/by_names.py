"""Answer when nothing is given but names: one, a pair, or more."""

from collections.abc import Iterator
from itertools import chain, combinations, product, zip_longest

from msgspec.structs import replace

from compendium.records import Ruling
from kb.answers.answer import Answer
from kb.answers.pairs import rulings_between
from kb.answers.results import Named, once_each, settled_by
from kb.game import Game
from kb.inference.steps import Result


def answer_names(game: Game, named: Named, limit: int) -> Answer:
    named = sorted(set(named))
    if len(named) == 1:
        return _one_name(game, named[0], limit)
    pairs = [_best_reading(game, *names) for names in combinations(named, 2)]
    together = _side_by_side(pairs)
    if len(named) > 2:
        covering = [replace(r, settles=True) for r in together if _covers(r, named)]
        together = covering[:1] + [replace(result, settles=False) for result in together]
    if together and together[0].settles:
        return Answer(settled_by(together[0]), once_each(together, limit))
    nearest = together + [Result(ruling) for ruling in _naming_all(game, named)]
    nearest += _for_the_other_side(game, named)
    each = _side_by_side([list(about(game, slugs)) for slugs in named])
    unsettled = (replace(result, settles=False) for result in nearest + each)
    return Answer("unsure" if nearest else "none", once_each(unsettled, limit))


def _one_name(game: Game, slugs: tuple[str, ...], limit: int) -> Answer:
    results = once_each(about(game, slugs), limit)
    if not results:
        return Answer("none")
    first = results[0]
    is_explained = bool(first.via) or any(map(game.explanation, slugs))
    is_its_own = first.about in first.ruling.filed_under or not game.subjects[slugs[0]].is_component
    if not is_explained and not is_its_own:
        return Answer("unsure", results)
    is_listing = not is_explained and len(results) > 1 and first.ruling.is_restated
    rest = (replace(result, settles=result.settles and bool(first.via)) for result in results[1:])
    return Answer(settled_by(first), (replace(first, settles=True), *rest), is_listing=is_listing)


def _best_reading(game: Game, one: tuple[str, ...], other: tuple[str, ...]) -> list[Result]:
    """A name that two subjects bear is tried both ways, and the closer ruling leads."""
    readings = [found for pair in product(one, other) if (found := rulings_between(game, *pair))]
    readings.sort(key=lambda results: (not results[0].settles, len(results[0].via)))
    others = (replace(result, settles=False) for result in chain(*readings[1:]))
    return [*readings[0], *others] if readings else []


def about(game: Game, slugs: tuple[str, ...], elsewhere: bool = True) -> Iterator[Result]:
    """What a subject has by itself: its rulings, and for an enemy what its traits mean."""
    for slug in slugs:
        if meaning := game.explanation(slug):
            yield Result(meaning, about=slug)
    for slug in slugs:
        yield from (Result(r, about=slug) for r in game.rulings_on(slug) if slug in r.filed_under)
    for slug in slugs:
        for facet, step in game.reasoner.facets(slug).items():
            if step and (meaning := game.explanation(facet.removeprefix("trait:"))):
                yield Result(meaning, (step,), settles=True, about=slug)
        general_first = sorted(game.rulings_on(slug), key=game.ties.is_special_case)
        yield from (Result(ruling, about=slug) for ruling in general_first if elsewhere)


def _for_the_other_side(game: Game, named: Named) -> list[Result]:
    """A ruling on a spell's other name is near, though the two sides do different things."""
    sides = [
        [*slugs, *filter(None, (game.subjects[s].other_side for s in slugs))] for slugs in named
    ]
    pairs = (pair for names in combinations(sides, 2) for pair in product(*names))
    results = (result for pair in pairs for result in rulings_between(game, *pair))
    return [result for result in results if not result.via and not result.ruling.is_house_only]


def _side_by_side(lists: list[list[Result]]) -> list[Result]:
    return [result for row in zip_longest(*lists) for result in row if result]


def _covers(result: Result, named: Named) -> bool:
    ruling = result.ruling
    covered = {*ruling.subjects, *ruling.mentions, *(step.subject for step in result.via)}
    return not any(map(covered.isdisjoint, named))


def _naming_all(game: Game, named: Named) -> list[Ruling]:
    """Rulings filed under one of the subjects that name the others, or are listed under them."""
    listed = [{id_ for slug in slugs for id_ in game.subjects[slug].see_also} for slugs in named]
    return [
        ruling
        for slug in chain(*named)
        for ruling in game.rulings_on(slug)
        if slug in ruling.filed_under
        and not ruling.states_facts
        and all(
            ruling.id in ids or not {*ruling.subjects, *ruling.mentions}.isdisjoint(slugs)
            for slugs, ids in zip(named, listed, strict=True)
        )
    ]
