"""How each ruling is tied to each subject, as arrays over the rulings in order."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from indexer.postings import Scores
from kb.catalog import Catalog


class Ties:
    def __init__(self, catalog: Catalog) -> None:
        self.numbers = {id_: number for number, id_ in enumerate(catalog.rulings)}
        self.ruling_on: dict[str, list[int]] = defaultdict(list)
        self.special_cases = np.zeros(len(self.numbers), np.float32)
        """The rulings filed under a card or another component."""
        self.scenario_cases = np.zeros(len(self.numbers), np.float32)
        self.overview = np.zeros(len(self.numbers), np.float32)
        components = {slug for slug, subject in catalog.subjects.items() if subject.is_component}
        scenarios = {slug for slug, s in catalog.subjects.items() if s.kind == "scenario"}
        for number, ruling in enumerate(catalog.rulings.values()):
            for slug in ruling.subjects:
                self.ruling_on[slug].append(number)
            self.special_cases[number] = not components.isdisjoint(ruling.filed_under)
            self.scenario_cases[number] = not scenarios.isdisjoint(ruling.subjects)
            self.overview[number] = ruling.is_overview

    def marking(self, numbers: Iterable[int]) -> Scores:
        marks = np.zeros(len(self.numbers), np.float32)
        marks[list(numbers)] = 1
        return marks

    def on(self, slugs: Iterable[str]) -> Scores:
        return self.marking(n for slug in slugs for n in self.ruling_on.get(slug, ()))
