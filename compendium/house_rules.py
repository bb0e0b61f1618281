"""The house-rules file: how a group plays a ruling or a pair. See docs/formats.md."""

import io
from collections.abc import Mapping
from typing import Any

import yaml

from compendium import limits
from compendium.errors import InputError
from compendium.records import HouseRule
from compendium.yaml_files import convert, parse_yaml

FORMAT = 1
KEY = "house_rules"
EMPTY = (
    f"# How we play it. Edit freely: `mkrules check` finds mistakes.\nformat: {FORMAT}\n{KEY}: []\n"
)


def read_house_rules(text: str, name: str) -> list[HouseRule]:
    content = parse_yaml(text, name)
    if not isinstance(content, dict) or content.keys() != {"format", KEY}:
        raise InputError(f"{name}, line 1: it needs just the keys `format` and `{KEY}`.")
    if str(content["format"]) != str(FORMAT):
        raise InputError(f"{name}, line 1: it is not in format {FORMAT}. Is mkrules out of date?")
    entries = convert(content[KEY] or [], list[Any], f"{name}, line 1")
    rules: dict[str, HouseRule] = {}
    for entry, line in zip(entries, _lines(text), strict=False):
        place = f"{name}, line {line}"
        rule = convert(
            entry | {"line": line} if isinstance(entry, dict) else entry, HouseRule, place
        )
        if (rule.ruling is None) == (rule.pair is None):
            raise InputError(f"{place}: give either `ruling` or `pair`.")
        if rule.target in rules:
            raise InputError(f"{place}: line {rules[rule.target].line} already rules on this.")
        rules[rule.target] = rule
    return list(rules.values())


def _lines(text: str) -> list[int]:
    root: Any = yaml.compose(text, yaml.SafeLoader)
    entries = next(value for key, value in root.value if key.value == KEY)
    return (
        [entry.start_mark.line + 1 for entry in entries.value] if entries.id == "sequence" else []
    )


def tidy_text(text: str) -> str:
    """A house rule as it is stored: plain line ends, and nothing that YAML cannot hold."""
    lines = ("".join(filter(str.isprintable, line.expandtabs(4))) for line in text.splitlines())
    tidy = "\n".join(line.rstrip() for line in lines).strip()
    if not tidy:
        raise InputError("A house rule needs some text.")
    if len(tidy) > limits.HOUSE_RULE_CHARACTERS:
        raise InputError(
            f"A house rule can have {limits.HOUSE_RULE_CHARACTERS} characters at most."
        )
    return tidy


def edited(text: str, changes: Mapping[str, HouseRule | None]) -> str:
    """A sound file with some rules set or removed, and its comments and order kept."""
    from ruamel.yaml import YAML
    from ruamel.yaml.scalarstring import LiteralScalarString

    editor = YAML()
    editor.preserve_quotes = True
    content = editor.load(text)
    entries = content[KEY] = content[KEY] or []
    stored = [rule.target for rule in read_house_rules(text, KEY)]
    for target, rule in changes.items():
        if rule is not None:
            if target not in stored:
                stored.append(target)
                entries.append({"pair": list(rule.pair)} if rule.pair else {"ruling": rule.ruling})
            entries[stored.index(target)].update(
                date=rule.date, text=LiteralScalarString(rule.text)
            )
        elif target in stored:
            del entries[stored.index(target)]
            stored.remove(target)
    output = io.StringIO()
    editor.dump(content, output)
    return output.getvalue()
