"""A game's house rules: kept on disk, and laid over its rulings."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from compendium.errors import ConflictError, InputError
from compendium.files.decoding import decode
from compendium.house_rules.format import EMPTY, read_house_rules
from compendium.house_rules.splicing import with_rules
from compendium.records import HouseRule, Ruling, Source
from kb.catalog.merging import Catalog
from kb.storage.atomic import editing, read_stored, stamp, write_atomically

HOUSE = Source("house", "House rules")


class HouseStore:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "house-rules.yaml"

    def stamp(self) -> object:
        return stamp(self.path)

    def text(self) -> str:
        data = read_stored(self.path) if self.stamp() else b""
        try:
            return decode(data) if data.strip() else EMPTY
        except InputError as error:
            raise InputError(f"{self.path}, line 1: {error.message}") from error

    def rules(self) -> list[HouseRule]:
        return read_house_rules(self.text(), str(self.path))

    def change(self, changes: Mapping[str, HouseRule | None], expected: Mapping[str, str]) -> None:
        """Set or remove rules by target. `expected` has the texts that the editor last saw."""
        with editing(self.path.parent):
            text = self.text()
            try:
                current = {
                    rule.target: rule.text for rule in read_house_rules(text, str(self.path))
                }
            except InputError as error:
                raise ConflictError(f"Mend the file first. {error.message}") from error
            for target, seen in expected.items():
                if current.get(target, "").split() != seen.split():
                    now = (
                        f"It now reads: “{current[target]}”" if target in current else "It is gone."
                    )
                    raise ConflictError(f"Someone has changed this house rule meanwhile. {now}")
            write_atomically(self.path, with_rules(text, changes).encode())


def with_house_rules(catalog: Catalog, rules: Sequence[HouseRule]) -> Catalog:
    """A rule on one entry shows on its repeats too. A rule on a pair is a ruling of its own."""
    rulings = dict(catalog.rulings)
    for rule in rules:
        if rule.pair and all(slug in catalog.subjects for slug in rule.pair):
            ruling = _pair_ruling(rule, catalog)
            rulings[ruling.id] = ruling
        elif rule.ruling in catalog.rulings:
            repeats = catalog.rulings[rule.ruling].same_rule
            for id_ in (rule.ruling, *(id_ for id_ in repeats if not rulings[id_].house_rule)):
                rulings[id_] = replace(rulings[id_], house_rule=rule)
    return replace(catalog, rulings=rulings)


def _pair_ruling(rule: HouseRule, catalog: Catalog) -> Ruling:
    pair = tuple(sorted(rule.pair or ()))
    title = " + ".join(catalog.subjects[slug].name for slug in pair)
    return Ruling(
        id=f"{HOUSE.slug}-{'--'.join(pair)}",
        label=f"House rule: {title}",
        section=HOUSE.name,
        kind="note",
        source=HOUSE,
        title=title,
        filed_under=pair[:1],
        subjects=pair,
        house_rule=rule,
    )
