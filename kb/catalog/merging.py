"""A game's layers, merged so that each ruling appears once."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from compendium.records import Document, Record, Ruling, Source, Subject
from compendium.records.profile import Lore
from compendium.words import words
from kb.language.mentions import Resolver
from kb.language.names import Names


class Catalog(Record, frozen=True):
    sources: dict[str, Source] = {}
    rulings: dict[str, Ruling] = {}
    subjects: dict[str, Subject] = {}
    lore: Lore = Lore()
    vocabulary: dict[str, int] = {}
    """How often each word occurs in the rulings, for repairing typos."""
    aliases: dict[str, str] = {}
    """Ids that the user's earlier imports gave to entries that now have another."""


def merge(documents: Sequence[Document], base: Catalog | None = None) -> Catalog:
    """Lay documents over `base`. An entry whose id is there already adds its original text."""
    base = base or Catalog()
    sources, rulings, subjects = dict(base.sources), dict(base.rulings), dict(base.subjects)
    for document in documents:
        sources[document.source.slug] = document.source
        for subject in document.subjects:
            known = subjects.get(subject.slug)
            subjects[subject.slug] = _layered_subject(known, subject) if known else subject
    names = Names(subjects.values(), base.lore.lexicon.everyday)
    resolver = Resolver(names, subjects, base.lore.lexicon)
    vocabulary = Counter(base.vocabulary)
    for document, ruling in ((each, ruling) for each in documents for ruling in each.rulings):
        vocabulary.update(words(" ".join((ruling.title, ruling.body, *ruling.asks))))
        below = rulings.get(ruling.id)
        rulings[ruling.id] = (
            _layered(below, ruling, document, base) if below else _with_mentions(ruling, resolver)
        )
    for edition in (d for d in documents if d.is_edition and not d.missing):
        rulings |= _dropped_by(edition, base)
    former = (pair for document in documents for pair in document.former_ids.items())
    aliases = {old: id_ for old, id_ in former if old not in rulings} | base.aliases
    return Catalog(
        sources, _with_shared_rules(rulings), subjects, base.lore, dict(vocabulary), aliases
    )


def _layered(restated: Ruling, imported: Ruling, document: Document, base: Catalog) -> Ruling:
    """Labels follow an edition that we have not read. For one that we have, ours stay."""
    is_ours = imported.source.edition == base.sources[imported.source.slug].edition
    original = imported.original and replace(
        imported.original,
        title="" if imported.kind == "note" else imported.title,
        edition=imported.source.edition,
    )
    return replace(
        restated,
        label=restated.label if is_ours else imported.label,
        source=replace(imported.source, edition=restated.source.edition),
        edition_note=_edition_note(restated, imported, document),
        references=_union(restated.references, imported.references),
        corrections=imported.corrections,
        original=original,
    )


def _edition_note(restated: Ruling, imported: Ruling, document: Document) -> str | None:
    if restated.formerly and not document.is_recent:
        return (
            f"The imported text is the older wording. The {_year(restated)} edition changed the "
            "answer, and this summary follows that."
        )
    if imported.original and imported.original.reworded:
        return (
            f"This summary was written for the {_year(restated)} edition, and the imported one has "
            "reworded the entry. Read its text."
        )
    return None


def _dropped_by(edition: Document, base: Catalog) -> dict[str, Ruling]:
    """A dropped ruling keeps its id. Its label gains a year, since another may have its number."""
    kept = {ruling.id for ruling in edition.rulings}
    return {
        id_: replace(
            ruling,
            label=f"{ruling.label.removesuffix(f' ({_year(ruling)})')} ({_year(ruling)})",
            edition_note=f"The imported edition has dropped this {_year(ruling)} entry.",
        )
        for id_, ruling in base.rulings.items()
        if id_ not in kept and is_expected_in(edition, ruling, base)
    }


def is_expected_in(edition: Document, ruling: Ruling, built_in: Catalog) -> bool:
    """An older edition lacks what was added since, and a recent one what was dropped before it."""
    if ruling.source.slug != edition.source.slug:
        return False
    if edition.is_recent:
        return ruling.source.edition == built_in.sources[ruling.source.slug].edition
    return not ruling.added


def _year(ruling: Ruling) -> str:
    return (ruling.source.edition or "")[:4]


def _layered_subject(known: Subject, imported: Subject) -> Subject:
    return replace(
        known,
        see_also=_union(known.see_also, imported.see_also),
        see_sections=_union(known.see_sections, imported.see_sections),
        introduction=imported.introduction or known.introduction,
    )


def _with_mentions(ruling: Ruling, resolver: Resolver) -> Ruling:
    text = ". ".join((ruling.title, ruling.question or "", ruling.body))
    named = (slug for _, _, slug in resolver.subjects_in(text, ruling))
    mentions = tuple(slug for slug in _union(named) if slug not in ruling.subjects)
    return replace(ruling, titled=_union(resolver.in_title(ruling)), mentions=mentions)


def _with_shared_rules(rulings: dict[str, Ruling]) -> dict[str, Ruling]:
    """`same_rule` need be written on only one of the entries that state a rule."""
    import networkx as nx  # Slow to load, and a catalog from the cache needs none of it.

    repeats = nx.Graph(
        (r.id, id_) for r in rulings.values() for id_ in r.same_rule if id_ in rulings
    )
    shared = {
        id_: replace(rulings[id_], same_rule=tuple(sorted(group - {id_})))
        for group in nx.connected_components(repeats)
        for id_ in group
    }
    return rulings | shared


def _union(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item for group in groups for item in group))
