"""Judge how likely the first result is to settle the question."""

import math

from compendium.records import Ruling
from indexer.fusion import shares
from indexer.postings import Scores
from kb.evidence import Evidence
from kb.game import Game
from kb.question import Question


def signs(game: Game, question: Question, evidence: Evidence, fused: Scores) -> dict[str, float]:
    place = int(fused.argmax())
    rulings = [game.search.rulings[number] for number in evidence.numbers]
    first = rulings[place]
    is_same_rule = [ruling is first or ruling.id in first.same_rule for ruling in rulings]
    found = {
        "base": 1.0,
        "share": float(shares(fused)[is_same_rule].sum()),
        "coverage": float(evidence.scores["coverage"][place]),
        "missing_cards": float(_missing_cards(game, question, evidence, first)),
        "other_card": float(evidence.scores["other_card"][place]),
    }
    if "nearest" in evidence.scores:
        found["similarity"] = float(evidence.scores["nearest"][place])
    return found


def chance(found: dict[str, float], weights: dict[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(weight * found[name] for name, weight in weights.items())))


def _missing_cards(game: Game, question: Question, evidence: Evidence, ruling: Ruling) -> int:
    """Enemies are left out: players name them to set a scene, but cards to ask about them."""
    inferred = evidence.inferences.get(ruling.id)
    covered = {*ruling.subjects, *ruling.mentions}
    covered.update(step.subject for step in (inferred.via if inferred else ()))
    missing = 0
    for slugs in question.named:
        subjects = [game.subjects[slug] for slug in slugs]
        is_card = all(subject.is_component and subject.kind != "enemy" for subject in subjects)
        if is_card and covered.isdisjoint([*slugs, *(subject.other_side for subject in subjects)]):
            missing += 1
    return missing
