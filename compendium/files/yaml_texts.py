"""Unquoted text as its writer meant it. YAML reads 4:1 as a number, and stops at "#3"."""

import re
from collections.abc import Sequence

import yaml

# A comment is set apart: "Done.  # why", "Done. # why" and "Done # Why", but not "the # of".
_COMMENT = re.compile(r"(?:[ \t]{2}|\t|(?<=[.!?]) )#+(?:\s|$)| # [A-Z]")
_WRAPPED = re.compile(r"( +)#\d")


def text_as_typed(node: yaml.Node, lines: Sequence[str], indent: int) -> str:
    """Empty unless the node is unquoted text. `indent` is that of its key."""
    if not isinstance(node, yaml.ScalarNode) or node.style:
        return ""
    end = node.end_mark
    cut = "".join(lines[end.line : end.line + 1])[end.column :]
    if not cut.lstrip().startswith("#"):
        cut = ""
    text: str = node.value + _COMMENT.split(node.value[-1:] + cut)[0][len(node.value[-1:]) :]
    # A text that is wrapped just before its "#3" looks like a line of comment.
    for number in range(end.line + 1, len(lines)):
        wrapped = _WRAPPED.match(lines[number])
        if not wrapped or len(wrapped[1]) <= indent:
            break
        text = f"{text.rstrip()} {lines[number].strip()}"
    return text.strip()


def restore_texts(node: yaml.Node, lines: Sequence[str]) -> None:
    """Gives each value of a mapping back what was taken for a comment."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            restore_texts(item, lines)
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            restore_texts(value, lines)
            text = text_as_typed(value, lines, key.start_mark.column)
            # After a bare key, "# " is a comment wherever it stands.
            if "#" in text and "#" not in value.value and not text.startswith("# "):
                value.value, value.tag = text, "tag:yaml.org,2002:str"
