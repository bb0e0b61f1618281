"""Turn the lines of any rulebook into Markdown."""

import re
from collections.abc import Sequence
from itertools import groupby

_FORMULA = re.compile(r"\$\$?(?=[^$]{0,200}\\text)([^$]{1,200})\$\$?")
_LATEX_TEXT = re.compile(r"\\text\{([^{}]*)\}")
_ITEM = re.compile(r" *(?:[-*•]|\d{1,2}\.) ")


def to_markdown(lines: Sequence[str]) -> str:
    blocks = []
    for shape, group in groupby(map(_without_latex, lines), key=_shape):
        rows = list(group)
        if shape == "cells":
            blocks.append(_table([row.split("\t") for row in rows]))
        elif shape == "list":
            blocks.append("\n".join([rows[0].lstrip(), *rows[1:]]).replace("• ", "- "))
        else:
            blocks.append(("\n" if shape == "table" else "\n\n").join(map(str.strip, rows)))
    return "\n\n".join(blocks)


def _shape(line: str) -> str:
    if "\t" in line.strip():
        return "cells"
    return "list" if _ITEM.match(line) else "table" if line.startswith("|") else "text"


def _without_latex(line: str) -> str:
    return _FORMULA.sub(lambda formula: _LATEX_TEXT.sub(r"\1", formula[1]), line)


def _table(rows: list[list[str]]) -> str:
    width = max(map(len, rows))
    head = rows[0] + [""] * (width - len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * width, *rows[1:]))
