"""What the form asks for beyond its fields: `pick.KEY=name`, `way.KEY=0.1` and `remove=KEY`."""

from compendium.errors import InputError, NotFoundError
from compendium.records import Subject
from kb.game import Game
from mkrules.presenting.fight_address import Tree, is_list, put
from mkrules.web.fight.choices import ways_for

ROLES = {"enemy": ("opponent",), "unit": ("ally",), "card": ("piece", "ally")}
_SUGGESTIONS = 5
_POOLS = ("ranged", "block", "attack")
_LISTS = ("ranged", "blocks", "damage", "attacks", "effects", "defends")
_REFERENCES = {"enemies": ("enemy", "protects", "targets"), "units": ("units",)}


def choose_way(draft: Tree, key: str, way: str) -> None:
    ability, _, play = way.partition(".")
    put(draft, f"{key}.ability", ability)
    put(draft, f"{key}.play", play)


def pick(game: Game, draft: Tree, key: str, name: str) -> None:
    """Adds the enemy, Unit or card of that name."""
    owner = key.partition(".")[0]
    section = owner.rstrip("0123456789")
    subject = _named(game, name, section if section in ROLES else "card")
    if section in ROLES:
        record = put(draft, key, subject.slug)
        if len(subject.variants) > 1:
            record["variant"] = subject.variants[0].label
        return
    ways = ways_for(game, subject.slug, section if section in _POOLS else None)
    targets = [0]
    if not ways and section in _POOLS:
        # A card that gives no points here may still do something to the enemy.
        against = put(draft, owner, "")
        targets = against.get("targets", [against.get("enemy", 0)])[:1]
        key, ways = f"effect{len(draft.get('effects', ()))}", ways_for(game, subject.slug, None)
    if not ways:
        raise InputError(f"{subject.name} gives nothing here. Type its points as a number.")
    record = put(draft, f"{key}.card", subject.slug)
    record |= {"ability": ways[0].ability, "play": ways[0].play}
    if key.startswith("effect"):
        record["targets"] = targets
        return
    for row in put(draft, owner, "").get("with", {}).values():
        if not row:
            row["removed"] = True


def remove(draft: Tree, key: str) -> None:
    """Only marks the row, so that the other keys of the same request still hold."""
    if not key[-1:].isdigit():
        raise InputError(f"remove: “{key[:80]}” is not a row of the form.")
    put(draft, key, "")["removed"] = True


def tidied(draft: Tree) -> Tree:
    """Drops what was removed, and renumbers the rest and whatever points at it."""
    for name, fields in _REFERENCES.items():
        gone = [index for index, each in draft.get(name, {}).items() if "removed" in each]
        for entry in (each for part in _LISTS for each in draft.get(part, {}).values()):
            for field in fields:
                if gone and field in entry:
                    _repoint(entry, field, gone)
    return _renumbered(draft)


def _repoint(entry: Tree, field: str, gone: list[int]) -> None:
    is_one = not isinstance(entry[field], list)
    left = [
        index - sum(other < index for other in gone)
        for index in ([entry[field]] if is_one else entry[field])
        if isinstance(index, int) and index not in gone
    ]
    if left:
        entry[field] = left[0] if is_one else left
    else:
        entry["removed"] = True


def _renumbered(record: Tree) -> Tree:
    lists = {
        name: [_renumbered(items[i]) for i in sorted(items) if "removed" not in items[i]]
        for name, items in record.items()
        if is_list(items)
    }
    others = {name: value for name, value in record.items() if name not in lists}
    return others | {name: dict(enumerate(items)) for name, items in lists.items() if items}


def _named(game: Game, name: str, kind: str) -> Subject:
    roles = ROLES[kind]
    exact = [game.subjects[slug] for slug in game.names.named(name)]
    if found := [subject for subject in exact if subject.role in roles]:
        return found[0]
    near = game.names.complete(name, _SUGGESTIONS, roles)
    if len(near) == 1 and name.lower() in near[0].name.lower():
        return near[0]
    raise NotFoundError(f"No {kind} is called “{name}”.", [subject.name for subject in near])
