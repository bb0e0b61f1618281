"""Record, change and remove house rules, and take over another table's."""

from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from compendium.errors import InputError, NotFoundError
from compendium.house_rules.format import read_house_rules, tidy_text
from compendium.records import HouseRule
from kb.house_targets import placed
from kb.library import Library
from kb.lookup import Lookup

_SAME_ENTRY = 0.7


def set_house_rule(
    library: Library, game: str, target: str, text: str, replaces: str | None = None
) -> HouseRule:
    """`target` is a ruling or "X + Y". With `replaces`, an edit made meanwhile is not lost."""
    lookup = library.lookup(game)
    entry = rule = replace(_blank_rule(lookup, target), text=tidy_text(text))
    with suppress(InputError):  # The store refuses a broken file, and says what to do.
        if typed := _stored(library, game, lookup).get(rule.target):
            entry = replace(rule, ruling=typed.ruling, pair=typed.pair)
    expected = {} if replaces is None else {entry.target: replaces}
    library.house(game).change({entry.target: entry}, expected)
    library.refresh(game)
    return rule


def remove_house_rule(
    library: Library, game: str, target: str, replaces: str | None = None
) -> None:
    """With `replaces`, the caller saw a rule there, so one that has gone since is no error."""
    if rule := house_rule_on(library, game, target):
        expected = {} if replaces is None else {rule.target: replaces}
        library.house(game).change({rule.target: None}, expected)
        library.refresh(game)
    elif not replaces:
        raise NotFoundError(f"There is no house rule on “{target}”.")


def house_rule_on(library: Library, game: str, target: str) -> HouseRule | None:
    """The rule that an edit of `target` would change. It may be filed under a repeat of it."""
    loaded = library.lookup(game)
    stored = _stored(library, game, loaded)
    # A rule whose ruling has gone is still found, by its stored target.
    return stored.get(target) or stored.get(_blank_rule(loaded, target).target)


def _stored(library: Library, game: str, lookup: Lookup) -> dict[str, HouseRule]:
    """The file's entries, both by what they mean and by what was typed."""
    rules = library.house(game).rules()
    meant = {each.target: rule for each, rule in zip(placed(rules, lookup)[0], rules, strict=True)}
    return meant | {rule.target: rule for rule in rules}


def adopt_house_rules(library: Library, game: str, text: str, file_name: str) -> list[str]:
    """Where both tables have a rule, ours stays. Returns what happened, as lines."""
    loaded, store = library.lookup(game), library.house(game)
    ours = _stored(library, game, loaded)
    theirs, _ = placed([_as_ours(loaded, r) for r in read_house_rules(text, file_name)], loaded)
    new = {rule.target: rule for rule in theirs if rule.target not in ours}
    if new:
        store.change(new, expected=dict.fromkeys(new, ""))
    lines = [f"Added {len(new)} of {len(theirs)} house rules."]
    lines += [
        f"Kept ours on {rule.target}. Theirs reads: {rule.text}"
        for rule in theirs
        if rule.target in ours and ours[rule.target].text != rule.text
    ]
    unplaced = [target for target, rule in new.items() if not loaded.has_place_for(rule)]
    library.refresh(game)
    return lines + [
        f"The rule on {target} is kept, but matches nothing here." for target in unplaced
    ]


def _as_ours(game: Lookup, rule: HouseRule) -> HouseRule:
    """Another table may know an added entry under another id, so it is found by its content."""
    rule = replace(rule, text=tidy_text(rule.text))
    if not rule.fingerprint or not rule.ruling:
        return rule
    from compendium.editions.fingerprints import likeness  # NumPy would slow every edit.

    alike = [
        (likeness(rule.fingerprint, ruling.original.fingerprint), ruling.id)
        for ruling in game.rulings.values()
        if ruling.original and ruling.original.fingerprint
    ]
    share, id_ = max(alike, default=(0, ""))
    if share >= _SAME_ENTRY:
        return replace(rule, ruling=id_)
    return replace(rule, ruling=f"{rule.ruling}-of-another-table")


def _blank_rule(game: Lookup, target: str) -> HouseRule:
    if "+" not in target:
        ruling = game.ruling(target.strip())
        mark = ruling.original.fingerprint if ruling.original and not ruling.is_restated else ""
        known = ruling.house_rule or HouseRule(
            "", date.today(), ruling.id, fingerprint=mark or None
        )
        return replace(known, date=date.today(), line=0)
    slugs = sorted({_one_subject(game, name.strip()) for name in target.split("+", 1)})
    if len(slugs) != 2:
        raise InputError("A house rule is on one ruling, or on two different subjects: “X + Y”.")
    return HouseRule("", date.today(), pair=(slugs[0], slugs[1]))


def _one_subject(game: Lookup, name: str) -> str:
    first, *others = slugs = game.slugs_for(name)
    if others:
        names = [game.names.exact_name(game.subjects[slug]) for slug in slugs]
        raise InputError(f"Several things are called “{name}”.", names)
    return first
