"""Answer a question in free text, by weighing the evidence for each ruling."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from indexer.fusion import best, fuse
from indexer.postings import Scores
from kb import weights
from kb.answers.answer import Answer
from kb.answers.ranking.confidence import chance, signs
from kb.answers.ranking.evidence import Evidence, gather
from kb.answers.results import once_each, settled_by
from kb.game import Game
from kb.indexes.subject_masks import is_official_text
from kb.inference.steps import Result
from kb.questions.reader import Question
from kb.weights import Weights


def answer_by_ranking(game: Game, question: Question, limit: int, may_settle: bool) -> Answer:
    warm = game.meaning.warm
    if not question.concepts or not game.rulings:
        return Answer("none")
    tuned = weights_for(game, bool(warm))
    evidence = gather(game, question, warm, tuned, limit)
    fused = _official_first(game, evidence, fuse(evidence.scores, tuned.ranking))
    found = signs(game, question, evidence, fused)
    likelihood = chance(found, tuned.confidence)
    if likelihood < tuned.confident and _is_far_off(game, question, found):
        return Answer("none")
    first, *rest = once_each(_results(game, evidence, fused), limit)
    # A pair's house rule can be found by its words alone, but settles only what names the pair.
    if first.ruling.is_house_only and not question.named:
        may_settle = False
    if not may_settle or likelihood < (
        tuned.confident if first.ruling.is_restated else weights.CONFIDENT_IN_IMPORTS
    ):
        return Answer("unsure", (first, *rest))
    return Answer(settled_by(first), (replace(first, settles=True), *rest))


def _is_far_off(game: Game, question: Question, found: dict[str, float]) -> bool:
    if any(game.subjects[slugs[0]].role != "rule" for slugs in question.named):
        return False
    is_foreign = len(question.unknown) * 2 >= len(question.terms) or (
        bool(question.unknown) and found.get("similarity", 1) < weights.FAR
    )
    return (not question.named and found["coverage"] < weights.HOPELESS) or is_foreign


def weights_for(game: Game, by_meaning: bool) -> Weights:
    if not any(ruling.short_questions for ruling in game.numbering.rulings):
        return weights.IMPORTS_BY_MEANING if by_meaning else weights.IMPORTS_BY_WORDS
    return weights.BY_MEANING if by_meaning else weights.BY_WORDS


def _results(game: Game, evidence: Evidence, fused: Scores) -> Iterator[Result]:
    """Best first, each with the sentence of it that bears on the question."""
    for place in best(fused, len(fused)):
        ruling = game.numbering.rulings[evidence.numbers[place]]
        inferred = evidence.inferences.get(ruling.id)
        line = (
            None if evidence.wordings is None else game.wordings.all[evidence.wordings[place]].line
        )
        point = line.text if line else None
        yield (
            replace(inferred, settles=False, point=point)
            if inferred
            else Result(ruling, point=point)
        )


def _official_first(game: Game, evidence: Evidence, fused: Scores) -> Scores:
    """A summary is denser than its rulebook and so scores higher, but it may be wrong."""
    if not game.ties.has_official_text:
        return fused
    rulings = [game.numbering.rulings[number] for number in evidence.numbers]
    outranked = np.array(list(map(game.ties.is_outranked, rulings)))
    official = np.array(list(map(is_official_text, rulings)))
    if not outranked.any() or not official.any():
        return fused
    lead = fused[outranked].max() - fused[official].max()
    margin = weights.OFFICIAL_MARGIN
    is_within_reach = -margin < lead < weights.OFFICIAL_REACH
    return fused - outranked * np.float32(lead + margin) if is_within_reach else fused
