"""Find a game's rulings and subjects by what people call them. It needs no index."""

from functools import cached_property

from rapidfuzz import process

from compendium.errors import NotFoundError
from compendium.records import HouseRule, Ruling
from compendium.words import slugify
from kb.catalog.merging import Catalog
from kb.language.names import Names

_SUGGESTIONS = 5


class Lookup:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.rulings = catalog.rulings
        self.subjects = catalog.subjects

    @cached_property
    def names(self) -> Names:
        return Names(self.subjects.values(), self._catalog.lore.lexicon.everyday)

    @cached_property
    def _by_label(self) -> dict[str, Ruling]:
        return _by_label(self._catalog)

    def find_ruling(self, name: str) -> Ruling | None:
        """By id, or by a citation such as "Combat S23"."""
        slug = slugify(name)
        return self.rulings.get(name) or self._by_label.get(slug) or self.rulings.get(slug)

    def ruling(self, name: str) -> Ruling:
        if ruling := self.find_ruling(name):
            return ruling
        near = process.extract(
            slugify(name)[:80], self.rulings.keys(), limit=_SUGGESTIONS, score_cutoff=70
        )
        raise NotFoundError(f"There is no ruling “{name}”.", [id_ for id_, _, _ in near], name)

    def slugs_for(self, name: str) -> tuple[str, ...]:
        """A slug is literal. A name gives every subject that bears it."""
        if slugs := (name,) if name in self.subjects else self.names.named(name):
            return slugs
        near = dict.fromkeys(subject.name for subject in self.names.complete(name, _SUGGESTIONS))
        raise NotFoundError(f"Nothing is called “{name}”.", list(near), name)

    def has_place_for(self, rule: HouseRule) -> bool:
        return rule.ruling in self.rulings or all(s in self.subjects for s in rule.pair or [""])


def _by_label(catalog: Catalog) -> dict[str, Ruling]:
    """Our own labels win over the current edition's, which can be asked for with its year."""
    found = {}
    for ruling in catalog.rulings.values():
        if ruling.printed_as:
            found[slugify(f"{ruling.printed_as} {(ruling.source.edition or '')[:4]}")] = ruling
    found |= {slugify(ruling.label): ruling for ruling in catalog.rulings.values()}
    return found | {
        old: catalog.rulings[id_] for old, id_ in catalog.aliases.items() if id_ in catalog.rulings
    }
