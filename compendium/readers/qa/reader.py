"""Read a Q&A compendium into a document."""

import re
from datetime import datetime

from msgspec.structs import replace

from compendium.files.paragraphs import Line, ends_a_sentence, paragraphs
from compendium.readers.qa import shapes
from compendium.readers.qa.entry import read_entry
from compendium.readers.qa.layout import Layout
from compendium.readers.qa.line_rules import outline_of
from compendium.readers.qa.outline import Outline, Section
from compendium.readers.qa.references.citations import Books
from compendium.readers.qa.references.directory import Directory, Listing
from compendium.readers.qa.references.lists import read_list
from compendium.readers.qa.references.sentences import references_in
from compendium.readers.qa.subjects import SubjectRegister, heroes_of, plain_case
from compendium.readers.qa.typeset.unwrapping import is_typeset, typeset_paragraphs
from compendium.records import Document, ReferenceList, Ruling, RulingKind, Source
from compendium.words import slugify

_KINDS: dict[str, RulingKind] = {"S": "statement", "Q": "question", "O": "open", "N": "note"}
_DATE = re.compile(r"\b\d{1,2} [A-Z][a-z]{2,8} \d{4}\b")


def parse(text: str, layout: Layout) -> Outline:
    if is_typeset(text):
        layout = replace(layout, parts=layout.recent_parts)
        return outline_of(typeset_paragraphs(text.replace("--", "—"), layout), layout)
    lines = paragraphs(text.replace("--", "—"), shapes.opens_a_paragraph)
    # Italics that ran over the end of a line come in two pieces.
    return outline_of(
        [
            line._replace(text=line.text.replace("* *", " ")) if line.last > line.first else line
            for line in lines
        ],
        layout,
    )


def is_compendium(outline: Outline) -> bool:
    """It has numbered entries, or was cut off before them but after its first parts."""
    letters = {entry.letter for section in outline.sections for entry in section.entries}
    parts = sum(section.is_part and bool(section.entries) for section in outline.sections[1:])
    return bool(letters - {"N"}) or (parts > 1 and outline.shape in ("notes", "summaries"))


def read_compendium(outline: Outline) -> Document:
    layout = outline.layout
    source = replace(layout.source, edition=_edition(outline.title_page))
    register, books = SubjectRegister(layout), Books(layout.books)
    slugs = [register.add(section) for section in outline.sections]
    listings = [_listing(*pair) for pair in zip(outline.sections, slugs, strict=True)]
    aliases = {ours: [*layout.aliases.get(ours, ()), new] for new, ours in layout.renamed.items()}
    directory = Directory(listings, layout.aliases | aliases)
    rulings: list[Ruling] = []
    lists: list[ReferenceList] = []
    for section, under, listing in zip(outline.sections, slugs, listings, strict=True):
        rulings += _rulings(section, under, listing, source, directory, books)
        lists += [ReferenceList(under, tuple(read_list(line, directory))) for line in section.lists]
    subjects = tuple(register.subjects.values())
    return Document(source, _with_unique_ids(rulings), subjects, (*lists,), True, _missing(outline))


def _missing(outline: Outline) -> str | None:
    titles = list(outline.layout.parts)
    met = [
        place for place, title in enumerate(titles) if title.lower() not in outline.parts_to_come
    ]
    after = titles[max(met, default=0) + 1 :]
    before = titles[: min(met, default=0)]
    last = max(outline.roles, key=lambda line: (outline.roles[line] != "furniture", line.first))
    if not after and not before and ends_a_sentence(last.text):
        return None
    lacking = ", ".join([*before, *after]) or "the rest of the index"
    return (
        f"The file seems to be cut short: it ends in “{plain_case(outline.section.title)}”, "
        f"and is missing {lacking}."
    )


def _edition(title_page: list[Line]) -> str | None:
    for date in _DATE.findall(" ".join(shapes.unstarred(line.text) for line in title_page)):
        try:
            return datetime.strptime(date, "%d %B %Y").date().isoformat()
        except ValueError:
            continue
    return None


def _name(section: Section, subjects: tuple[str, ...]) -> str:
    """A section that repeats another's heading is told apart as its subject is."""
    title, kind = plain_case(section.title), section.part.kind
    return f"{title} ({kind})" if subjects == (f"{slugify(title)}-{kind}",) else title


def _id(name: str, letter: str, number: int) -> str:
    return f"{slugify(name)}-{letter.lower()}{number}"


def _listing(section: Section, subjects: tuple[str, ...]) -> Listing:
    name = _name(section, subjects)
    ids = {e.number: (e.letter, _id(name, e.letter, e.number)) for e in section.entries[::-1]}
    return Listing(plain_case(section.title), subjects[0] if subjects else None, ids)


def _rulings(
    section: Section,
    under: tuple[str, ...],
    listing: Listing,
    source: Source,
    directory: Directory,
    books: Books,
) -> list[Ruling]:
    rulings, name = [], _name(section, under)
    for entry in section.entries:
        title, original = read_entry(entry)
        links = references_in(original.text, listing, original.lines[0], directory)
        ruling = Ruling(
            id=_id(name, entry.letter, entry.number),
            label=f"{name} {entry.letter}{entry.number}",
            section=listing.title,
            kind=_KINDS[entry.letter],
            source=source,
            title=plain_case(title),
            section_kind=section.part.kind,
            hero=", ".join(heroes_of(section)) or None,
            standing="open" if entry.letter == "O" else "consensus",
            filed_under=under,
            subjects=under,
            cites=books.cited_in(original.text),
            original=replace(original, links=tuple(links)),
            is_overview=section.part.shape in ("front", "overview"),
        )
        rulings.append(ruling)
    return rulings


def _with_unique_ids(rulings: list[Ruling]) -> tuple[Ruling, ...]:
    """A label printed twice must not cost an entry: the second gets a suffix."""
    seen: dict[str, int] = {}
    unique = []
    for ruling in rulings:
        count = seen[ruling.id] = seen.get(ruling.id, 0) + 1
        unique.append(ruling if count == 1 else replace(ruling, id=f"{ruling.id}-{count}"))
    return tuple(unique)
