"""Grade what a player sees first, on the questions whose labels cover every ruling."""

from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.questions import Labelled, as_row, ids_of, is_fully_labelled, question_files
from kb.answers.answer import Answer
from kb.asking import ask
from kb.game import Game


class Seen(NamedTuple):
    question: Labelled
    right: list[bool]
    """For each of the first three results, whether it settles the question."""
    confident: bool
    verdict: str | None = None


def seen(question: Labelled, answer: Answer) -> Seen:
    right = [bool(ids_of(result.ruling) & question.gold) for result in answer.results[:3]]
    verdict = answer.direct.verdict if answer.direct else None
    return Seen(question, right or [False], answer.is_settled, verdict)


def grades(rows: Sequence[Seen]) -> dict[str, float]:
    answerable = [row for row in rows if row.question.gold]
    measures = {
        "precision": [row.right[0] for row in rows if row.confident],
        "settled": [row.confident and row.right[0] for row in answerable],
        "first": [row.right[0] for row in answerable],
        "within three": [any(row.right) for row in answerable],
        "declined": [not row.confident for row in rows if not row.question.gold],
        "with a verdict": [
            r.verdict == r.question.verdict for r in answerable if r.question.verdict
        ],
    }
    return {name: sum(marks) / len(marks) for name, marks in measures.items() if marks}


def report(by_meaning: Game, by_words: Game) -> None:
    for file, questions in question_files().items():
        if is_fully_labelled(file):
            print(f"\n{file}.jsonl, {len(questions)} questions")
            for name, game in (("ask", by_meaning), ("ask, semantic off", by_words)):
                rows = [seen(question, ask(game, question.text)) for question in questions]
                false = sum({row.verdict, row.question.verdict} == {"yes", "no"} for row in rows)
                print(f"  {name:20}{as_row(grades(rows))}  false verdicts {false}")
