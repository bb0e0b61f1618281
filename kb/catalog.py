"""A game's documents, merged into one set of rulings and subjects."""

from collections.abc import Sequence

from msgspec.structs import replace

from compendium.records import Document, Record, Ruling, Source, Subject
from kb.mentions import mentions_in
from kb.names import Names


class Catalog(Record, frozen=True):
    sources: tuple[Source, ...]
    rulings: dict[str, Ruling]
    subjects: dict[str, Subject]


def merge(documents: Sequence[Document]) -> Catalog:
    subjects = {subject.slug: subject for document in documents for subject in document.subjects}
    names = Names(subjects.values())
    rulings = {r.id: _with_mentions(r, names) for document in documents for r in document.rulings}
    return Catalog(tuple(document.source for document in documents), rulings, subjects)


def _with_mentions(ruling: Ruling, names: Names) -> Ruling:
    text = f"{ruling.title}. {ruling.original.text if ruling.original else ''}"
    named = (slug for mention in mentions_in(text, names) for slug in mention.slugs)
    mentions = (slug for slug in dict.fromkeys(named) if slug not in ruling.subjects)
    return replace(ruling, mentions=tuple(mentions))
