"""Lay a table's house rules over a game's rulings."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from compendium.records import HouseRule, Ruling, Source
from compendium.words import words
from kb.catalog.merging import Catalog

HOUSE = Source("house", "House rules")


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
    # The table's own words are neither typos nor signs of a question about something else.
    vocabulary = Counter(catalog.vocabulary)
    vocabulary.update(word for rule in rules for word in words(rule.text))
    return replace(catalog, rulings=rulings, vocabulary=dict(vocabulary))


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
