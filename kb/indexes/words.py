"""Plain full-text search over a game's rulings."""

from collections.abc import Sequence

import msgspec
import numpy as np

from compendium.records import Ruling
from indexer import fulltext
from indexer.fulltext import BREAK
from indexer.postings import Postings, Segment, TermIndex
from indexer.query import parse_query, run_query
from kb.catalog.merging import Catalog
from kb.indexes.numbering import Numbering
from kb.storage.cache import Cache, digest, package_digest

_FIELDS = {"heading": 2.0, "summary": 1.5, "asks": 0.3, "aside": 0.5, "original": 1.0, "house": 3.0}
_HIDDEN = ("asks",)


def restated_fields(ruling: Ruling) -> dict[str, str]:
    if not ruling.is_restated:
        return {}
    return {
        "heading": f"{ruling.section}{BREAK}{ruling.title}",
        "summary": f"{ruling.question}{BREAK}{ruling.body}",
        "asks": " ".join(ruling.asks),
        "aside": BREAK.join(filter(None, (ruling.dissent, ruling.note, ruling.formerly))),
    }


def imported_fields(ruling: Ruling) -> dict[str, str]:
    if ruling.original is None:
        return {}
    if ruling.is_restated:
        return {"original": ruling.original.whole}
    # Players ask for "the experience table", and no table calls itself one.
    heading = f"{ruling.title}{BREAK}{ruling.question or ''}" + (
        f"{BREAK}table" if "| ---" in ruling.body else ""
    )
    return {"heading": heading, "aside": ruling.section, "summary": ruling.original.text}


def house_fields(ruling: Ruling) -> dict[str, str]:
    if ruling.house_rule is None:
        return {}
    title = ruling.title if ruling.is_house_only else ""
    return {"house": f"{title}{BREAK}{ruling.house_rule.text}"}


def _segment(name: str, fields: Sequence[dict[str, str]], cache: Cache) -> Segment:
    numbers = [number for number, document in enumerate(fields) if document]
    documents = [fields[number] for number in numbers]
    key = digest([package_digest("indexer"), msgspec.msgpack.encode([_HIDDEN, documents])])
    postings = cache.get(name, key, Postings, lambda: fulltext.build(documents, _HIDDEN))
    return Segment(postings, numbers)


class Search:
    def __init__(self, catalog: Catalog, cache: Cache, numbering: Numbering | None = None) -> None:
        self._subjects = catalog.subjects
        self.rulings = (numbering or Numbering(catalog.rulings.values())).rulings
        # No source files its rulings by trait or by site, so such kinds go by subject.
        sections = {ruling.section_kind for ruling in self.rulings if not ruling.states_facts}
        self._unfiled = [each for each in self._subjects.values() if each.kind not in sections]
        layers = {
            "restated-index": restated_fields,
            "imported-index": imported_fields,
            "house-index": house_fields,
        }
        segments = [_segment(name, [*map(f, self.rulings)], cache) for name, f in layers.items()]
        self.index = TermIndex(segments, len(self.rulings))

    def has(self, word: str) -> bool:
        return all(self.index.strength(term, _FIELDS).any() for term in fulltext.terms(word))

    def find(self, text: str, kind: str | None = None, subject: str | None = None) -> list[Ruling]:
        """With no words to look for, every ruling that passes the filters."""
        of_kind = self._on({s.slug for s in self._unfiled if s.kind == kind})
        on_subject = self._on({subject} if subject else set())
        allowed = [
            (kind in (None, ruling.kind, ruling.section_kind) or ruling.id in of_kind)
            and (subject is None or ruling.id in on_subject)
            for ruling in self.rulings
        ]
        if not text.strip():
            return [ruling for ruling, fits in zip(self.rulings, allowed, strict=True) if fits]
        found = run_query(self.index, parse_query(text), _FIELDS, np.array(allowed, np.bool_))
        return [self.rulings[number] for number in found]

    def _on(self, slugs: set[str]) -> set[str]:
        """The ids of the rulings on these subjects, or listed under them."""
        if not slugs:
            return set()
        listed = {id_ for slug in slugs for id_ in self._subjects[slug].see_also}
        return listed | {r.id for r in self.rulings if not slugs.isdisjoint(r.subjects)}
