"""Which of a compendium's text is in its entries, and which was passed over and why."""

from collections.abc import Iterator

from compendium.files.accounting import SetAside
from compendium.readers.qa.outline import Outline
from compendium.readers.qa.subjects import heroes_of
from compendium.readers.qa.typeset.furniture import rows_of
from compendium.readers.qa.typeset.unwrapping import is_typeset
from compendium.records import Document


def kept_of(edition: Document, outline: Outline) -> Iterator[str]:
    for ruling in edition.rulings:
        yield "" if ruling.kind == "note" else ruling.title
        yield ruling.original.text if ruling.original else ""
    for section in outline.sections:
        yield from (
            section.title,
            *heroes_of(section),
            *(line.text for line in section.introduction),
        )
        yield from {note.title for note in section.entries}


def set_aside_of(text: str, outline: Outline) -> SetAside:
    def having(role: str) -> list[str]:
        return [line.text for line, each in outline.roles.items() if each == role]

    return {
        "the title page and page numbers": having("furniture"),
        "page headers and endnotes": _unread_rows(text, outline) if is_typeset(text) else [],
        "lists of cross-references, which became links": having("list"),
    }


def _unread_rows(text: str, outline: Outline) -> list[str]:
    read = {row.first for row in rows_of(text, outline.layout.books, outline.layout.back_matter)}
    return [row for number, row in enumerate(text.split("\n"), 1) if number not in read]
