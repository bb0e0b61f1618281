"""Fit the weights in kb/weights.py, and cross-validate them.

Usage: python -m benchmarks.tune

Folds are split by the section of the right ruling, so each is tested on entries that the fit never
saw. The held-out files take no part. The figures cover only the questions that are ranked.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.first_screen import Seen, grades
from benchmarks.questions import (
    Labelled,
    as_row,
    ids_of,
    is_fully_labelled,
    is_labelled,
    question_files,
)
from compendium.records import Ruling
from indexer.fusion import best, fuse
from kb import weights
from kb.answers.ranking.confidence import chance, signs
from kb.answers.ranking.evidence import Evidence, gather
from kb.answers.results import once_each
from kb.asking import needs_ranking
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
    right: NDArray[np.bool_]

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


def fit(game: Game, cases: Sequence[Case], start: Weights) -> Weights:
    choices = []
    for case in cases:
        rows = np.stack([case.evidence.scores[name] for name in start.ranking], axis=1)
        # Where the labels leave rulings out, those are neither right nor wrong.
        known = [is_fully_labelled(case.file) or is_labelled(ruling) for ruling in case.rulings]
        if case.right[known].any():
            choices.append((rows[known].astype(float), case.right[known]))
    tuned = start._replace(ranking=_named(start.ranking, fit_choice(choices)))
    verdicts = []
    for case in (case for case in cases if is_fully_labelled(case.file)):
        fused = fuse(case.evidence.scores, tuned.ranking)
        found = signs(game, case.question, case.evidence, fused)
        # Logistic regression is a choice between the signs and nothing.
        row, is_right = (
            np.array([found[name] for name in start.confidence]),
            case.right[fused.argmax()],
        )
        verdicts.append((np.stack([row, 0 * row]), np.array([is_right, not is_right])))
    return tuned._replace(confidence=_named(start.confidence, fit_choice(verdicts)))


def outcome(game: Game, case: Case, tuned: Weights) -> tuple[list[bool], float]:
    """Which of the first three are right, and the chance that is given to the first."""
    fused = fuse(case.evidence.scores, tuned.ranking)
    ranked = once_each((Result(case.rulings[place]) for place in best(fused, len(fused))), 3)
    right = [bool(ids_of(result.ruling) & case.labelled.gold) for result in ranked]
    return right, chance(signs(game, case.question, case.evidence, fused), tuned.confidence)


def _named(names: dict[str, float], values: Array) -> dict[str, float]:
    return {name: round(float(value), 1) for name, value in zip(names, values, strict=True)}


def cases_of(game: Game, warm: Warm | None, start: Weights) -> list[Case]:
    cases = []
    for file, questions in question_files().items():
        for labelled in () if "held-out" in file else questions:
            question = game.reader.read(labelled.text)
            if (
                needs_ranking(game, labelled.text)
                and question.concepts
                and not question.not_covered
            ):
                evidence = gather(game, question, warm, start, 10)
                rulings = [game.numbering.rulings[number] for number in evidence.numbers]
                right = np.array([bool(ids_of(ruling) & labelled.gold) for ruling in rulings])
                cases.append(Case(file, labelled, question, evidence, rulings, right))
    return cases


def tune(game: Game, warm: Warm | None, start: Weights) -> None:
    cases, outcomes = cases_of(game, warm, start), []
    for fold in range(_FOLDS):
        tuned = fit(game, [case for case in cases if case.fold != fold], start)
        tested = (case for case in cases if case.fold == fold and is_fully_labelled(case.file))
        outcomes += [(case.labelled, *outcome(game, case, tuned)) for case in tested]
    print(fit(game, cases, start))
    for confident in (0.75, 0.8, 0.85, 0.9):
        rows = [Seen(question, right, odds >= confident) for question, right, odds in outcomes]
        print(f"  cross-validated, confident from {confident:.2f}: {as_row(grades(rows))}")


if __name__ == "__main__":
    loaded = Library(Settings.from_environment()).game()
    loaded.meaning.warm_up()
    if loaded.meaning.warm:
        tune(loaded, loaded.meaning.warm, weights.BY_MEANING)
    tune(loaded, None, weights.BY_WORDS)
