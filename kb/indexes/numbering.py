"""The one table of rulings and their places, which every array over the rulings follows."""

from collections.abc import Iterable

from compendium.records import Ruling


class Numbering:
    def __init__(self, rulings: Iterable[Ruling]) -> None:
        self.rulings = list(rulings)
        self.numbers = {ruling.id: number for number, ruling in enumerate(self.rulings)}
