"""Take one entry's lines apart: title, question, answer and the "new" mark."""

from typing import NamedTuple

from compendium.readers.qa import shapes
from compendium.readers.qa.markup import asides, to_markdown
from compendium.readers.qa.outline import Entry
from compendium.records import Original

_LONGEST_TITLE = 120


class Head(NamedTuple):
    title: str
    rest: str
    new: bool


def read_entry(entry: Entry) -> tuple[str, Original]:
    head = _note_head(entry) if entry.letter == "N" else _numbered_head(entry.lines[0].text)
    lines = [head.rest, *(line.text for line in entry.lines[1:])]
    question = answer = None
    new = head.new
    for place, line in enumerate(lines):
        if entry.letter != "S" and (label := shapes.ANSWER.match(line)):
            new = new or bool(label["new"])
            question = to_markdown([lines[0].removeprefix("Q: "), *lines[1:place]]) or None
            answer = to_markdown([line[label.end() :], *lines[place + 1 :]])
            break
    if answer is None:
        text = to_markdown(lines)
    else:
        text = f"**Q:** {question}\n\n**A:** {answer}" if question else answer
    span = (entry.lines[0].first, entry.lines[-1].last)
    return head.title, Original(text, span, question, answer, tuple(asides(text)), new=new)


def _note_head(entry: Entry) -> Head:
    text = entry.lines[0].text
    text = text[2:] if shapes.BULLET.match(text) else text
    is_only_the_title = shapes.unstarred(text).rstrip(".:") == entry.title
    return Head(entry.title, "" if is_only_the_title else text, new=False)


def _numbered_head(text: str) -> Head:
    label = shapes.ENTRY.match(text)
    assert label is not None
    title, dash, rest = text[label.end() :].partition("—")
    if not dash or len(title) > _LONGEST_TITLE:
        title, rest = "", text[label.end() :]
    opened = len(title) - len(title.lstrip("*"))
    closed = len(title) - len(title.rstrip("*"))
    if opened and title.count("*") % 2:
        # The title's italics run on past the dash, over a card name that starts the text.
        rest = f"*{rest.lstrip()}"
    # Asterisks before the label either mark the entry as new or open the title's italics.
    opening_the_title = 0 if opened or title.count("*") > closed else closed
    new = label[0].count("*") > opening_the_title and "*" not in label[0].lstrip("*")
    return Head(shapes.unstarred(title), rest.strip().removeprefix(":"), new)
