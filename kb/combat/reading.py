"""Plain data in, a fight out. Every refusal names the field."""

import re
from collections.abc import Collection, Sequence

import msgspec
from rapidfuzz import process

from compendium import limits
from compendium.errors import InputError, NotFoundError, TooLargeError
from compendium.records import Subject
from compendium.words import slugify
from kb.combat.board import Board
from kb.combat.fight import Block, Damage, Effect, Fight, Strike
from kb.game import Game

_MOST = {"enemies": limits.FIGHT_ENEMIES, "units": limits.FIGHT_UNITS}
_SUGGESTIONS = 5
_DEEPEST = 8
_LONGEST_NAME = 100


def read_fight(data: object) -> Fight:
    """Checks shape and size. Names and indexes are checked by `referee` and `needs`."""
    _check_size(data)
    try:
        return msgspec.convert(data, Fight)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
        field = place.strip(".`")
        if named := re.search(r"(unknown|missing required) field `(.*)`", cause, re.DOTALL):
            field = f"{field}.{named[2][:_LONGEST_NAME]}".lstrip(".")
            cause = "There is no such field" if named[1] == "unknown" else "It is needed"
        raise InputError(f"{field or 'The fight'}: {cause}.") from None


def _check_size(data: object) -> None:
    waiting: list[tuple[str, object, int]] = [("", data, 0)]
    for field, value, depth in waiting:
        if isinstance(value, (dict, list, tuple)):
            most = _MOST.get(field, limits.FIGHT_ENTRIES)
            if len(value) > most:
                raise TooLargeError(f"{field or 'The fight'}: The limit is {most} items.")
            if depth > _DEEPEST:
                raise TooLargeError(f"{field}: It is nested too deeply.")
            if isinstance(value, dict):
                waiting += ((f"{field}.{k}".lstrip("."), v, depth + 1) for k, v in value.items())
            else:
                waiting += ((f"{field}[{i}]", v, depth + 1) for i, v in enumerate(value))
            if len(waiting) > limits.FIGHT_PARTS:
                raise TooLargeError(f"{field}: A fight may hold {limits.FIGHT_PARTS} values.")
        elif isinstance(value, int) and value < 0:
            raise InputError(f"{field}: It cannot be negative.")
        elif isinstance(value, int) and value > limits.FIGHT_VALUE:
            raise TooLargeError(f"{field}: The limit is {limits.FIGHT_VALUE}.")
        elif isinstance(value, str) and len(value) > _LONGEST_NAME:
            raise TooLargeError(f"{field}: The limit is {_LONGEST_NAME} characters.")


def at_least_one(value: int | None, field: str) -> None:
    if value is not None and value < 1:
        raise InputError(f"{field}: It must be at least 1.")


def check_index(index: int, count: int, field: str) -> None:
    if not 0 <= index < count:
        allowed = f"It runs from 0 to {count - 1}" if count else "There is none to point at"
        raise InputError(f"{field}: {index} is out of range. {allowed}.")


def subject_named(game: Game, name: str, roles: Collection[str], field: str, noun: str) -> Subject:
    """A slug or a name. The role tells an enemy from the Unit that shares its name."""
    if (subject := game.subjects.get(name)) and subject.role in roles:
        return subject
    for slug in game.names.named(name):
        if game.subjects[slug].role in roles:
            return game.subjects[slug]
    slugs = [slug for slug, subject in game.subjects.items() if subject.role in roles]
    near = process.extract(slugify(name), slugs, limit=_SUGGESTIONS, score_cutoff=70)
    raise NotFoundError(f"{field}: There is no {noun} “{name}”.", [n for n, _, _ in near], name)


def check_indexes(board: Board) -> None:
    fight, foes = board.fight, board.foes
    aimed: dict[str, Sequence[Strike | Effect]] = {
        "ranged": fight.ranged,
        "attacks": fight.attacks,
        "effects": fight.effects,
    }
    for name, entries in aimed.items():
        for place, entry in enumerate(entries):
            if not entry.targets and name != "effects":
                raise InputError(f"{name}[{place}].targets: An attack needs a target.")
            for each, target in enumerate(entry.targets):
                check_index(target, len(foes), f"{name}[{place}].targets[{each}]")
    for place, effect in enumerate(fight.effects):
        for target in effect.targets if effect.attack else ():
            check_index(effect.attack, len(foes[target].blows), f"effects[{place}].attack")
    _check_attacks(board, fight.blocks, "blocks")
    _check_attacks(board, fight.damage, "damage")
    for place, damage in enumerate(fight.damage):
        for each, unit in enumerate(damage.units):
            check_index(unit, len(fight.units), f"damage[{place}].units[{each}]")
    for place, defence in enumerate(fight.defends):
        check_index(defence.enemy, len(foes), f"defends[{place}].enemy")
        check_index(defence.protects, len(foes), f"defends[{place}].protects")
        if not foes[defence.enemy].defend:
            raise InputError(f"defends[{place}].enemy: {foes[defence.enemy].name} has no Defend.")


def _check_attacks(board: Board, entries: Sequence[Block | Damage], name: str) -> None:
    seen: dict[tuple[int, int], int] = {}
    for place, entry in enumerate(entries):
        check_index(entry.enemy, len(board.foes), f"{name}[{place}].enemy")
        check_index(entry.attack, len(board.foes[entry.enemy].blows), f"{name}[{place}].attack")
        if (first := seen.setdefault((entry.enemy, entry.attack), place)) != place:
            raise InputError(f"{name}[{place}]: {name}[{first}] is for the same attack.")
