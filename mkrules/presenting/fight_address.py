"""A fight as a query string, such as `enemy0=orc&block0.enemy=0&block0.with0=3`.

A key is the path to a field of `Fight`. An item of a list of records carries its index, a list of
plain values repeats its key, and a record's leading name, value or card needs no field name.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

import msgspec
from msgspec import inspect

from compendium import limits
from compendium.errors import InputError, TooLargeError
from kb.combat.fight import Fight
from kb.combat.reading import read_fight

Tree = dict[str, Any]
"""A fight as it was typed, not yet checked. A list of records is a dict, by index."""

_SINGULAR = {
    "enemies": "enemy",
    "units": "unit",
    "blocks": "block",
    "attacks": "attack",
    "effects": "effect",
    "defends": "defence",
}
_LEADING = ("name", "value", "card")
_PART = re.compile(r"([a-z_]+)([0-9]{1,4})?")
_DEEPEST = 4


class _Field(NamedTuple):
    name: str
    is_list: bool
    type: inspect.Type


def query_of(fight: Fight) -> str:
    return urlencode(list(_pairs(msgspec.to_builtins(fight), Fight, "")))


def fight_of(query: str) -> Fight:
    return read_fight(plain(tree_of(parse_qsl(query, keep_blank_values=True))))


def tree_of(
    pairs: Iterable[tuple[str, str]], note: Callable[[InputError], None] | None = None
) -> Tree:
    """Keys that start with no field of a fight are someone else's, and are passed over.

    With `note`, a mistyped key is handed to it, and the rest are still read.
    """
    tree: Tree = {}
    for count, (key, text) in enumerate(pairs):
        if count > limits.FIGHT_PARTS:
            raise TooLargeError(f"{key}: A fight may hold {limits.FIGHT_PARTS} values.")
        if (first := _PART.match(key)) and first[1] in _fields(Fight):
            try:
                put(tree, key, text.strip())
            except InputError as error:
                if not note:
                    raise
                note(error)
    for name, rows in tree.items():
        if is_list(rows) and len(rows) > limits.FIGHT_ENTRIES:
            raise TooLargeError(f"{name}: There are too many for one fight.")
    return tree


def put(tree: Tree, key: str, text: str) -> Tree:
    """Sets a field, or adds to a list. Returns the record that holds it."""
    node, parts = tree, key.split(".")
    record: type = Fight
    for depth, part in enumerate(parts, 1):
        found = _PART.fullmatch(part)
        field = _fields(record).get(found[1]) if found else None
        if not found or not field or depth > _DEEPEST:
            break
        if isinstance(field.type, inspect.StructType):
            record, node = field.type.cls, node.setdefault(field.name, {})
            if field.is_list:
                node = node.setdefault(int(found[2] or 0), {})
            if depth == len(parts):
                return put(tree, f"{key}.{next(iter(_fields(record)))}", text) if text else node
        elif depth == len(parts):
            if text:
                value = _typed(text, field.type)
                node[field.name] = [*node.get(field.name, ()), value] if field.is_list else value
            return node
        else:
            break
    raise InputError(f"{key[:80]}: There is no such field.")


def plain(tree: Tree) -> Tree:
    """As `read_fight` takes it."""
    lists = {name: value for name, value in tree.items() if is_list(value)}
    return tree | {name: [plain(v[i]) for i in sorted(v)] for name, v in lists.items()}


def key_of(owner: str, name: str, index: int | None = None) -> str:
    """The key of a field of the record at `owner`, or with `index`, of an item in that field."""
    part = name if index is None else f"{_SINGULAR.get(name, name)}{index}"
    return f"{owner}.{part}".lstrip(".")


def is_list(value: object) -> bool:
    return isinstance(value, dict) and any(isinstance(key, int) for key in value)


def _typed(text: str, kind: inspect.Type) -> object:
    """What cannot be converted stays text, for `read_fight` to refuse and the form to show."""
    with suppress(ValueError):
        if isinstance(kind, inspect.IntType):
            return int(text)
        if isinstance(kind, inspect.BoolType):
            return msgspec.convert(text, bool, strict=False)
    return text


def _pairs(data: Tree, record: type, owner: str) -> Iterator[tuple[str, object]]:
    for place, field in enumerate(_fields(record).values()):
        if field.name not in data:
            continue
        for index, value in enumerate(data[field.name] if field.is_list else [data[field.name]]):
            if isinstance(field.type, inspect.StructType):
                key = key_of(owner, field.name, index if field.is_list else None)
                is_blank = field.is_list and not value
                yield from [(key, "")] if is_blank else _pairs(value, field.type.cls, key)
            else:
                is_leading = place == 0 and field.name in _LEADING
                key = owner if is_leading else key_of(owner, field.name)
                yield key, int(value) if isinstance(value, bool) else value


@cache
def _fields(record: type) -> dict[str, _Field]:
    """By the name that each has in a key."""
    info, fields = inspect.type_info(record), {}
    assert isinstance(info, inspect.StructType)
    for field in info.fields:
        name, kind = field.encode_name, _not_none(field.type)
        item = kind.item_type if isinstance(kind, inspect.VarTupleType) else kind
        is_indexed = item is not kind and isinstance(item, inspect.StructType)
        part = _SINGULAR.get(name, name) if is_indexed else name
        fields[part] = _Field(name, item is not kind, item)
    return fields


def _not_none(kind: inspect.Type) -> inspect.Type:
    if isinstance(kind, inspect.UnionType):
        return next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return kind
