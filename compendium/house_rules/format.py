"""The house-rules file: how a group plays a ruling or a pair. See docs/formats.md."""

import re
from functools import lru_cache
from typing import Any

import yaml

from compendium import limits
from compendium.errors import InputError
from compendium.files.yaml_files import convert, parse_with_nodes, yaml_lines
from compendium.files.yaml_texts import text_as_typed
from compendium.records import HouseRule

FORMAT = 1
KEY = "house_rules"
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_STUMBLE = re.compile(rf"^({KEY}:) *\[ *\]|^ *\t[ \t]*$", re.M)
EMPTY = (
    f"# How we play it. Edit freely: `mkrules check` finds mistakes.\nformat: {FORMAT}\n{KEY}: []\n"
)


def read_house_rules(text: str, name: str) -> list[HouseRule]:
    return list(_read(text, name))


# One edit looks at the file several times. Keyed by text, so never stale.
@lru_cache(maxsize=2)
def _read(text: str, name: str) -> tuple[HouseRule, ...]:
    content, root = parse_with_nodes(without_stumbles(text), name)
    if content is None:
        return ()
    if not isinstance(content, dict) or content.keys() != {"format", KEY}:
        raise InputError(f"{name}, line 1: it needs just the keys `format` and `{KEY}`.")
    if str(content["format"]) != str(FORMAT):
        raise InputError(
            f"{name}, line 1: it is not in format {FORMAT}. Is this program out of date?"
        )
    entries = convert(content[KEY] or [], list[Any], f"{name}, line 1")
    rules: dict[str, HouseRule] = {}
    lines = yaml_lines(text)
    for entry, node in zip(entries, _fields(root)[KEY].value, strict=False):
        line = node.start_mark.line + 1
        place = f"{name}, line {line}"
        if isinstance(entry, dict):
            entry = entry | _as_typed(entry, node, lines) | {"line": line}
        rule = convert(entry, HouseRule, place)
        if (rule.ruling is None) == (rule.pair is None):
            raise InputError(f"{place}: give either `ruling` or `pair`.")
        if rule.target in rules:
            raise InputError(f"{place}: line {rules[rule.target].line} already rules on this.")
        rules[rule.target] = rule
    return tuple(rules.values())


def without_stumbles(text: str) -> str:
    """YAML takes neither a tab on a blank line, nor an entry that was added below `[]`."""
    return _STUMBLE.sub(r"\1", text)


def _fields(mapping: yaml.Node) -> dict[str, yaml.Node]:
    return {key.value: value for key, value in mapping.value}


def _as_typed(entry: dict[str, Any], node: yaml.Node, lines: list[str]) -> dict[str, Any]:
    typed: dict[str, Any] = {}
    if text := _fields(node).get("text"):
        typed["text"] = text_as_typed(text, lines, node.start_mark.column) or entry["text"]
    if isinstance(pair := entry.get("pair"), str):
        return typed | {"pair": [name.strip() for name in pair.split("+")]}
    return typed


def tidy_text(text: str) -> str:
    """A house rule as it is stored: plain line ends, and nothing that YAML cannot hold."""
    lines = (
        _CONTROL.sub("", line.expandtabs(4).replace("\xa0", " ")) for line in text.splitlines()
    )
    tidy = "\n".join(line.rstrip() for line in lines).strip()
    if not tidy:
        raise InputError("A house rule needs some text.")
    if len(tidy) > limits.HOUSE_RULE_CHARACTERS:
        raise InputError(
            f"A house rule can have {limits.HOUSE_RULE_CHARACTERS} characters at most."
        )
    return tidy
