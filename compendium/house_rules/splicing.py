"""Change rules in a house-rules file, and leave the rest of the text, comments too, as it is."""

import re
import textwrap
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from compendium import limits
from compendium.errors import InputError
from compendium.house_rules.format import FORMAT, KEY, read_house_rules, without_stumbles
from compendium.records import HouseRule

_MARKED = re.compile(r"(?<!\S)#.*?(?=\s#|$)")
_ANCHOR = re.compile(r"(?<![^\s\[{,])&\S")


def with_rules(text: str, changes: Mapping[str, HouseRule | None], name: str = KEY) -> str:
    """A sound file with the rule on each target set, or with None removed."""
    stored = {rule.target: rule for rule in read_house_rules(text, name)}
    wanted = {**stored, **changes}
    if len(wanted) > len(stored):
        limits.check_entries(len(wanted))  # Far more would never open again.
    head, blocks = _spliced(without_stumbles(text), stored, changes)
    # Only an anchor ties an entry to a distant one, so without any an excerpt proves the splice.
    proof = list(blocks) if _ANCHOR.search(text) else _around(changes, list(blocks))
    with suppress(InputError):
        read = read_house_rules(head + "".join(blocks[target] for target in proof), name)
        if _without_lines(read) == _without_lines(wanted[target] for target in proof):
            return head + "".join(blocks.values())
    # A layout that cannot be spliced, such as a list on one line, is written afresh.
    comments = _comments(text, stored.values())
    entries = map(_entry, _without_lines(wanted.values()))
    return f"{comments}format: {FORMAT}\n{KEY}:\n" + "".join(entries)


def _without_lines(rules: Iterable[HouseRule | None]) -> list[HouseRule]:
    return [replace(rule, line=0) for rule in rules if rule]


def _around(changed: Container[str], targets: Sequence[str]) -> list[str]:
    """The changed targets, their neighbours, and the first and last."""
    return [
        target
        for place, target in enumerate(targets)
        if place in (0, len(targets) - 1)
        or any(near in changed for near in targets[place - 1 : place + 2])
    ]


def _spliced(
    text: str, stored: Mapping[str, HouseRule], changes: Mapping[str, HouseRule | None]
) -> tuple[str, dict[str, str]]:
    """What stands above the entries, and each target's lines up to the next entry."""
    lines = [f"{line}\n" for line in text.rstrip("\n").split("\n")]
    starts = [*(rule.line - 1 for rule in stored.values()), len(lines)]
    indent = _indent(lines[starts[0]]) if stored else 0
    spans = zip(stored, pairwise(starts), strict=True)
    blocks = {target: lines[start:end] for target, (start, end) in spans}
    for target, rule in changes.items():
        old, below = blocks.get(target, []), list[str]()
        while old and _is_between(old[-1], indent):
            below.insert(0, old.pop())
        notes = _comments("".join(old), [stored[target]]) if old else ""
        blocks[target] = [
            textwrap.indent(notes + _entry(rule), " " * indent) if rule else "",
            *below,
        ]
    return "".join(lines[: starts[0]]), {target: "".join(each) for target, each in blocks.items()}


def _comments(text: str, rules: Iterable[HouseRule]) -> str:
    """As lines of their own. A "#3" within a rule's text is none."""
    said, notes = "\n".join(rule.text for rule in rules if "#" in rule.text), []
    for line in text.split("\n"):
        marks = (each for each in _MARKED.finditer(line) if each[0].rstrip("'\" ") not in said)
        if first := next(marks, None):
            notes.append(f"{line[first.start() :]}\n")
    return "".join(notes)


def _is_between(line: str, indent: int) -> bool:
    """A comment that is not inside an entry belongs to the next."""
    return not line.strip() or (line.lstrip().startswith("#") and _indent(line) <= indent + 2)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _entry(rule: HouseRule) -> str:
    fields: dict[str, Any] = msgspec.to_builtins(replace(rule, line=0))
    fields = {key: fields[key] for key in ("ruling", "pair") if key in fields} | fields
    return yaml.safe_dump(
        [fields | {"date": rule.date}], sort_keys=False, allow_unicode=True, width=96
    )
