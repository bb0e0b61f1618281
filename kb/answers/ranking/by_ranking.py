"""Answer a question in free text, by weighing the evidence for each ruling."""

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


def answer_by_ranking(game: Game, question: Question, limit: int, may_settle: bool) -> Answer:
    warm = game.meaning.warm
    if not question.concepts or not game.rulings:
        return Answer("none")
    tuned = weights.BY_MEANING if warm else weights.BY_WORDS
    evidence = gather(game, question, warm, tuned, limit)
    fused = _official_first(game, evidence, fuse(evidence.scores, tuned.ranking))
    found = signs(game, question, evidence, fused)
    likelihood = chance(found, tuned.confidence)
    if not question.named and found["coverage"] < weights.HOPELESS and likelihood < tuned.confident:
        return Answer("none")
    rulings = (game.numbering.rulings[n] for n in evidence.numbers[best(fused, len(fused))])
    steps = {id_: result.via for id_, result in evidence.inferences.items()}
    first, *rest = once_each((Result(r, steps.get(r.id, ())) for r in rulings), limit)
    if not may_settle or likelihood < (
        tuned.confident if first.ruling.is_restated else weights.CONFIDENT_IN_IMPORTS
    ):
        return Answer("unsure", (first, *rest))
    return Answer(settled_by(first), (replace(first, settles=True), *rest))


def _official_first(game: Game, evidence: Evidence, fused: Scores) -> Scores:
    """A summary is denser than its rulebook and so scores higher, but it may be wrong."""
    rulings = [game.numbering.rulings[number] for number in evidence.numbers]
    outranked = np.array(list(map(game.ties.is_outranked, rulings)))
    official = np.array(list(map(is_official_text, rulings)))
    if not outranked.any() or not official.any():
        return fused
    lead = fused[outranked].max() - fused[official].max()
    margin = weights.OFFICIAL_MARGIN
    is_within_reach = -margin < lead < weights.OFFICIAL_REACH
    return fused - outranked * np.float32(lead + margin) if is_within_reach else fused
