"""The house-rules file: how a group plays a ruling or a pair. See docs/formats.md."""

import re
from typing import Any

import yaml

from compendium import limits
from compendium.errors import InputError
from compendium.files.yaml_files import convert, parse_yaml
from compendium.records import HouseRule

FORMAT = 1
KEY = "house_rules"
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
EMPTY = (
    f"# How we play it. Edit freely: `mkrules check` finds mistakes.\nformat: {FORMAT}\n{KEY}: []\n"
)


def read_house_rules(text: str, name: str) -> list[HouseRule]:
    content = parse_yaml(text, name)
    if not isinstance(content, dict) or content.keys() != {"format", KEY}:
        raise InputError(f"{name}, line 1: it needs just the keys `format` and `{KEY}`.")
    if str(content["format"]) != str(FORMAT):
        raise InputError(
            f"{name}, line 1: it is not in format {FORMAT}. Is this program out of date?"
        )
    entries = convert(content[KEY] or [], list[Any], f"{name}, line 1")
    rules: dict[str, HouseRule] = {}
    for entry, line in zip(entries, _entry_lines(text), strict=False):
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


def _entry_lines(text: str) -> list[int]:
    """The line on which each rule starts."""
    root: Any = yaml.compose(text, yaml.SafeLoader)
    entries = next(value for key, value in root.value if key.value == KEY)
    return (
        [entry.start_mark.line + 1 for entry in entries.value] if entries.id == "sequence" else []
    )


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
