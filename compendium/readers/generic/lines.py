"""Bring the many ways of writing an FAQ down to paragraphs in the shapes that we know."""

import re

from compendium.files.paragraphs import Line, ends_a_sentence, paragraphs
from compendium.readers.generic import cards, numbered, questions
from compendium.readers.generic.bare_questions import bare_questions
from compendium.readers.generic.sheets import column_key

_FOOTNOTE = re.compile(r"^\[\^([\w-]{1,40})\]: +(.*)", re.M)
_TABLE = re.compile(r"^\|.*\n\|[-:| ]+(?:\n\|.*)+", re.M)
_LABEL = r"[*_]{0,2}(?:[QA]\d{0,3}|Question|Answer)[*_]{0,2}:[*_]{0,2}"
# None of these changes the number of a line.
_REWRITES = (
    (r"(?<![\w*])__(?=\S)([^_\n]+)__", r"**\1**"),
    (r"(?<=[^*\n])\*{4}(\*?)\*?(?=[^*\n])", r"\1"),  # Bold runs that touch.
    (r"(?<=[\w*,])\*\* \*\*(?=[\w*])", " "),
    (r"^> *$| ?\{#[\w-]+\}$", ""),
    (r"^(={2,6}) *([^=\n]{1,80}?) *\1$", lambda wiki: f"{'#' * len(wiki[1])} {wiki[2]}"),
    (r"^(?:\d{1,4}(\n+))?\[PAGE \d+\]$", r"\1"),
    (rf"^({_LABEL}) *(\n++)(?!#|{_LABEL})", r"\2\1 "),
)
_NEXT_QUESTION = re.compile(r"(?<=[.!?]) +(?=Q\d{0,3}: )")
_GOES_ON = re.compile(r"\s*[a-z](?![.)] )")
_SHORTEST_WRAPPED = 25


def evened(text: str) -> str:
    text = _with_footnotes_in_place(_TABLE.sub(_as_questions, text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.M)
    return text


def lines_in(text: str) -> tuple[list[Line], set[Line]]:
    """The paragraphs, and those of them that are bare questions."""
    rows = text.split("\n")
    spans = bare_questions(rows)
    edges = {(rows[n], rows[n - 1]) for first, last in spans.items() for n in (first - 1, last)}
    groups: list[list[Line]] = []
    for line in paragraphs(text, lambda row, before: (row, before) in edges or _opens(row, before)):
        last = spans.get(groups[-1][0].first) if groups else None
        is_cut_off = groups and line.first not in spans and _is_unfinished(groups[-1][-1], line)
        if line.last <= last if last else is_cut_off:
            groups[-1].append(line)
        else:
            groups.append([line])
    lines = [part for group in groups for part in _by_question(_joined(group))]
    return lines, {line for line in lines if spans.get(line.first) == line.last}


def _opens(row: str, before: str) -> bool:
    starts = questions.ANSWER.match(row) or numbered.RULE.match(row) or cards.RUN_IN.match(row)
    return bool(questions.LABELLED.match(row) or (starts and ends_a_sentence(before)))


def _is_unfinished(line: Line, following: Line) -> bool:
    """For wrapping that is too narrow or too rare to show in the lengths of rows."""
    text = line.text.strip()
    if following.first > line.last + 1 or text.startswith(("#", "|")) or "\t" in text:
        return False
    if (
        questions.unmarked(text).startswith("**")
        and text.count("**") == following.text.count("**") == 1
    ):
        return True
    is_open = len(text) >= _SHORTEST_WRAPPED and not ends_a_sentence(text)
    return is_open and bool(_GOES_ON.match(following.text)) and not _opens(following.text, ".")


def _joined(group: list[Line]) -> Line:
    text = " ".join([group[0].text.rstrip(), *(line.text.strip() for line in group[1:])])
    return Line(text, group[0].first, group[-1].last)


def _by_question(line: Line) -> list[Line]:
    if not (labelled := questions.LABELLED.match(line.text)):
        return [line]
    first, *others = _NEXT_QUESTION.split(labelled[1])
    return [line._replace(text=part) for part in (line.text[: labelled.start(1)] + first, *others)]


def _with_footnotes_in_place(text: str) -> str:
    """At the file's end, a note would be taken for part of the last answer."""
    notes = dict(_FOOTNOTE.findall(text))
    placed: dict[str, str] = {}

    def in_place(mark: re.Match[str]) -> str:
        if mark[1] not in notes:
            return mark[0]
        placed[mark[1]] = notes.pop(mark[1])
        return f" [{placed[mark[1]]}]"

    text = re.sub(r"(?<=.)\[\^([\w-]{1,40})\]", in_place, text)
    return _FOOTNOTE.sub(lambda note: "" if placed.get(note[1]) == note[2] else note[0], text)


def _as_questions(table: re.Match[str]) -> str:
    """A table with a column of questions and one of answers, or with their labels in the first."""
    head, _, *body = ([c.strip() for c in r.strip("| ").split(" | ")] for r in table[0].split("\n"))
    if all(re.fullmatch(_LABEL, cells[0]) for cells in (head, *body)):
        return "\n".join(" ".join(cells) for cells in (head, [], *body))
    keys = list(map(column_key, head))
    if keys.count("question") != 1 or "answer" not in keys or {*map(len, body)} != {len(head)}:
        return table[0]
    asks, answers = keys.index("question"), keys.index("answer")
    rows = (
        f"Q: {cells[asks]}\tA: {cells[answers]}"
        + "".join(f" ({c})" for n, c in enumerate(cells) if c and n not in (asks, answers))
        for cells in body
    )
    return "\n\n" + "\n".join(rows)
