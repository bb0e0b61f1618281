"""What a question gets back. Every result is a stored ruling: nothing is generated."""

from typing import Literal

from compendium.records import Record, Ruling, Subject

Status = Literal["answered", "inferred", "unsure", "none"]


class Result(Record, frozen=True):
    ruling: Ruling


class Understood(Record, frozen=True):
    subjects: tuple[Subject, ...] = ()


class Answer(Record, frozen=True):
    status: Status
    understood: Understood
    results: tuple[Result, ...]
