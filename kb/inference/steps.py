"""A ruling that was reached, and the steps that led to it."""

from compendium.records import Record, Ruling, Standing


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
    voids: bool = False
    """Whether it says that the card, or a part of it, does not work here."""
    standing: Standing | None = None
    """Where the ruling's dissent is about another point, the standing of this one."""
