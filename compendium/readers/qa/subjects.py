"""Name the subjects that the sections are about."""

import re

from msgspec.structs import replace

from compendium.readers.qa.layout import Layout
from compendium.readers.qa.markup import to_markdown
from compendium.readers.qa.outline import Section
from compendium.records import Subject
from compendium.words import slugify

_SMALL_CAPS = re.compile(r"\b[A-Z]{3,}[a-z]*\b")
_CAPITALS = re.compile(r"\b[A-Z]{3,}\w*")


def plain_case(title: str) -> str:
    """The PDF's small capitals come out as "MAGE TOWER" or "WOLFhawk"."""
    return _SMALL_CAPS.sub(lambda word: word[0].capitalize(), title)


def heroes_of(section: Section) -> tuple[str, ...]:
    return tuple(name.capitalize() for name in _CAPITALS.findall(section.qualifier))


class SubjectRegister:
    def __init__(self, layout: Layout) -> None:
        self._names = {slugify(title): names for title, names in layout.subjects.items()}
        self._kinds = {name: kind for kind, names in layout.kinds.items() for name in names}
        self._giving_way = layout.giving_way
        self.subjects: dict[str, Subject] = {}

    def add(self, section: Section) -> tuple[str, ...]:
        """Register the section's subjects, and return their slugs."""
        if section.is_part and not section.part.subject and not section.introduction:
            return ()
        names = self._names.get(slugify(section.title)) or plain_case(section.title).split(", ")
        return tuple(self._add(name, section) for name in names)

    def _add(self, name: str, section: Section) -> str:
        kind, covers, slug = section.part.kind, None, slugify(name)
        if section.is_part and section.part.shape == "entries":
            kind, covers = "mechanic", kind
        elif kind in ("topic", "mechanic"):
            kind = self._kinds.get(name, kind)
        if kind in self._giving_way and slug in self.subjects:
            slug = slug if self.subjects[slug].kind == kind else f"{slug}-{kind}"
        known = self.subjects.get(slug)
        lines = [
            (known and known.introduction) or "",
            *(line.text for line in section.introduction),
        ]
        introduction = to_markdown(lines) or None
        subject = Subject(
            slug, name, kind, heroes=heroes_of(section), covers=covers, introduction=introduction
        )
        self.subjects[slug] = replace(known, introduction=introduction) if known else subject
        return slug
