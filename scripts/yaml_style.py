"""Write the built-in YAML in one style: prose folded, ids on one line, a gap between entries."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from compendium.files.yaml_files import RESOLVERS

_ORDER = (
    *("id", "title", "question", "verdict", "summary", "points", "standing", "dissent", "note"),
    *("formerly", "tables", "asks", "filed_under", "subjects", "alike", "means", "same_rule"),
    *("references", "cites", "threads", "printed_as", "added", "dropped"),
)
_WIDTH = 92
_LONGEST_PLAIN_TEXT = 84


class _Dumper(yaml.SafeDumper):
    yaml_implicit_resolvers = RESOLVERS

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = ">" if len(text) > _LONGEST_PLAIN_TEXT else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _row(dumper: _Dumper, items: tuple[Any, ...]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(tuple, _row)


def dump(value: Any) -> str:
    """Tuples go on one line, and lists get a line for each item."""
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


def write_section(path: Path, section: Mapping[str, Any]) -> None:
    head = {
        key: _styled(key, value) for key, value in section.items() if key != "rulings" and value
    }
    entries = [
        {key: _styled(key, entry[key]) for key in sorted(entry, key=_ORDER.index) if entry[key]}
        for entry in section["rulings"]
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    body = "\n".join(dump([entry]) for entry in entries)
    path.write_text(f"{dump(head)}\nrulings:\n{body}", encoding="utf-8")


def _styled(key: str, value: Any) -> Any:
    return tuple(value) if isinstance(value, list) and key not in ("points", "asks") else value
