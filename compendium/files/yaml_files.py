"""Read YAML into records, with mistakes reported by file and place."""

import json
import re
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from compendium.errors import InputError
from compendium.files.yaml_guard import guard, too_deep
from compendium.files.yaml_texts import restore_texts

T = TypeVar("T")
_SURROGATE_PAIR = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.I)
# By the look of the line at fault, or of the one above it.
_HINTS = (
    (r"^[ -]*\t.*\Z", "Indent with spaces, not tabs."),
    (
        r"""\b(?:text|answer|question|[qa]): +(?:[^\w\s|>]|.*(?:: | #))""",
        "Marks such as : # * [ and quotes mean something in YAML. "
        "Put | after the key, and the text on the lines below it, indented further.",
    ),
)
_BOOLEAN = "tag:yaml.org,2002:bool"
_DATE = "tag:yaml.org,2002:timestamp"
_FAST_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)

# YAML 1.1 reads `verdict: no` as false. Here only true and false are booleans.
RESOLVERS = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag != _BOOLEAN or first in "tTfF"]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}
_LOADER: Any = type("Loader", (_FAST_LOADER,), {"yaml_implicit_resolvers": RESOLVERS})
# Dates stay text until a record asks for one, so that a wrong one is reported with its place.
_LOADER.add_constructor(_DATE, yaml.SafeLoader.construct_yaml_str)
_AS_TYPED: Any = type("AsTyped", (_LOADER,), {})
for _tag in ("bool", "int", "float", "value"):
    _AS_TYPED.add_constructor(f"tag:yaml.org,2002:{_tag}", yaml.SafeLoader.construct_yaml_str)
_AS_TYPED.add_constructor("tag:yaml.org,2002:null", lambda _, node: Null(node.value))


class Null(str):
    """`null` or `~` as typed, for a reader to say whether that is a text or the lack of one."""


def parse_yaml(text: str, name: str, as_typed: bool = False) -> Any:
    return parse_with_nodes(text, name, as_typed)[0]


def parse_with_nodes(text: str, name: str, as_typed: bool = False) -> tuple[Any, Any]:
    """The content, and from the same reading the nodes that say where each value stands."""
    if text.lstrip().startswith(("[", "{")):
        # JSON is YAML but for this: it writes an emoji as two escapes, where YAML wants one.
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    try:
        guard(yaml.parse(text, _LOADER), name)
        loader = (_AS_TYPED if as_typed else _LOADER)(text)
        root = loader.get_single_node()
        if as_typed and "#" in text:
            restore_texts(root, yaml_lines(text))
        return loader.construct_document(root) if root else None, root
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):  # libyaml's own limit, met while it looks ahead
            raise too_deep(f"{name}, line {line}") from error
        typed = "\n".join(yaml_lines(text)[max(line - 2, 0) : line])
        hint = next((f". {hint}" for sign, hint in _HINTS if re.search(sign, typed, re.M)), "")
        raise InputError(f"{name}, line {line}: {error.problem}{hint}") from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        raise InputError(f"{name}, line {line}: {error.reason}") from error
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        # PyYAML lets these through for a value that does not fit its explicit tag.
        raise InputError(f"{name}: {error}") from error


def yaml_lines(text: str) -> list[str]:
    """The lines as YAML counts them."""
    return re.split(r"\r\n|[\r\n\x85\u2028\u2029]", text)


def convert(value: Any, shape: type[T], place: str) -> T:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        cause = str(error).replace("Invalid RFC3339 encoded date", "Write the date as 2026-01-31")
        raise InputError(f"{place}: {cause}") from error


def read_yaml(path: Path, shape: type[T]) -> T:
    content = _parsed_once(path.read_text(encoding="utf-8"), path.name)
    return convert(deepcopy(content), shape, path.name)


# A check or an import reads the same built-in files again. Keyed by text, so never stale.
_parsed_once = cache(parse_yaml)


def dump_yaml(value: Any) -> str:
    content = msgspec.to_builtins(value)
    text: str = yaml.dump(content, None, _DUMPER, sort_keys=False, allow_unicode=True, width=100)
    return text
