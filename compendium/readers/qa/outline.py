"""The document as the rules carve it up: sections, their entries, and each line's role."""

from dataclasses import dataclass, field
from typing import Literal

from compendium.files.paragraphs import Line
from compendium.readers.qa.layout import Layout, Part

Role = Literal["entry", "heading", "list", "furniture"]


@dataclass
class Entry:
    letter: str
    number: int
    lines: list[Line]
    title: str = ""
    """Only for a note, which has no title of its own but the heading above it."""


@dataclass
class Section:
    title: str
    part: Part
    is_part: bool = False
    qualifier: str = ""
    entries: list[Entry] = field(default_factory=list)
    lists: list[Line] = field(default_factory=list)
    introduction: list[Line] = field(default_factory=list)


class Outline:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.parts_to_come = {title.lower(): part for title, part in layout.parts.items()}
        self.sections = [Section("Overview Preface", Part("front", subject=False), is_part=True)]
        self.entry: Entry | None = None
        self.subheading = ""
        self.title_page: list[Line] = []
        self.roles: dict[Line, Role] = {}

    @property
    def section(self) -> Section:
        return self.sections[-1]

    @property
    def shape(self) -> str:
        return self.section.part.shape

    def open_section(self, section: Section) -> None:
        self.sections.append(section)
        self.entry = None
        self.subheading = ""

    def open_entry(self, entry: Entry) -> None:
        self.section.entries.append(entry)
        self.entry = entry

    def open_note(self, line: Line, title: str) -> None:
        self.open_entry(Entry("N", len(self.section.entries) + 1, [line], title))
