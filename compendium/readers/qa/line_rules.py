"""The parser: an ordered table of rules. The first that claims a line says what it is."""

from collections.abc import Callable, Sequence

from compendium.files.paragraphs import Line
from compendium.readers.qa import shapes
from compendium.readers.qa.layout import Layout
from compendium.readers.qa.outline import Entry, Outline, Role, Section
from compendium.readers.qa.shapes import is_title, split_heading, unstarred

Rule = Callable[[Outline, Line, str], bool]
"""Takes the outline, a line and the text of the line after it. True when it claims the line."""


def page_number(outline: Outline, line: Line, following: str) -> bool:
    return bool(shapes.PAGE_NUMBER.fullmatch(line.text.strip()))


def part_heading(outline: Outline, line: Line, following: str) -> bool:
    """A part opens once, so that an index topic may carry its name."""
    title = unstarred(line.text)
    part = outline.parts_to_come.pop(title.lower(), None)
    if part:
        outline.open_section(Section(title, part, is_part=True))
    return part is not None


def preface(outline: Outline, line: Line, following: str) -> bool:
    if outline.shape != "front" or outline.entry or not shapes.BULLET.match(line.text):
        return False
    outline.open_note(line, "Preface")
    return True


def title_page(outline: Outline, line: Line, following: str) -> bool:
    if outline.shape != "front" or outline.entry:
        return False
    outline.title_page.append(line)
    return True


def reference_list(outline: Outline, line: Line, following: str) -> bool:
    if not shapes.LIST.match(line.text):
        return False
    outline.section.lists.append(line)
    outline.entry = None
    return True


def numbered_entry(outline: Outline, line: Line, following: str) -> bool:
    start = shapes.ENTRY.match(line.text)
    if not start or outline.shape not in ("entries", "index"):
        return False
    outline.open_entry(Entry(start["letter"], int(start["number"] or 1), [line]))
    return True


def section_heading(outline: Outline, line: Line, following: str) -> bool:
    """Body text has bare lines too, but only a heading stands right above an entry or a list."""
    if outline.shape not in ("entries", "index") or not is_title(line.text):
        return False
    if not (shapes.ENTRY.match(following) or shapes.LIST.match(following)):
        return False
    title, qualifier = split_heading(line.text)
    outline.open_section(Section(title, outline.section.part, qualifier=qualifier))
    _keep_the_remark(outline, line)
    return True


def overview_entry(outline: Outline, line: Line, following: str) -> bool:
    """A bullet that is all bold, or a question, is the title of what follows."""
    if outline.shape != "overview" or not shapes.BULLET.match(line.text):
        return False
    text = line.text[2:].strip()
    is_bold = text.startswith("**") and text.endswith("**")
    if outline.entry and not is_bold and not text.endswith("?"):
        return False
    outline.open_note(line, unstarred(text).split(":")[0].rstrip("."))
    return True


def summary(outline: Outline, line: Line, following: str) -> bool:
    if outline.shape != "summaries" or not is_title(line.text):
        return False
    outline.open_note(line, unstarred(line.text))
    return True


def notes_heading(outline: Outline, line: Line, following: str) -> bool:
    if outline.shape != "notes" or not is_title(line.text) or not shapes.BULLET.match(following):
        return False
    outline.subheading, _ = split_heading(line.text)
    outline.entry = None
    _keep_the_remark(outline, line)
    return True


def _keep_the_remark(outline: Outline, heading: Line) -> None:
    if remark := heading.text.partition("—")[2]:
        outline.section.introduction.append(heading._replace(text=remark))


def note(outline: Outline, line: Line, following: str) -> bool:
    if outline.shape != "notes" or not shapes.BULLET.match(line.text):
        return False
    outline.open_note(line, outline.subheading)
    return True


def continuation(outline: Outline, line: Line, following: str) -> bool:
    if outline.entry:
        outline.entry.lines.append(line)
    return outline.entry is not None


def introduction(outline: Outline, line: Line, following: str) -> bool:
    outline.section.introduction.append(line)
    return True


RULES: tuple[tuple[Rule, Role], ...] = (
    (page_number, "furniture"),
    (part_heading, "heading"),
    (preface, "entry"),
    (title_page, "furniture"),
    (reference_list, "list"),
    (numbered_entry, "entry"),
    (section_heading, "heading"),
    (overview_entry, "entry"),
    (summary, "entry"),
    (notes_heading, "heading"),
    (note, "entry"),
    (continuation, "entry"),
    (introduction, "heading"),
)


def outline_of(lines: Sequence[Line], layout: Layout) -> Outline:
    outline = Outline(layout)
    for line, following in zip(lines, _texts_after(lines), strict=True):
        outline.roles[line] = next(role for rule, role in RULES if rule(outline, line, following))
    return outline


def _texts_after(lines: Sequence[Line]) -> list[str]:
    """For each line the next one's text, looking past a page break."""
    texts, following = [], ""
    for line in reversed(lines):
        texts.append(following)
        if not shapes.PAGE_NUMBER.fullmatch(line.text.strip()):
            following = line.text
    return texts[::-1]
