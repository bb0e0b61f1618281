"""Check that a built-in edition hangs together, beyond each entry having the right fields."""

from collections.abc import Container, Iterable, Iterator
from itertools import chain
from pathlib import Path

from compendium.built_in.loading import (
    filed_facts,
    filed_rulings,
    filed_subjects,
    load_lore,
    with_role,
)
from compendium.records import Facts, Ruling
from compendium.records.profile import Inference


def problems_in(folder: Path) -> Iterator[str]:
    """Each as "file, entry: cause"."""
    rulings, subjects = filed_rulings(folder), filed_subjects(folder)
    ids, slugs = {ruling.id for _, ruling in rulings}, {subject.slug for _, subject in subjects}
    seen: set[str] = set()
    for file, ruling in rulings:
        causes = [
            *_causes(ruling),
            *_unknown("subject", ruling.subjects, slugs),
            *_unknown("subject", (slug for _, slug in ruling.means if slug), slugs),
            *_unknown("ruling", (*ruling.references, *ruling.same_rule), ids),
            *(["the id is used twice"] if ruling.id in seen else []),
        ]
        seen.add(ruling.id)
        yield from (f"{file}, entry {ruling.id}: {cause}" for cause in causes)
    for file, subject in subjects:
        named = [*subject.traits, *subject.doubtful_traits, *subject.see_sections]
        named += [trait for variant in subject.variants for trait in variant.traits]
        named += [subject.other_side] if subject.other_side else []
        causes = [*_unknown("subject", named, slugs), *_unknown("ruling", subject.see_also, ids)]
        yield from (f"{file}, entry {subject.slug}: {cause}" for cause in causes)
    lore, facts = load_lore(folder), filed_facts(folder)
    for file, slug, each in facts:
        yield from (f"{file}, entry {slug}: {cause}" for cause in _in_facts(slug, each, slugs))
    described = {slug for _, slug, _ in facts}
    for file, subject in subjects:
        if with_role(subject, lore.kinds).is_component and subject.slug not in described:
            yield f"{file}, entry {subject.slug}: it has no facts"
    named = [*lore.lexicon.names, *filter(None, lore.lexicon.usually.values())]
    yield from (f"lexicon.yaml: {cause}" for cause in _unknown("subject", named, slugs))
    for guide in lore.guides:
        causes = _unknown("ruling", (*guide.steps, *guide.special_cases), ids)
        yield from (f"guides.yaml, entry {guide.title}: {cause}" for cause in causes)
    yield from (f"inference.yaml: {cause}" for cause in _in_inference(lore.inference, ids, slugs))


def _in_facts(slug: str, facts: Facts, slugs: set[str]) -> Iterator[str]:
    if slug not in slugs and not (facts.title and facts.question and facts.subjects):
        yield "it is no subject's slug, so it needs a `title`, a `question` and `subjects`"
    changes = [c for ability in facts.abilities for play in ability.plays for c in play.changes]
    yield from _unknown("subject", (t for c in changes for t in (*c.traits, *c.unless)), slugs)


def _in_inference(known: Inference, ids: set[str], slugs: set[str]) -> list[str]:
    tagged = [tag for effect in known.effects.values() for tag in effect.cards.items()]
    cited = [*chain(*known.traits.values()), *(id_ for _, id_ in tagged)]
    cited += [immunity.ruling for immunity in known.immunities]
    sides = [side for rule in known.general for side in (*rule.one, *rule.other)]
    facets = [
        facet.removeprefix("not ").partition(":") for side in sides for facet in side.split(" and ")
    ]
    named = [name for kind, _, name in facets if kind in ("is", "trait")]
    return [
        *_unknown("ruling", [*cited, *(rule.ruling for rule in known.general)], ids),
        *_unknown("subject", [*known.traits, *(card for card, _ in tagged), *named], slugs),
        *_unknown("effect", [name for kind, _, name in facets if kind == "does"], known.effects),
    ]


def _unknown(kind: str, names: Iterable[str], known: Container[str]) -> list[str]:
    return [f"there is no {kind} “{name}”" for name in names if name not in known]


def _causes(ruling: Ruling) -> Iterator[str]:
    answered = {text for line in ruling.short_questions for text in line.wordings}
    if not ruling.states_facts and not (answered and answered.issuperset(ruling.asks)):
        yield "it needs `asks`, each with its answer: “question | Yes. The answer.”"
    for name, _ in ruling.means:
        if name not in f"{ruling.title} {ruling.question} {ruling.body}":
            yield f"`means` has “{name}”, which its text does not use"
    if (ruling.standing == "open") != (ruling.kind == "open"):
        yield "`standing` is open for every O entry, and for no other"
    if ruling.standing == "disputed" and not ruling.dissent:
        yield "a disputed ruling needs its `dissent`"
    if ruling.source.authority == "official" and not ruling.cites:
        yield "a fact needs `sources`" if ruling.states_facts else "a base rule needs `cites`"
    if any(len(row) != len(table.columns) for table in ruling.tables for row in table.rows):
        yield "each row of a table needs a cell for each column"
