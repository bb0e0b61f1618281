"""Read questions and answers from CSV, as spreadsheets save it. See docs/formats.md."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, zip_longest

from compendium import limits
from compendium.errors import InputError
from compendium.readers.generic.items import Findings
from compendium.readers.generic.listing import ANSWER_KEYS, QUESTION_KEYS, read_entries

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_THE_HEADER, _SAMPLE_ROWS = 10, 20
_COLUMN_NAMES = {
    "question": re.compile(r"q|(?:\w+ )?questions?"),
    "answer": re.compile(r"a|reply|(?:\w+ )?(?:answer|ruling|response|clarification)s?"),
}
_MARKDOWN = re.compile(r"#{2,6} |\| ")


def read_sheet(text: str) -> Findings | None:
    """None unless it has a column of questions and one of answers."""
    top = list(islice(re.finditer(r"(?m)^.*\w.*", text[:20_000]), _ROWS_ABOVE_THE_HEADER + 1))
    for line in top:
        if _MARKDOWN.match(line[0]):
            break
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[0]], delimiter=delimiter, skipinitialspace=True))
            header = list(map(column_key, cells))
            if {*header} & {*QUESTION_KEYS, "title"} and {*header} & {*ANSWER_KEYS}:
                return _read(text, line.start(), delimiter, header)
    return next(filter(None, (_read_unnamed(text, each) for each in _DELIMITERS[:2])), None)


def _read_unnamed(text: str, delimiter: str) -> Findings | None:
    """With no header or a foreign one: only two columns, of which the first asks."""
    try:
        top = [row for _, row in islice(_rows(text[:20_000], delimiter, 0), _SAMPLE_ROWS) if row]
    except InputError:
        return None
    asking = sum(row[0].endswith("?") for row in top[1:])
    if {*map(len, top)} != {2} or asking * 3 < max(len(top) - 1, 1) * 2:
        return None
    return _read(text, 0, delimiter, ["question", "answer"], not top[0][0].endswith("?"))


def _read(
    text: str, start: int, delimiter: str, header: list[str], has_header: bool = True
) -> Findings | None:
    rows = islice(_rows(text[start:], delimiter, text.count("\n", 0, start)), has_header, None)
    entries = {}
    for line, row in rows:
        if any(row[len(header) :]):
            raise InputError(
                f"CSV, line {line}: there are more cells than the header has. "
                f"Put quotes around a cell that holds “{delimiter}”."
            )
        if any(row) and list(map(column_key, row)) != header:
            entries[f"CSV, line {line}"] = _entry(header, row)
            limits.check_entries(len(entries))
    if sum(len(entry) > 1 for entry in entries.values()) * 2 < max(len(entries), 1):
        return None  # Prose below a small table.
    above = re.sub(rf"^sep=.$|[\"{delimiter}]", " ", text[:start], flags=re.M)
    return read_entries(entries, beside=above)


def _rows(text: str, delimiter: str, above: int) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for row in reader:
            yield line, [cell.strip() for cell in row]
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"CSV, line {line}: {error}. Check the quotes in that row.") from error


def column_key(cell: str) -> str:
    name = cell.strip(" \t\"':*").lower()
    return next((key for key, names in _COLUMN_NAMES.items() if names.fullmatch(name)), name)


def _entry(header: list[str], row: list[str]) -> dict[str, list[str]]:
    """Columns of one name are read together."""
    entry: dict[str, list[str]] = {}
    for key, cell in zip_longest(header, row, fillvalue=""):
        cells = re.split(r"\s*[,;]\s*", cell) if key == "subjects" else [cell]
        if cell:
            entry.setdefault(key or "note", []).extend(cells)
    return entry
