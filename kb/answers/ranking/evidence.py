"""Gather the evidence on which rulings are ranked for a question."""

from itertools import chain, combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from indexer.fusion import best, fuse, shares
from indexer.postings import Scores, TermIndex
from kb import weights
from kb.answers.pairs import rulings_between
from kb.answers.ranking.matching import best_by_words, match
from kb.game import Game
from kb.indexes.semantic import Warm
from kb.inference.steps import Result
from kb.questions.reader import Question
from kb.weights import Weights


class Evidence(NamedTuple):
    numbers: NDArray[np.intp]
    """The shortlisted rulings, to which each array of `scores` corresponds."""
    scores: dict[str, Scores]
    inferences: dict[str, Result]
    """By id, the rulings that something in the question reaches only by inference."""
    wordings: NDArray[np.intp] | None = None
    """The place of each ruling's nearest wording."""


def gather(
    game: Game, question: Question, warm: Warm | None, tuned: Weights, limit: int
) -> Evidence:
    pairs = [
        result
        for names in combinations(question.named, 2)
        for one, other in product(*names)
        if game.subjects[one].is_component and game.subjects[other].is_component
        for result in rulings_between(game, one, other)
    ]
    named = [slug for slugs in question.named for slug in slugs]
    traits = [result for slug in named for result in game.reasoner.through_traits(slug)]
    settling = [result for result in pairs if result.settles]
    scores = _by_words(game.search.index, question) | _by_subjects(game, question)
    for name, results in (("pair", pairs), ("settles_pair", settling), ("traits", traits)):
        scores[name] = game.ties.marking(game.numbering.numbers[r.ruling.id] for r in results)
    overlap = game.wordings.overlap(question)
    scores["asked"] = best_by_words(game.wordings, overlap)
    if game.house_rules:
        scores["asked"] = np.maximum(scores["asked"], _in_house_rules(game, question))
    if warm:
        vector = warm.encoder.encode(question.text)
        scores["overall"] = warm.vectors.overall(vector)
    scores["cited"] = _cited_by_the_best(game, fuse(scores, tuned.ranking))
    numbers = best(fuse(scores, tuned.ranking), max(weights.SHORTLIST, 2 * limit))
    if game.house_rules:
        numbers = numbers[[not _is_for_another_pair(game, question, n) for n in numbers]]
    scores = {name: each[numbers] for name, each in scores.items()}
    alike = None
    if warm:
        scores["nearest"] = warm.vectors.nearest(vector, numbers)
        places, _ = game.wordings.places_of(numbers)
        owners = game.wordings.owners[places]
        alike = warm.vectors.each(vector, owners, places - game.wordings.starts[owners])
    matches = match(game.wordings, overlap, numbers, alike)
    scores |= matches.scores
    inferences = [r for r in traits if r.via[0].subject not in r.ruling.subjects] + pairs[::-1]
    return Evidence(
        numbers, scores, {result.ruling.id: result for result in inferences}, matches.places
    )


def _is_for_another_pair(game: Game, question: Question, number: int) -> bool:
    """A pair's house rule holds for those two alone, however well its words fit other names."""
    ruling, named = game.numbering.rulings[number], set(chain(*question.named))
    return ruling.is_house_only and bool(named) and not named.issuperset(ruling.subjects)


def _cited_by_the_best(game: Game, fused: Scores) -> Scores:
    """What the likeliest rulings rest on is likely to bear on the question too."""
    leaders = best(fused, weights.LEADERS)
    cited = game.ties.marking(())
    for number, share in zip(leaders, shares(fused[leaders]), strict=True):
        for id_ in game.numbering.rulings[number].references:
            if id_ in game.numbering.numbers:
                cited[game.numbering.numbers[id_]] += share
    return cited


def _by_words(index: TermIndex, question: Question) -> dict[str, Scores]:
    """`words` is BM25F. `coverage` is how much of what is asked, names apart, a ruling has.

    `unmet` is the rarity of the rarest word that it lacks.
    """
    words, covered = np.zeros(index.size, np.float32), np.zeros(index.size, np.float32)
    unmet, whole = np.zeros(index.size, np.float32), 0.0
    for concept in question.concepts:
        strength = np.zeros(index.size, np.float32)
        for wording in filter(None, concept.wordings):
            each = [index.strength(term, weights.FIELDS) for term in wording]
            # A phrase is as strong as its weakest word.
            np.maximum(strength, np.minimum.reduce(each), out=strength)
        rarity = index.rarity(strength)
        words += rarity * np.sqrt(strength)
        if strength.any():
            np.maximum(unmet, np.float32(rarity / 8) * (strength == 0), out=unmet)
        if not concept.is_name:
            covered += np.float32(rarity) * (strength > 0)
            whole += rarity
    scale = np.float32(1 / max(whole, 1))
    return {"words": words / max(words.max(), 1e-6), "coverage": covered * scale, "unmet": unmet}


def _in_house_rules(game: Game, question: Question) -> Scores:
    """A house rule has no stored questions, so its own words stand in for them."""
    rarities = [game.wordings.rarity(term) for term in question.terms]
    found = (game.search.index.strength(term, {"house": 1}) > 0 for term in question.terms)
    shares = (
        np.float32(rarity / sum(rarities)) * has
        for rarity, has in zip(rarities, found, strict=True)
    )
    return sum(shares, game.ties.marking(()))


def _by_subjects(game: Game, question: Question) -> dict[str, Scores]:
    ties = game.ties
    cards, topics = ties.marking(()), ties.marking(())
    for slugs in question.named:
        subjects = [game.subjects[slug] for slug in slugs]
        if any(subject.is_component for subject in subjects):
            other_sides = ties.on(s.other_side for s in subjects if s.other_side)
            cards += np.maximum(ties.on(slugs), weights.OTHER_SIDE * other_sides)
        else:
            topics += ties.on(slugs)
    scenarios = (s for s in chain(*question.named) if game.subjects[s].role == "mode")
    unasked = np.maximum(ties.special_cases, ties.scenario_cases * (1 - ties.on(scenarios)))
    other_card = unasked * (cards == 0) + weights.BACKGROUND * ties.background
    named = [slug for slugs in question.named for slug in slugs]
    explanations = (game.explanation(slug) for slug in named)
    return {
        "cards": cards,
        "topics": topics,
        "other_card": other_card,
        "explains": ties.marking(game.numbering.numbers[each.id] for each in explanations if each),
        "facts": ties.facts,
        "base_rule": ties.base_rules,
        "base_rule_unnamed": ties.base_rules * np.float32(not cards.any()),
    }
