"""Plain data in, a fight out. Every refusal names the field."""

import re

import msgspec

from compendium import limits
from compendium.errors import InputError, TooLargeError
from kb.combat.fight import Fight

_MOST = {"enemies": limits.FIGHT_ENEMIES, "units": limits.FIGHT_UNITS}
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
        if isinstance(value, dict | list | tuple):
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
