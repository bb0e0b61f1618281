"""Read imported JSON with its numbers as typed, under the limits that YAML has."""

import json
import re
from typing import Any

from compendium import limits
from compendium.errors import InputError, TooLargeError

_JSON_LINES = re.compile(r"\s*+(?:\{.*\}[ \t]*\n\s*+)++(?:\{.*\})?")
_LINE_END = re.compile(r"(?<=\})(?=[ \t]*\n)")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]|[^\s,:"\[\]{}]+', re.S)


def parse_json(text: str) -> Any:
    check_json_limits(text)
    if _JSON_LINES.fullmatch(text):
        text = f"[{_LINE_END.sub(',', text.rstrip())}]"
    try:
        return json.loads(
            text,
            strict=False,
            object_pairs_hook=_mapping,
            parse_int=str,
            parse_float=str,
            parse_constant=str,
        )
    except json.JSONDecodeError as error:
        raise InputError(f"JSON, line {error.lineno}: {error.msg.removesuffix(' at')}") from error


def check_json_limits(text: str) -> None:
    """Counted before anything is built, since a small file of brackets can fill the memory."""
    depth = values = 0
    for token in _TOKEN.finditer(text):
        closes = token[0] in "]}"
        depth += (token[0] in "[{") - closes
        values += not closes
        if depth > limits.YAML_DEPTH:
            raise TooLargeError(f"JSON can be nested {limits.YAML_DEPTH} deep at most.")
        if values > limits.YAML_VALUES:
            raise TooLargeError(f"JSON can hold {limits.YAML_VALUES:,} values at most.")


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise InputError(f"JSON: “{key[:80]}” is given twice.")
        mapping[key] = value
    return mapping
