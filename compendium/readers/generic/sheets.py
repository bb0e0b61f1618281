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
_ROWS_ABOVE_THE_HEADER = 10
_MARKDOWN = re.compile(r"#{2,6} |\| ")


def read_sheet(text: str) -> Findings | None:
    """None unless one of the first rows names a column of questions and one of answers."""
    top = list(islice(re.finditer(r".*\w.*", text[:20_000]), _ROWS_ABOVE_THE_HEADER + 1))
    for line in top:
        if _MARKDOWN.match(line[0]):
            break
        for delimiter in _DELIMITERS:
            keys = set(map(_key, next(csv.reader([line[0]], delimiter=delimiter))))
            if keys & {*QUESTION_KEYS, "title"} and keys & set(ANSWER_KEYS):
                return _read(text, line.start(), delimiter)
    return None


def _read(text: str, start: int, delimiter: str) -> Findings | None:
    rows = _rows(text[start:], delimiter, text.count("\n", 0, start))
    header = list(map(_key, next(rows)[1]))
    entries = {}
    for line, row in rows:
        if any(row[len(header) :]):
            raise InputError(
                f"CSV, line {line}: there are more cells than the header has. "
                f"Put quotes around a cell that holds “{delimiter}”."
            )
        if any(row) and list(map(_key, row)) != header:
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


def _key(cell: str) -> str:
    name = cell.strip(" \t\"':*").lower()
    return {"questions": "question", "answers": "answer"}.get(name, name)


def _entry(header: list[str], row: list[str]) -> dict[str, list[str]]:
    """Columns of one name are read together."""
    entry: dict[str, list[str]] = {}
    for key, cell in zip_longest(header, row, fillvalue=""):
        cells = re.split(r"\s*[,;]\s*", cell) if key == "subjects" else [cell]
        if cell:
            entry.setdefault(key or "note", []).extend(cells)
    return entry
