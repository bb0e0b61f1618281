"""A ruling, and what hangs on it: its source, its original text and a house rule."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta

from compendium.records.base import Record
from compendium.records.facts import Table

FINGERPRINT = r"^[0-9a-f]{12}\.[A-Za-z0-9+/]{86}==$"

Authority = Literal["official", "community"]
RulingKind = Literal["statement", "question", "open", "note"]
Verdict = Literal["yes", "no", "depends"]
Standing = Literal["official", "consensus", "disputed", "open"]
Origin = Literal["built-in", "imported", "house"]
Resolution = Literal["exact", "alias", "wrong-letter", "whole-section", "corrected", "unresolved"]


class Source(Record, frozen=True):
    slug: str
    name: str
    edition: str | None = None
    authority: Authority = "community"


class Citation(Record, frozen=True):
    book: str
    page: int | None = None
    section: str | None = None


class Thread(Record, frozen=True):
    """A forum thread, or one article in a thread, on which a ruling rests."""

    kind: str
    number: int
    is_official: bool = False
    """Whether the game's designer or a developer answers there."""


class Reference(Record, frozen=True):
    """A pointer as printed. Its target is a ruling's id, or a subject's slug for a section."""

    printed: str
    target: str | None
    resolution: Resolution
    line: int
    span: tuple[int, int] = (0, 0)
    """Where it stands in its ruling's text. Items of a list have no span."""


class Original(Record, frozen=True):
    """An entry in its author's words: imported by the user, never shipped."""

    text: str
    lines: tuple[int, int] = (0, 0)
    question: str | None = None
    answer: str | None = None
    asides: tuple[str, ...] = ()
    links: tuple[Reference, ...] = ()
    new: bool = False
    fingerprint: str = ""
    reworded: bool = False
    """Whether its words differ from those that its id was first given to."""
    title: str = ""
    """Its author's heading, where the ruling has one of ours."""
    edition: str | None = None

    @property
    def heading(self) -> str:
        """As Markdown, to stand before the text."""
        return f"**{self.title}**\n\n" if self.title else ""

    @property
    def whole(self) -> str:
        return self.heading + self.text


class ShortQuestion(Record, frozen=True):
    """One thing that a ruling settles, with an answer of its own."""

    wordings: tuple[str, ...]
    text: str
    """True standing alone, whichever way the question was put."""
    verdict: Verdict | None = None


class HouseRule(Record, frozen=True):
    """How a group plays one ruling, or a pair of subjects."""

    text: str
    date: datetime.date
    ruling: str | None = None
    pair: tuple[str, str] | None = None
    fingerprint: Annotated[str, Meta(pattern=FINGERPRINT)] | None = None
    """Of an entry that a later edition added, whose id may differ from table to table."""
    line: int = 0

    @property
    def target(self) -> str:
        return self.ruling or "+".join(sorted(self.pair or ()))


class Ruling(Record, frozen=True):
    id: str
    label: str
    section: str
    kind: RulingKind
    source: Source
    title: str = ""
    section_kind: str = "mechanic"
    hero: str | None = None
    question: str | None = None
    verdict: Verdict | None = None
    summary: str | None = None
    points: tuple[str, ...] = ()
    """The several things that a long entry settles."""
    standing: Standing = "consensus"
    dissent: str | None = None
    note: str | None = None
    asks: tuple[str, ...] = ()
    """Ways in which a player might ask it."""
    filed_under: tuple[str, ...] = ()
    """The subjects whose section holds it."""
    subjects: tuple[str, ...] = ()
    """Every subject that it rules on."""
    alike: tuple[str, ...] = ()
    """Those of its subjects that it treats as it does its own section, rather than against it."""
    titled: tuple[str, ...] = ()
    """The subjects that its title names."""
    mentions: tuple[str, ...] = ()
    """Subjects that it names only in passing."""
    references: tuple[str, ...] = ()
    same_rule: tuple[str, ...] = ()
    cites: tuple[Citation, ...] = ()
    corrections: tuple[str, ...] = ()
    original: Original | None = None
    edition_note: str | None = None
    """Set where the imported edition has reworded or dropped what the summary restates."""
    house_rule: HouseRule | None = None
    is_overview: bool = False
    """A document's talk about the game, which is not restated and settles no dispute."""
    tables: tuple[Table, ...] = ()
    states_facts: bool = False
    """Whether it says what is printed on a piece or a board."""
    printed_as: str | None = None
    """Its label in the current edition, where that differs from the one that it has here."""
    formerly: str | None = None
    """What an earlier edition held, where the answer has changed."""
    threads: tuple[Thread, ...] = ()
    added: bool = False
    """Whether it first appears in the current edition."""
    short_questions: tuple[ShortQuestion, ...] = ()
    means: tuple[tuple[str, str | None], ...] = ()
    """Names that its text uses in an unusual sense, each with the slug meant, or with none."""

    @property
    def origin(self) -> Origin:
        """The lowest layer that has it."""
        if self.summary is not None:
            return "built-in"
        return "house" if self.is_house_only else "imported"

    @property
    def is_restated(self) -> bool:
        return self.origin == "built-in"

    @property
    def body(self) -> str:
        """What it rules, as Markdown: our summary and its points, or else the original."""
        if self.summary:
            points = "".join(f"\n- {point}" for point in self.points)
            tables = "".join(f"\n\n{table.markdown}" for table in self.tables)
            return f"{self.summary}\n{points}".strip() + tables
        if self.original:
            return self.original.text
        return self.house_rule.text if self.house_rule else ""

    @property
    def is_house_only(self) -> bool:
        """A group's rule on a pair, with no published ruling under it."""
        return self.house_rule is not None and self.house_rule.pair is not None
