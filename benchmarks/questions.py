"""The labelled question files, and how answers to them are scored."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from compendium.records import Ruling

SHARED = Path(os.environ.get("MKRULES_SHARED", "../shared"))
_OURS = Path(__file__).parent / "questions"


class Labelled(NamedTuple):
    text: str
    kind: str
    gold: frozenset[str]
    verdict: str | None = None


class Outcome(NamedTuple):
    question: Labelled
    rank: int | None
    confident: bool
    led_by_unlabelled: bool


def question_files() -> dict[str, list[Labelled]]:
    paths = [*sorted((SHARED / "eval").glob("*questions.jsonl")), *sorted(_OURS.glob("*.jsonl"))]
    return {
        path.stem: [
            Labelled(row["q"], row["kind"], frozenset(row["gold"]), row.get("verdict"))
            for row in map(json.loads, path.read_text("utf-8").splitlines())
        ]
        for path in paths
    }


def is_fully_labelled(file: str) -> bool:
    """Whether its labels cover every ruling, and so show what a player sees first."""
    return file.startswith("table-")


def ids_of(ruling: Ruling) -> set[str]:
    return {ruling.id, *ruling.same_rule}


def is_labelled(ruling: Ruling) -> bool:
    """The older files' labels cover the 2020 compendium only, so the rest is passed over."""
    is_new = ruling.added or ruling.is_overview or ruling.source.slug != "compendium"
    return not is_new or any(not id_.startswith("basics-") for id_ in ruling.same_rule)


def judge(question: Labelled, rulings: Sequence[Ruling], confident: bool = False) -> Outcome:
    ranked = enumerate(filter(is_labelled, rulings), 1)
    rank = next((place for place, ruling in ranked if ids_of(ruling) & question.gold), None)
    return Outcome(question, rank, confident, bool(rulings) and not is_labelled(rulings[0]))


def summarize(outcomes: Sequence[Outcome]) -> dict[str, float]:
    answerable = [outcome for outcome in outcomes if outcome.question.gold]
    measures = {
        "hit@1": [outcome.rank == 1 for outcome in answerable],
        "hit@3": [outcome.rank in (1, 2, 3) for outcome in answerable],
        "coverage": [outcome.confident for outcome in answerable],
        "precision": [o.rank == 1 for o in outcomes if o.confident and not o.led_by_unlabelled],
        "declined": [not o.confident for o in outcomes if o.question.kind == "unanswerable"],
    }
    return {name: sum(marks) / len(marks) for name, marks in measures.items() if marks}


def as_row(figures: dict[str, float]) -> str:
    return "  ".join(f"{name} {value:.3f}" for name, value in figures.items())
