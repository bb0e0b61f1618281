"""Which ruling or pair a house rule means, where it has a label, a former id or names."""

from collections.abc import Sequence

from msgspec.structs import replace

from compendium.records import HouseRule
from kb.lookup import Lookup


def placed(rules: Sequence[HouseRule], lookup: Lookup) -> tuple[list[HouseRule], list[str]]:
    """The rules in their order, on ids and slugs, and a message for each that repeats another.

    A rule that means nothing here, or what another has taken, stays as it was typed.
    """
    taken = {rule.target: rule for rule in rules}
    found, repeats = [], []
    for rule in rules:
        meant = rule if lookup.has_place_for(rule) else _meant(rule, lookup)
        first = taken.setdefault(meant.target, rule)
        found.append(meant if first.target == rule.target else rule)
        if first.target != rule.target:
            repeats.append(
                f"The house rule on “{rule.target}” in line {rule.line} is not applied: "
                f"line {first.line} already rules on this."
            )
    return found, repeats


def _meant(rule: HouseRule, lookup: Lookup) -> HouseRule:
    if rule.ruling and (ruling := lookup.find_ruling(rule.ruling)):
        return replace(rule, ruling=ruling.id)
    names = [name.strip() for name in rule.pair or rule.target.split("+")]
    slugs = [(name,) if name in lookup.subjects else lookup.names.named(name) for name in names]
    match sorted(slugs):
        case [(one,), (other,)] if one != other:
            return replace(rule, ruling=None, pair=(one, other))
    return rule
