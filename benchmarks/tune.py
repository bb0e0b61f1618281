"""Fit the weights in kb/weights.py, and cross-validate them.

Usage: python -m benchmarks.tune

Folds are split by the section of the right ruling, so each is tested on entries that the fit never
saw. `held-out.jsonl` takes no part.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.questions import (
    Labelled,
    Outcome,
    as_row,
    ids_of,
    is_labelled,
    judge,
    question_files,
    summarize,
)
from compendium.records import Ruling
from indexer.fusion import best, fuse
from kb import weights
from kb.answers.ranking.confidence import chance, signs
from kb.answers.ranking.evidence import Evidence, gather
from kb.answers.results import once_each
from kb.asking import ask, is_about_names
from kb.game import Game
from kb.indexes.semantic import Warm
from kb.inference.steps import Result
from kb.library import Library
from kb.questions.reader import Question
from kb.settings import Settings
from kb.weights import Weights

Array = NDArray[np.float64]
_FOLDS = 5
_SHRINKAGE = 0.02


class Case(NamedTuple):
    file: str
    labelled: Labelled
    question: Question
    evidence: Evidence
    rulings: list[Ruling]

    @property
    def fold(self) -> int:
        section = min(self.labelled.gold, default=self.labelled.text).rsplit("-", 1)[0]
        return zlib.crc32(section.encode()) % _FOLDS


def fit_choice(choices: Sequence[tuple[Array, NDArray[np.bool_]]]) -> Array:
    """Weights under which a softmax over each set of rows picks a right one. Newton's method."""
    size = choices[0][0].shape[1]
    fitted = np.zeros(size)
    for _ in range(25):
        slope, curve = -_SHRINKAGE * fitted, _SHRINKAGE * np.eye(size)
        for rows, right in choices:
            odds = np.exp(rows @ fitted - (rows @ fitted).max())
            mean = odds @ rows / odds.sum()
            slope += (odds * right) @ rows / odds[right].sum() - mean
            curve += (rows - mean).T * (odds / odds.sum()) @ (rows - mean)
        fitted += 0.5 * np.linalg.solve(curve, slope)
    return fitted


def outcome(game: Game, case: Case, tuned: Weights) -> tuple[Outcome, dict[str, float]]:
    fused = fuse(case.evidence.scores, tuned.ranking)
    ranked = once_each((Result(case.rulings[place]) for place in best(fused, len(fused))), 20)
    found = signs(game, case.question, case.evidence, fused)
    confident = chance(found, tuned.confidence) >= tuned.confident
    return judge(case.labelled, [result.ruling for result in ranked], confident), found


def fit(game: Game, cases: Sequence[Case], start: Weights) -> Weights:
    choices = []
    for case in cases:
        labelled = list(map(is_labelled, case.rulings))
        right = np.array([bool(ids_of(ruling) & case.labelled.gold) for ruling in case.rulings])
        if right.any():
            rows = np.stack([case.evidence.scores[name] for name in start.ranking], axis=1)
            choices.append((rows[labelled].astype(float), right[labelled]))
    tuned = start._replace(ranking=_named(start.ranking, fit_choice(choices)))
    verdicts = []
    for result, found in (outcome(game, case, tuned) for case in cases):
        if result.question.kind == "unanswerable" or not result.led_by_unlabelled:
            # Logistic regression is a choice between the signs and nothing.
            row = np.array([found[name] for name in start.confidence])
            verdicts.append(
                (np.stack([row, 0 * row]), np.array([result.rank == 1, result.rank != 1]))
            )
    return tuned._replace(confidence=_named(start.confidence, fit_choice(verdicts)))


def _named(names: dict[str, float], values: Array) -> dict[str, float]:
    return {name: round(float(value), 1) for name, value in zip(names, values, strict=True)}


def tune(game: Game, warm: Warm | None, start: Weights) -> None:
    cases, outcomes = [], dict[str, list[Outcome]]()
    for file, questions in question_files().items():
        for labelled in questions if file != "held-out" else ():
            question = game.reader.read(labelled.text)
            if is_about_names(game, question):
                answer = ask(game, labelled.text, 20)
                judged = judge(labelled, [r.ruling for r in answer.results], answer.is_settled)
                outcomes.setdefault(file, []).append(judged)
            else:
                evidence = gather(game, question, warm, start, 20)
                rulings = [game.numbering.rulings[number] for number in evidence.numbers]
                cases.append(Case(file, labelled, question, evidence, rulings))
    for fold in range(_FOLDS):
        tuned = fit(game, [case for case in cases if case.fold != fold], start)
        for case in (case for case in cases if case.fold == fold):
            outcomes.setdefault(case.file, []).append(outcome(game, case, tuned)[0])
    print(fit(game, cases, start))
    for file in sorted(outcomes):
        print(f"  cross-validated, {file:18}{as_row(summarize(outcomes[file]))}")


if __name__ == "__main__":
    loaded = Library(Settings.from_environment()).game()
    loaded.meaning.warm_up()
    if loaded.meaning.warm:
        tune(loaded, loaded.meaning.warm, weights.BY_MEANING)
    tune(loaded, None, weights.BY_WORDS)
