"""Load a game's built-in edition from its folder of YAML."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from compendium.built_in.facts import FactsFile, facts_id, ruling_of
from compendium.built_in.restatements import SectionFile, rulings_of
from compendium.files.yaml_files import convert, read_yaml
from compendium.readers.qa.layout import Layout
from compendium.records import Document, Facts, Ruling, Source, Subject
from compendium.records.combat import Combat
from compendium.records.profile import About, Guide, Inference, Kind, Lexicon, Lore

Fields = dict[str, Any]


def load_built_in(folder: Path) -> list[Document]:
    """The restated compendium with every subject, then the base rules, and then the facts."""
    rulings = [ruling for _, ruling in filed_rulings(folder)]
    lore, sources, ids = load_lore(folder), _sources(folder), {ruling.id for ruling in rulings}

    def completed(subject: Subject) -> Subject:
        bare = subject.slug.removesuffix(f"-{subject.kind}")
        explanations = (facts_id(subject.slug), f"{sources['basics'].slug}-{bare}")
        return replace(
            with_role(subject, lore.kinds),
            aliases=lore.lexicon.names.get(subject.slug, ()),
            explained_by=subject.explained_by or next(filter(ids.__contains__, explanations), None),
        )

    subjects = tuple(completed(subject) for _, subject in filed_subjects(folder))
    return [
        Document(
            source,
            tuple(r for r in rulings if r.source.slug == source.slug),
            () if place else subjects,
        )
        for place, source in enumerate(sources.values())
    ]


def load_lore(folder: Path) -> Lore:
    return Lore(
        read_yaml(folder / "about.yaml", About),
        read_yaml(folder / "lexicon.yaml", Lexicon),
        read_yaml(folder / "inference.yaml", Inference),
        load_kinds(folder),
        tuple(read_yaml(folder / "guides.yaml", list[Guide])),
        read_yaml(folder / "combat.yaml", Combat),
    )


def load_kinds(folder: Path) -> dict[str, Kind]:
    return read_yaml(folder / "kinds.yaml", dict[str, Kind])


def with_role(subject: Subject, kinds: Mapping[str, Kind]) -> Subject:
    return replace(subject, role=kinds[subject.kind].role) if subject.kind in kinds else subject


def filed_rulings(folder: Path) -> list[tuple[str, Ruling]]:
    """Each ruling, with the name of its file."""
    sources, first = _sources(folder), read_yaml(folder / "layout.yaml", Layout).source
    restated = [
        (file, ruling)
        for part in ("rulings", "basics")
        for file in _files(folder, part)
        for ruling in rulings_of(read_yaml(folder / file, SectionFile), sources[part], file, first)
    ]
    subjects = {subject.slug: subject for _, subject in filed_subjects(folder)}
    kinds, about = load_kinds(folder), read_yaml(folder / "facts.yaml", FactsFile)
    return restated + [
        (file, ruling_of(slug, facts, subjects, kinds, about))
        for file, slug, facts in filed_facts(folder)
    ]


def filed_facts(folder: Path) -> list[tuple[str, str, Facts]]:
    return [
        (file, slug, convert(fields, Facts, f"{file}, entry {slug}"))
        for file in _files(folder, "facts")
        for slug, fields in read_yaml(folder / file, dict[str, Fields]).items()
    ]


def filed_subjects(folder: Path) -> list[tuple[str, Subject]]:
    """The compendium's index comes first, and the files under subjects/ add to it by slug."""
    merged: dict[str, tuple[str, Fields]] = {}
    for file in ("index.yaml", *_files(folder, "subjects")):
        for slug, fields in read_yaml(folder / file, dict[str, Fields]).items():
            _, known = merged.get(slug, (file, {"slug": slug}))
            merged[slug] = file, known | fields
    facts = {slug: each for _, slug, each in filed_facts(folder)}
    return [
        (file, replace(convert(fields, Subject, f"{file}, entry {slug}"), facts=facts.get(slug)))
        for slug, (file, fields) in merged.items()
    ]


def _sources(folder: Path) -> dict[str, Source]:
    layout = read_yaml(folder / "layout.yaml", Layout)
    return {
        "rulings": replace(layout.source, edition=layout.current_edition or layout.source.edition),
        "basics": read_yaml(folder / "basics.yaml", Source),
        "facts": read_yaml(folder / "facts.yaml", FactsFile).source,
    }


def _files(folder: Path, part: str) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in (folder / part).rglob("*.yaml"))
