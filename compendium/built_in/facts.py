"""Put each piece's facts into words, as a ruling. The sentence patterns are in kinds.yaml."""

from collections.abc import Callable, Mapping
from functools import cache

from msgspec.structs import replace

from compendium.built_in.restatements import parse_citation
from compendium.built_in.short_questions import phrasings_in, short_questions_in
from compendium.records import Ability, Facts, Record, Ruling, Source, Subject
from compendium.records.profile import Kind


class FactsFile(Record, frozen=True):
    source: Source
    section: str
    listings: dict[str, str]
    """The full name of each transcription that facts cite by a short one."""


def facts_id(slug: str) -> str:
    return f"facts-{slug}"


def ruling_of(
    slug: str,
    facts: Facts,
    subjects: Mapping[str, Subject],
    kinds: Mapping[str, Kind],
    about: FactsFile,
) -> Ruling:
    subject = subjects.get(slug)
    kind = kinds.get(subject.kind) if subject else None
    title = facts.title or (subject.name if subject else slug)

    def filled(pattern: str) -> str:
        names = {"name": title, "it": subject, "facts": facts, "subjects": subjects}
        return " ".join(_template(pattern)(**names).split())

    asks = [*filter(None, map(filled, kind.asks if kind else ())), *facts.asks]
    filed_under = (slug,) if subject else facts.subjects[:1]
    first_printing = f"First printing: {facts.first_printing}" if facts.first_printing else None
    cites = (about.listings.get(name, name) for name in facts.sources)
    return Ruling(
        id=facts_id(slug),
        label=f"{about.section}: {title}"
        + (f" ({subject.kind})" if subject and slug.endswith(f"-{subject.kind}") else ""),
        section=about.section,
        kind="statement",
        source=about.source,
        title=title,
        section_kind=subject.kind if subject else "mechanic",
        hero=", ".join(subject.heroes) or None if subject else None,
        question=facts.question or filled(kind.question if kind else "{{ name }}"),
        summary=f"{filled(kind.says) if kind else ''} {facts.text}".strip(),
        points=(
            *map(_line, facts.abilities),
            *_other_side(subject, subjects),
            *facts.points,
        ),
        tables=facts.tables,
        standing="official",
        note=" ".join(filter(None, (first_printing, facts.doubt))) or None,
        asks=phrasings_in(asks),
        short_questions=tuple(short_questions_in(asks)),
        filed_under=filed_under,
        subjects=tuple(dict.fromkeys((*filed_under, *facts.subjects))),
        references=facts.references,
        cites=tuple(parse_citation(text, facts_id(slug)) for text in cites),
        states_facts=True,
    )


def _other_side(subject: Subject | None, subjects: Mapping[str, Subject]) -> list[str]:
    """Players call a card by either of its names, and mean the whole of it."""
    other = subjects.get(subject.other_side or "") if subject else None
    if not other or not other.facts:
        return []
    named = (replace(a, label=f"{a.label}, {other.name}") for a in other.facts.abilities)
    return list(map(_line, named))


def _line(ability: Ability) -> str:
    price = f"{' and '.join(ability.mana)} mana" if ability.mana else ""
    copy = ability.variant.capitalize() if ability.variant else ""
    head = ", ".join(filter(None, (copy, ability.label)))
    head = f"{head} ({price})" if head and price else head or (price and f"With {price}")
    return f"{head}: {ability.text}" if head else ability.text


@cache
def _template(pattern: str) -> Callable[..., str]:
    from jinja2 import Environment  # Needed only when the cache is cold.

    return Environment().from_string(pattern).render
