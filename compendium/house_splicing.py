"""Change one rule in a house-rules file, and leave the rest of the text, comments too, as it is."""

import re
import textwrap
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from compendium.errors import InputError
from compendium.house_rules import FORMAT, KEY, entry_lines, read_house_rules
from compendium.records import HouseRule

_EMPTY_LIST = re.compile(rf"^({KEY}:) *\[ *\]", re.M)


def with_rule(text: str, target: str, rule: HouseRule | None) -> str:
    """A sound file with the rule on `target` set, or with None removed."""
    rules = {each.target: replace(each, line=0) for each in read_house_rules(text, KEY)}
    place = list(rules).index(target) if target in rules else None
    wanted = [each for each in (rules | {target: rule and replace(rule, line=0)}).values() if each]
    spliced = _spliced(_EMPTY_LIST.sub(r"\1", text), place, rule)
    try:
        if [replace(each, line=0) for each in read_house_rules(spliced, KEY)] == wanted:
            return spliced
    except InputError:
        pass
    # A layout that cannot be spliced, such as a list on one line, is written afresh.
    comments = "".join(f"{line}\n" for line in text.split("\n") if line.startswith("#"))
    return f"{comments}format: {FORMAT}\n{KEY}:\n" + "".join(map(_entry, wanted))


def _spliced(text: str, place: int | None, rule: HouseRule | None) -> str:
    lines = [f"{line}\n" for line in text.rstrip("\n").split("\n")]
    starts = [number - 1 for number in entry_lines(text)]
    indent = _indent(lines[starts[0]]) if starts else 0
    start = end = len(lines)
    if place is not None:
        start, end = starts[place], [*starts, len(lines)][place + 1]
        # A comment that is not inside the entry belongs to the next.
        while not lines[end - 1].strip() or (
            lines[end - 1].lstrip().startswith("#") and _indent(lines[end - 1]) <= indent + 2
        ):
            end -= 1
    lines[start:end] = [textwrap.indent(_entry(rule), " " * indent)] if rule else []
    return "".join(lines)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _entry(rule: HouseRule) -> str:
    fields: dict[str, Any] = msgspec.to_builtins(replace(rule, line=0))
    fields = {key: fields[key] for key in ("ruling", "pair") if key in fields} | fields
    return yaml.safe_dump(
        [fields | {"date": rule.date}], sort_keys=False, allow_unicode=True, width=96
    )
