"""All that one file holds."""

from compendium.records.base import Record
from compendium.records.rulings import Reference, Ruling, Source
from compendium.records.subjects import Subject


class ReferenceList(Record, frozen=True):
    """A "Cross References" list, and the subjects that it stands under."""

    under: tuple[str, ...]
    items: tuple[Reference, ...]


class LeftOut(Record, frozen=True):
    """Words of a file that are in no entry."""

    reason: str
    words: int
    sample: str


class Document(Record, frozen=True):
    source: Source
    rulings: tuple[Ruling, ...]
    subjects: tuple[Subject, ...] = ()
    lists: tuple[ReferenceList, ...] = ()
    is_edition: bool = False
    """Whether it is an edition of the compendium that the built-in rulings restate."""
    missing: str | None = None
    """For a file that is cut short, what it seems to lack."""
    is_recent: bool = False
    """Whether it is the edition that the summaries follow, or a later one."""
    left_out: tuple[LeftOut, ...] = ()
    former_ids: dict[str, str] = {}
    """Ids that an earlier release may have given, each with the entry that holds its line now."""
