"""What a question gets back. Every result is a stored ruling: nothing is generated."""

from typing import Literal

from compendium.records import Record, Ruling, Subject

Status = Literal["answered", "inferred", "unsure", "none"]


class Step(Record, frozen=True):
    """One stored fact on the way from a subject to a ruling that does not name it."""

    subject: str
    facet: str
    """Such as `trait:brutal` or `kind:spell`."""
    text: str
    doubtful: bool = False
    shown_by: str | None = None
    """For what a card does, the id of the ruling that shows it."""


class Result(Record, frozen=True):
    ruling: Ruling
    via: tuple[Step, ...] = ()
    settles: bool = False
    """Whether it is part of the answer, and not merely near it."""
    point: str | None = None
    """The sentence that applies, where the ruling's own question and verdict are beside it."""
    about: str | None = None
    """Where subjects have no ruling together, the slug of the one that this is about."""


class Correction(Record, frozen=True):
    typed: str
    read_as: str


class Understood(Record, frozen=True):
    subjects: tuple[Subject, ...] = ()
    corrections: tuple[Correction, ...] = ()
    alternatives: tuple[tuple[Subject, Subject], ...] = ()
    """Each subject whose name another bears too, and that other."""


class Answer(Record, frozen=True):
    status: Status
    results: tuple[Result, ...] = ()
    understood: Understood = Understood()
    is_listing: bool = False
    """Whether nothing was asked but a name, so that the results are all that it has."""

    @property
    def pair_target(self) -> str | None:
        """Where two subjects were named, what a house rule on them would be filed as."""
        slugs = sorted({subject.slug for subject in self.understood.subjects})
        return "+".join(slugs) if len(slugs) == 2 else None

    @property
    def is_settled(self) -> bool:
        return self.status in ("answered", "inferred")
