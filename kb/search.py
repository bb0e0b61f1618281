"""Plain full-text search over a game's rulings."""

import msgspec
import numpy as np

from compendium.records import Ruling
from indexer import fulltext
from indexer.postings import Postings, TermIndex
from indexer.query import parse_query, run_query
from kb.cache import Cache, digest, package_digest
from kb.catalog import Catalog

_FIELDS = {"heading": 2.0, "original": 1.0}


def fields_of(ruling: Ruling) -> dict[str, str]:
    return {
        "heading": f"{ruling.section}: {ruling.title}",
        "original": ruling.original.text if ruling.original else "",
    }


def passage_of(ruling: Ruling, query: str) -> list[fulltext.Run]:
    text = ruling.original.text if ruling.original else ""
    plain = " ".join(text.replace("*", "").replace("~~", "").split())
    return fulltext.passage(plain, parse_query(query).terms)


class Search:
    def __init__(self, catalog: Catalog, cache: Cache) -> None:
        self._subjects = catalog.subjects
        self.rulings = list(catalog.rulings.values())
        documents = [fields_of(ruling) for ruling in self.rulings]
        key = digest([package_digest("indexer"), msgspec.msgpack.encode(documents)])
        self.index = TermIndex(cache.get("index", key, Postings, lambda: fulltext.build(documents)))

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
