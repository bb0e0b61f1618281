"""Change rules in a house-rules file, and leave the rest of the text, comments too, as it is."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from compendium.errors import InputError
from compendium.house_rules.format import FORMAT, KEY, read_house_rules
from compendium.records import HouseRule

_EMPTY_LIST = re.compile(rf"^({KEY}:) *\[ *\]", re.M)


def with_rules(text: str, changes: Mapping[str, HouseRule | None], name: str = KEY) -> str:
    """A sound file with the rule on each target set, or with None removed."""
    stored = {rule.target: rule for rule in read_house_rules(text, name)}
    wanted = _without_lines(filter(None, {**stored, **changes}.values()))
    spliced = _spliced(_EMPTY_LIST.sub(r"\1", text), stored, changes)
    with suppress(InputError):
        if _without_lines(read_house_rules(spliced, name)) == wanted:
            return spliced
    # A layout that cannot be spliced, such as a list on one line, is written afresh.
    comments = "".join(f"{line}\n" for line in text.split("\n") if line.startswith("#"))
    fresh = f"{comments}format: {FORMAT}\n{KEY}:\n" + "".join(map(_entry, wanted))
    # A file that has grown past a limit is refused now, since it would never open again.
    read_house_rules(fresh, name)
    return fresh


def _without_lines(rules: Iterable[HouseRule]) -> list[HouseRule]:
    return [replace(rule, line=0) for rule in rules]


def _spliced(
    text: str, stored: Mapping[str, HouseRule], changes: Mapping[str, HouseRule | None]
) -> str:
    lines = [f"{line}\n" for line in text.rstrip("\n").split("\n")]
    starts = [rule.line - 1 for rule in stored.values()]
    indent = _indent(lines[starts[0]]) if starts else 0

    def written(rule: HouseRule | None) -> list[str]:
        return [textwrap.indent(_entry(rule), " " * indent)] if rule else []

    spans = list(zip(stored, pairwise([*starts, len(lines)]), strict=True))
    # From the end, so that no change moves the lines of the next.
    for target, (start, end) in reversed(spans):
        if target in changes:
            # A comment that is not inside the entry belongs to the next.
            while not lines[end - 1].strip() or (
                lines[end - 1].lstrip().startswith("#") and _indent(lines[end - 1]) <= indent + 2
            ):
                end -= 1
            lines[start:end] = written(changes[target])
    for target, rule in changes.items():
        if target not in stored:
            lines += written(rule)
    return "".join(lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _entry(rule: HouseRule) -> str:
    fields: dict[str, Any] = msgspec.to_builtins(replace(rule, line=0))
    fields = {key: fields[key] for key in ("ruling", "pair") if key in fields} | fields
    return yaml.safe_dump(
        [fields | {"date": rule.date}], sort_keys=False, allow_unicode=True, width=96
    )
