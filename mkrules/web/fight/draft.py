"""The form's fight. Unlike a `Fight`, it has blank rows to fill in, and keeps what is mistyped."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from compendium.errors import InputError
from kb.combat.outcome import Needs
from mkrules.presenting.fight_address import Tree, is_list, key_of

_SETTING = ("enemies", "hero", "site", "wall")
_FILLED_BY = {
    "with": ("value", "card"),
    "ranged": ("with",),
    "blocks": ("with", "move"),
    "damage": ("units",),
    "attacks": ("with", "value", "summons"),
    "defends": ("protects",),
    "summoned": ("name", "armor", "attacks"),
}
_PLACE = re.compile(r"([a-z_]+)(?:\[(\d+)\])?")


class Problem(NamedTuple):
    key: str
    """Of the form's field."""
    message: str
    suggestions: Sequence[str] = ()


def entered(draft: Tree) -> Tree:
    """Without the rows that were left blank. The rest keep their indexes."""
    result = {name: value for name, value in draft.items() if not is_list(value)}
    for name in draft.keys() - result.keys():
        rows = {index: entered(row) for index, row in draft[name].items()}
        if kept := {index: row for index, row in rows.items() if _is_filled(name, row)}:
            result[name] = kept
    return result


def setting(draft: Tree) -> Tree:
    """All that decides what is needed."""
    return {name: value for name, value in entered(draft).items() if name in _SETTING}


def add_blank_rows(draft: Tree, needs: Sequence[Needs]) -> None:
    """One attack in each phase, and a Block and an assignment for each attack of each enemy."""
    open_to_attack = [place for place, need in enumerate(needs) if need.armor] or [0]
    for name in ("ranged", "attacks"):
        strikes = draft.setdefault(name, {0: {"targets": [0]}})
        for strike in strikes.values():
            if needs and "with" not in entered(strike):
                aimed = strike.get("targets", [])
                if aimed and not set(aimed) & set(open_to_attack):
                    strike["targets"] = open_to_attack[:1]
    for name in ("blocks", "damage") if needs else ():
        rows = [row for row in draft.get(name, {}).values() if _is_filled(name, entered(row))]
        blank = {_slot(row): row for row in draft.get(name, {}).values()}
        ordered = []
        for enemy, need in enumerate(needs):
            for attack in range(len(need.blocks)):
                slot = (enemy, attack)
                found = [row for row in rows if _slot(row) == slot]
                ordered += found or [blank.get(slot, {"enemy": enemy, "attack": attack})]
        draft[name] = dict(enumerate(ordered + [row for row in rows if row not in ordered]))
        if not draft[name]:
            del draft[name]
    for name in ("ranged", "blocks", "attacks"):
        for row in draft.get(name, {}).values():
            row.setdefault("with", {0: {}})


def problem_of(error: InputError, checked: Tree) -> Problem:
    """Finds the field that a refusal of `checked` names, and words it as the form does."""
    path, _, cause = error.message.partition(": ")
    key, names, record = "", [], checked
    for part in path.split("."):
        if not cause or not (found := _PLACE.fullmatch(part)):
            return Problem("", error.message)
        name, value, index = found[1], record.get(found[1], {}), None
        if found[2] and is_list(value):
            index = sorted(value)[int(found[2])]
            value = value[index]
        key, record = key_of(key, name, index), value if isinstance(value, dict) else {}
        word = "points" if name == "with" else key.rpartition(".")[2].rstrip("0123456789")
        names.append(word.replace("_", " ") + ("" if index is None else f" {index + 1}"))
    if cause.startswith("Expected `int"):
        cause = "It must be a whole number."
    unsaid = [each for each in error.suggestions if each not in cause]
    near = f" Did you mean {' or '.join(unsaid)}?" if unsaid else ""
    return Problem(key, f"{', '.join(names).capitalize()}: {cause}{near}")


def _is_filled(name: str, row: Tree) -> bool:
    return name not in _FILLED_BY or any(row.get(field) for field in _FILLED_BY[name])


def _slot(row: Tree) -> tuple[object, object]:
    return row.get("enemy"), row.get("attack", 0)
