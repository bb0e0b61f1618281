"""What the form offers, each as labels by value. A row here is as typed, so it may be wrong."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from compendium.errors import InputError
from compendium.records import Subject
from compendium.records.facts import Element, element_name
from compendium.records.subjects import Variant
from kb.combat.cards import playable
from kb.combat.fight import Hero
from kb.combat.outcome import BlockNeeds, Needs, Way
from kb.game import Game
from mkrules.presenting.fight_address import Tree

HERO = Hero()
ELEMENTS = {element: element_name(element) for element in get_args(Element)}
RESISTANCES = {element: ELEMENTS[element] for element in ("physical", "fire", "ice")}
PHASES = {
    "setup": "Before the fight",
    "ranged": "Ranged and Siege",
    "block": "Block",
    "damage": "Damage",
    "attack": "Attack",
    "result": "Afterwards",
}


def subject(game: Game, row: Tree) -> Subject | None:
    return game.subjects.get(row.get("name", ""))


def printed(token: Subject | None, row: Tree) -> Variant:
    all_ = token.variants if token else ()
    chosen = [each for each in all_ if each.label == row.get("variant")]
    return next(iter(chosen or all_), Variant())


def names(game: Game, rows: dict[int, Tree] | None, unnamed: str) -> dict[int, str]:
    """Those that share a name are numbered."""
    plain = {
        index: found.name if (found := subject(game, row)) else row.get("name", unnamed)
        for index, row in (rows or {}).items()
    }
    counts, seen, labels = Counter(plain.values()), Counter[str](), {}
    for index, name in plain.items():
        seen[name] += 1
        number, among = (index + 1, len(plain)) if name == unnamed else (seen[name], counts[name])
        labels[index] = f"{name} {number}" if among > 1 else name
    return labels


def named(game: Game, slugs: Iterable[str]) -> dict[str, str]:
    return {slug: game.subjects[slug].name for slug in slugs}


def sites(game: Game) -> dict[str, str]:
    return named(game, game.combat.sites)


def traits(game: Game) -> dict[str, str]:
    return named(game, game.combat.traits)


def variants(token: Subject) -> dict[str, str]:
    return {each.label: each.label.capitalize() for each in token.variants if each.label}


def die_faces(game: Game, token: Subject | None) -> dict[str, str]:
    if not token or not token.facts or token.slug not in game.combat.generals:
        return {}
    return {str(face).lower(): str(face) for face, *_ in token.facts.tables[0].rows}


def has_levels(game: Game, token: Subject | None) -> bool:
    return token is not None and token.slug in game.combat.leaders


def summons(token: Variant, row: Tree) -> list[str]:
    """The pile of each Summon attack."""
    typed = [attack.get("summons") for attack in row.get("attacks", {}).values()]
    return [pile for pile in typed or [each.summons for each in token.attacks] if pile]


def pile(game: Game, colour: str) -> dict[str, str]:
    found = (each for each in _enemies(game) if any(v.pile == colour for v in each.variants))
    return named(game, sorted(enemy.slug for enemy in found))


def is_slowed_by_move(game: Game, need: Needs, row: Tree) -> bool:
    traits = list(need.traits)
    for drawn in row.get("summoned", {}).values():
        traits += monster.traits if (monster := subject(game, drawn)) else drawn.get("traits", ())
    return "cumbersome" in traits


def defends(game: Game, row: Tree) -> bool:
    return bool(row.get("defend") or printed(subject(game, row), row).defend)


def numbered(attacks: Sequence[BlockNeeds]) -> dict[int, str]:
    return {index: f"{index + 1}. {attack.name}" for index, attack in enumerate(attacks)}


def ways_for(game: Game, card: str, phase: str | None) -> list[Way]:
    """The ways that give points in a phase. Without a phase, those played for their effect."""
    try:
        ways = playable(game, card)
    except InputError:
        return []
    if phase is None:
        return [way for way in ways if way.gives is None or way.affects_enemies]
    gives = "block" if phase == "block" else "attack"
    ways = tuple(way for way in ways if way.gives == gives or way.adds_element)
    return sorted(ways, key=lambda way: phase == "ranged" and way.type == "melee")


def way_of(ways: Sequence[Way], row: Tree) -> Way | None:
    of_ability = (way for way in ways if way.ability == row.get("ability", 0))
    return next((way for way in of_ability if row.get("play") in (None, way.play)), None)


def affects_one_attack(game: Game, way: Way) -> bool:
    facts = game.subjects[way.card].facts
    if not facts or way.play is None:
        return False
    changes = facts.abilities[way.ability].plays[way.play].changes
    return any(change.does in ("weakens-attack", "cancels-attack") for change in changes)


def way_key(way: Way) -> str:
    return f"{way.ability}.{'' if way.play is None else way.play}"


def way_labels(ways: Sequence[Way]) -> dict[str, str]:
    return {way_key(way): way.label for way in ways}


def _enemies(game: Game) -> list[Subject]:
    return [each for each in game.subjects.values() if each.role == "opponent"]
