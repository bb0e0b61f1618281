"""What the reader must be told about one game's compendium. It comes from YAML."""

from typing import Literal

from compendium.records import Record, Source

Shape = Literal["front", "overview", "notes", "summaries", "entries", "index"]


class Part(Record, frozen=True):
    shape: Shape
    kind: str = "topic"
    """The kind of the sections in it."""
    subject: bool = True
    """Whether the part is a subject itself, or only a divider."""


class Layout(Record, frozen=True):
    source: Source
    parts: dict[str, Part]
    books: dict[str, list[str]]
    """Each rulebook's printed names. A page with no book named is in the first."""
    aliases: dict[str, list[str]] = {}
    """Other names by which references cite a section."""
    subjects: dict[str, list[str]] = {}
    """The subjects of a heading that is not simply their name."""
    kinds: dict[str, list[str]] = {}
    """Subjects whose kind is not that of the part that they stand in."""
    giving_way: tuple[str, ...] = ()
    """The kinds whose slug ends in the kind, where another subject has the same name."""
    current_edition: str = ""
    """The date of the edition that the summaries follow. `source` has that of the ids."""
    recent_parts: dict[str, Part] = {}
    """The parts of the typeset editions."""
    back_matter: tuple[str, ...] = ()
    """The headings from which on a typeset edition has no rules."""
    renamed: dict[str, str] = {}
    """A typeset edition's heading, and ours for that section."""
