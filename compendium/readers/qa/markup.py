"""Turn an entry's lines into clean Markdown."""

import re
from collections.abc import Iterable

FOOTNOTE_MARKS = "†‡§@"

_ARITHMETIC = re.compile(r"\$([\d(][\d\s+\-*/=().]*(?:\\times[\d\s+\-*/=().]*)*)\$")
_FOOTNOTE = re.compile(rf"^\[?([{FOOTNOTE_MARKS}])\]? - ")
_ITEM = re.compile(r"(?P<indent> *)(?:[-•○] |—)(?P<deeper>[◆♦] |(?=\d\) ))?")
_NUMBERED_ITEM = re.compile(r"\d{1,2}\. ")
_BRACKET = re.compile(r"[\[\]]")
_INDENT = "    "


def to_markdown(lines: Iterable[str]) -> str:
    blocks: list[str] = []
    depth = -1
    for line in map(_inline, filter(str.strip, lines)):
        item = _ITEM.match(line)
        if item:
            # Markdown reads an item that skips a level as code.
            depth = min(depth + 1, bool(item["indent"]) + (item["deeper"] is not None))
            content = re.sub(r"^(\d)\) ", r"(\1) ", line[item.end() :].strip())
            blocks.append(f"\n{_INDENT * depth}- {content}")
        elif _NUMBERED_ITEM.match(line):
            depth = 0
            blocks.append(f"\n\n{line}")
        elif blocks and _is_broken_by_a_page(blocks[-1], line):
            blocks.append(f" {line}")
        else:
            depth = -1
            blocks.append(f"\n\n{line.strip()}")
    return "".join(blocks).strip()


def _inline(line: str) -> str:
    line = _ARITHMETIC.sub(lambda sum_: sum_[1].replace("\\times", "×"), line.rstrip())
    line = _FOOTNOTE.sub(r"[\1] ", line)
    if line.count("*") % 2:
        # An asterisk without a partner marks bold text as new, or is left over from italics.
        head, _, tail = line.partition("*") if "***" in line else line.rpartition("*")
        line = head + tail
    return line


def _is_broken_by_a_page(before: str, line: str) -> bool:
    return before[-1].isalpha() and line[0].islower() and not re.match(r"[a-z]\. |https?:", line)


def asides(text: str) -> list[str]:
    """What stands in outermost square brackets, footnote marks apart."""
    found, depth, start = [], 0, 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "[":
            start = start if depth else bracket.end()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                found.append(text[start : bracket.start()])
    return [aside for aside in found if aside not in FOOTNOTE_MARKS]
