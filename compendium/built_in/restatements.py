"""Rulings written as YAML: one file to a section. See docs/formats.md."""

import re
from typing import Annotated, Any

from msgspec import Meta

from compendium.built_in.short_questions import phrasings_in, short_questions_in
from compendium.errors import InputError
from compendium.files.yaml_files import convert
from compendium.records import (
    Citation,
    Record,
    Ruling,
    RulingKind,
    Source,
    Standing,
    Table,
    Thread,
    Verdict,
)

Text = Annotated[str, Meta(min_length=1)]

_KINDS: dict[str, RulingKind] = {"s": "statement", "q": "question", "o": "open", "n": "note"}
_NUMBERED_ID = re.compile(r"-([sqon])(\d+)(?:-(\d{4}))?$")
_THREAD = r"^(thread|article) \d+( official)?$"
_CITATION = re.compile(r"(?P<book>[^,]+?)(?: p\. (?P<page>\d+)|, (?P<section>.+))?")


class Restatement(Record, frozen=True):
    id: Annotated[str, Meta(pattern="^[a-z0-9]+(-[a-z0-9]+)*$")]
    title: Text
    question: Text
    summary: Text
    standing: Standing
    verdict: Verdict | None = None
    points: tuple[Text, ...] = ()
    dissent: Text | None = None
    note: Text | None = None
    asks: tuple[Text, ...] = ()
    filed_under: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()
    alike: tuple[str, ...] = ()
    same_rule: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    cites: tuple[Text, ...] = ()
    tables: tuple[Table, ...] = ()
    added: bool = False
    dropped: bool = False
    printed_as: Annotated[str, Meta(pattern=r"^.+ [SQO]\d+$")] | None = None
    formerly: Text | None = None
    threads: tuple[Annotated[str, Meta(pattern=_THREAD)], ...] = ()
    means: dict[Text, str | None] = {}


class SectionFile(Record, frozen=True):
    section: Text
    rulings: list[dict[str, Any]]
    kind: str = "mechanic"
    hero: str | None = None
    filed_under: tuple[str, ...] = ()


def rulings_of(
    section: SectionFile, source: Source, file_name: str, earlier: Source | None = None
) -> list[Ruling]:
    """An entry that `source` has dropped follows the `earlier` edition."""
    rulings = []
    for number, fields in enumerate(section.rulings, 1):
        place = f"{file_name}, entry {fields.get('id', number)}"
        entry = convert(fields, Restatement, place)
        follows = earlier if earlier and entry.dropped else source
        rulings.append(_ruling(entry, section, follows, place))
    return rulings


def format_citation(citation: Citation) -> str:
    if citation.page is not None:
        return f"{citation.book} p. {citation.page}"
    return f"{citation.book}, {citation.section}" if citation.section else citation.book


def parse_citation(text: str, place: str) -> Citation:
    cited = _CITATION.fullmatch(text)
    if not cited:
        raise InputError(f"{place}: write “{text}” as “Book p. 4” or “Book, Section”.")
    return Citation(cited["book"], int(cited["page"]) if cited["page"] else None, cited["section"])


def _thread(text: str) -> Thread:
    kind, number, *marks = text.split()
    return Thread(kind, int(number), is_official=bool(marks))


def _ruling(entry: Restatement, section: SectionFile, source: Source, place: str) -> Ruling:
    numbered = _NUMBERED_ID.search(entry.id)
    filed_under = entry.filed_under or section.filed_under
    suffix = f" {numbered[1].upper()}{numbered[2]}" if numbered else f": {entry.title}"
    if numbered and numbered[3]:
        suffix += f" ({numbered[3]})"
    letter = entry.printed_as.rpartition(" ")[2][0].lower() if entry.printed_as else None
    return Ruling(
        id=entry.id,
        label=section.section + suffix,
        section=section.section,
        kind=_KINDS[letter or numbered[1]] if numbered else "statement",
        source=source,
        title=entry.title,
        section_kind=section.kind,
        hero=section.hero,
        question=entry.question,
        verdict=entry.verdict,
        summary=entry.summary,
        points=entry.points,
        tables=entry.tables,
        printed_as=entry.printed_as,
        added=entry.added,
        formerly=entry.formerly,
        threads=tuple(map(_thread, entry.threads)),
        standing=entry.standing,
        dissent=entry.dissent,
        note=entry.note,
        asks=phrasings_in(entry.asks),
        short_questions=tuple(short_questions_in(entry.asks)),
        filed_under=filed_under,
        subjects=tuple(dict.fromkeys((*filed_under, *entry.subjects, *entry.alike))),
        alike=entry.alike,
        means=tuple(entry.means.items()),
        references=entry.references,
        same_rule=entry.same_rule,
        cites=tuple(parse_citation(text, place) for text in entry.cites),
    )
