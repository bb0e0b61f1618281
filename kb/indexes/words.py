"""Plain full-text search over a game's rulings."""

from collections.abc import Sequence

import msgspec
import numpy as np

from compendium.records import Ruling
from indexer import fulltext
from indexer.postings import Postings, Segment, TermIndex
from indexer.query import parse_query, run_query
from kb.catalog.merging import Catalog
from kb.indexes.numbering import Numbering
from kb.storage.cache import Cache, digest, package_digest

_FIELDS = {"heading": 2.0, "summary": 1.5, "asks": 0.3, "aside": 0.5, "original": 1.0, "house": 3.0}


def restated_fields(ruling: Ruling) -> dict[str, str]:
    if not ruling.is_restated:
        return {}
    return {
        "heading": f"{ruling.section}: {ruling.title}",
        "summary": f"{ruling.question} {ruling.body}",
        "asks": " ".join(ruling.asks),
        "aside": f"{ruling.dissent or ''} {ruling.note or ''} {ruling.formerly or ''}",
    }


def imported_fields(ruling: Ruling) -> dict[str, str]:
    if ruling.original is None:
        return {}
    if ruling.is_restated:
        return {"original": ruling.original.whole}
    # Players ask for "the experience table", and no table calls itself one.
    heading = f"{ruling.title} {ruling.question or ''}" + (
        " table" if "| ---" in ruling.body else ""
    )
    return {"heading": heading, "aside": ruling.section, "summary": ruling.original.text}


def house_fields(ruling: Ruling) -> dict[str, str]:
    if ruling.house_rule is None:
        return {}
    title = ruling.title if ruling.is_house_only else ""
    return {"house": f"{title} {ruling.house_rule.text}"}


def _segment(name: str, fields: Sequence[dict[str, str]], cache: Cache) -> Segment:
    numbers = [number for number, document in enumerate(fields) if document]
    documents = [fields[number] for number in numbers]
    key = digest([package_digest("indexer"), msgspec.msgpack.encode(documents)])
    return Segment(cache.get(name, key, Postings, lambda: fulltext.build(documents)), numbers)


class Search:
    def __init__(self, catalog: Catalog, cache: Cache, numbering: Numbering | None = None) -> None:
        self._subjects = catalog.subjects
        self.rulings = (numbering or Numbering(catalog.rulings.values())).rulings
        layers = {
            "restated-index": restated_fields,
            "imported-index": imported_fields,
            "house-index": house_fields,
        }
        segments = [_segment(name, [*map(f, self.rulings)], cache) for name, f in layers.items()]
        self.index = TermIndex(segments, len(self.rulings))

    def find(self, text: str, kind: str | None = None, subject: str | None = None) -> list[Ruling]:
        """With no words to look for, every ruling that passes the filters."""
        listed = self._subjects[subject].see_also if subject else ()
        allowed = [
            kind in (None, ruling.kind, ruling.section_kind)
            and (subject is None or subject in ruling.subjects or ruling.id in listed)
            for ruling in self.rulings
        ]
        if not text.strip():
            return [ruling for ruling, fits in zip(self.rulings, allowed, strict=True) if fits]
        found = run_query(self.index, parse_query(text), _FIELDS, np.array(allowed, np.bool_))
        return [self.rulings[number] for number in found]
