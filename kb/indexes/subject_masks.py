"""How each ruling is tied to each subject, as arrays over the rulings in order."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from compendium.records import Ruling
from indexer.postings import Scores
from kb.catalog.merging import Catalog
from kb.indexes.numbering import Numbering


def is_official_text(ruling: Ruling) -> bool:
    return ruling.origin == "imported" and ruling.source.authority == "official"


class Ties:
    def __init__(self, catalog: Catalog, numbering: Numbering | None = None) -> None:
        numbering = numbering or Numbering(catalog.rulings.values())
        self.numbers = numbering.numbers
        self.ruling_on: dict[str, list[int]] = defaultdict(list)
        self.special_cases = np.zeros(len(self.numbers), np.float32)
        """The rulings filed under a card or another component."""
        self.scenario_cases = np.zeros(len(self.numbers), np.float32)
        self.background = np.zeros(len(self.numbers), np.float32)
        """Imported text that stands beside a built-in edition, and must not crowd it out."""
        self.facts = np.array([r.states_facts for r in numbering.rulings], np.float32)
        is_official = [
            r.is_restated and r.source.authority == "official" for r in numbering.rulings
        ]
        self.base_rules = np.array(is_official, np.float32) - self.facts
        is_restated = any(ruling.is_restated for ruling in catalog.rulings.values())
        self.has_official_text = any(map(is_official_text, catalog.rulings.values()))
        components = {slug for slug, subject in catalog.subjects.items() if subject.is_component}
        scenarios = {slug for slug, s in catalog.subjects.items() if s.role == "mode"}
        for number, ruling in enumerate(numbering.rulings):
            for slug in ruling.subjects:
                self.ruling_on[slug].append(number)
            self.special_cases[number] = not components.isdisjoint(ruling.filed_under)
            self.scenario_cases[number] = not scenarios.isdisjoint(ruling.subjects)
            is_extra = ruling.original is not None and not ruling.original.fingerprint
            self.background[number] = ruling.is_overview or (is_restated and is_extra)

    def is_outranked(self, ruling: Ruling) -> bool:
        """An unofficial document gives way where the game's own rulebook is imported too."""
        is_unofficial = ruling.original is not None and not ruling.original.fingerprint
        return self.has_official_text and is_unofficial and not is_official_text(ruling)

    def is_special_case(self, ruling: Ruling) -> bool:
        return bool(self.special_cases[self.numbers[ruling.id]])

    def marking(self, numbers: Iterable[int]) -> Scores:
        marks = np.zeros(len(self.numbers), np.float32)
        marks[list(numbers)] = 1
        return marks

    def on(self, slugs: Iterable[str]) -> Scores:
        return self.marking(n for slug in slugs for n in self.ruling_on.get(slug, ()))
