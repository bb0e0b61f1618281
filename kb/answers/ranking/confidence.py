"""Judge how likely the first result is to settle the question."""

import math

import numpy as np

from compendium.records import Ruling
from indexer.fusion import shares
from indexer.postings import Scores
from kb.answers.ranking.evidence import Evidence
from kb.game import Game
from kb.questions.reader import Question


def signs(game: Game, question: Question, evidence: Evidence, fused: Scores) -> dict[str, float]:
    place = int(fused.argmax())
    rulings = [game.numbering.rulings[number] for number in evidence.numbers]
    first = rulings[place]
    agreeing = [_agrees(ruling, first) for ruling in rulings]
    coverage = float(evidence.scores["coverage"][place])
    found = {
        "base": 1.0,
        "share": float(shares(fused)[agreeing].sum()),
        "coverage": coverage,
        "missing_cards": float(_missing_cards(game, question, evidence, first)),
        "other_card": float(evidence.scores["other_card"][place]),
        "wrong_form": float(question.wants_a_value and first.verdict is not None),
        "name_alone": float(evidence.scores["cards"][place] > 0) * (1 - coverage),
    }
    rivals = fused[~np.array(agreeing)]
    found |= {
        "lead": min(float(fused[place] - rivals.max()), 6.0) if len(rivals) else 6.0,
        "unknown": float(min(len(question.unknown), 2)),
        "by_words_too": float(agreeing[int(evidence.scores["words"].argmax())]),
        "keywords": float(question.form == "keywords"),
        "yes_no": float(question.form == "yes-no"),
        "length": math.log(len(question.terms) + 1),
        "facts": float(first.states_facts),
        "base_rule": float(evidence.scores["base_rule"][place]),
    }
    found |= {
        name: float(evidence.scores[name][place])
        for name in (
            "said",
            "answered",
            "reverse",
            "same_form",
            "words",
            "unmet",
            "asked",
        )
    }
    if "alike" in evidence.scores:
        found["alike"] = float(evidence.scores["alike"][place])
        found["overall"] = float(evidence.scores["overall"][place])
    if "nearest" in evidence.scores:
        found["similarity"] = float(evidence.scores["nearest"][place])
    return found


def chance(found: dict[str, float], weights: dict[str, float]) -> float:
    return 1 / (1 + math.exp(-sum(weight * found[name] for name, weight in weights.items())))


def _agrees(ruling: Ruling, first: Ruling) -> bool:
    """The entries that a base rule rests on are no rivals to it."""
    backs_it = ruling.id in first.references and ruling.source.slug != first.source.slug
    return ruling is first or ruling.id in first.same_rule or backs_it


def _missing_cards(game: Game, question: Question, evidence: Evidence, ruling: Ruling) -> int:
    """Beside a card, an enemy is not counted: players name those to set a scene."""
    inferred = evidence.inferences.get(ruling.id)
    covered = {*ruling.subjects, *ruling.mentions}
    covered.update(step.subject for step in (inferred.via if inferred else ()))
    missing = 0
    for slugs in question.named:
        subjects = [game.subjects[slug] for slug in slugs]
        is_card = all(subject.is_component and subject.role != "opponent" for subject in subjects)
        is_alone = len(question.named) == 1 and subjects[0].is_component
        if (is_card or is_alone) and covered.isdisjoint(
            [*slugs, *(subject.other_side for subject in subjects)]
        ):
            missing += 1
    return missing
