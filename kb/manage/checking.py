"""Count what a document holds, and list what is unresolved in it or was corrected."""

from collections import Counter
from typing import Any, NamedTuple

from compendium.built_in.loading import load_built_in
from compendium.built_in.validation import problems_in
from compendium.games import built_in_games
from compendium.records import Document
from kb.library import Library


class Report(NamedTuple):
    title: str
    counts: list[str]
    corrected: list[str]
    problems: list[str]


def check_game(library: Library, game: str) -> list[Report]:
    layers, manifest = library.layers(game), library.store(game).manifest()
    built_in = load_built_in(layers.folder) if layers.folder else []
    reports = [_check_built_in(game, built_in)] if built_in else []
    restated = {ruling.id for document in built_in for ruling in document.rulings}
    for stored in manifest.sources:
        document = layers.document(stored, manifest)
        reports.append(check_document(document))
        reports[-1].problems.extend(
            f"{ruling.label} ({ruling.id}) has no restatement"
            for ruling in document.rulings
            if document.is_edition and ruling.id not in restated and not ruling.is_overview
        )
    return [*reports, _check_house_rules(library, game)]


def _check_house_rules(library: Library, game: str) -> Report:
    loaded = library.current(game)
    unplaced = [
        f"{library.house(game).path}, line {rule.line}: nothing here is called “{rule.target}”"
        for rule in loaded.house_rules
        if not loaded.has_place_for(rule)
    ]
    return Report(
        "House rules", [f"{len(loaded.house_rules)} rules"], [], [*loaded.problems, *unplaced]
    )


def _check_built_in(game: str, documents: list[Document]) -> Report:
    counts = [
        f"{len(d.rulings)} rulings from {d.source.name} "
        f"({_tally(Counter(ruling.standing for ruling in d.rulings))})"
        for d in documents
    ]
    counts.append(f"{sum(len(document.subjects) for document in documents)} subjects")
    return Report("Built-in edition", counts, [], list(problems_in(built_in_games()[game])))


def check_document(document: Document) -> Report:
    kinds = Counter(ruling.kind for ruling in document.rulings)
    listed = [item for references in document.lists for item in references.items]
    in_sentences = [link for r in document.rulings if r.original for link in r.original.links]
    counts = [
        f"{len(document.rulings)} rulings ({_tally(kinds)}), {len(document.subjects)} subjects"
    ]
    for name, references in (("in lists", listed), ("in sentences", in_sentences)):
        if references:
            resolutions = Counter(reference.resolution for reference in references)
            counts.append(f"{len(references)} references {name} ({_tally(resolutions)})")
    corrected = [f"{r.label}: {notice}" for r in document.rulings for notice in r.corrections]
    corrected += [f"{s.name}: {notice}" for s in document.subjects for notice in s.corrections]
    problems = [document.missing] if document.missing else []
    problems += [
        f"line {reference.line}: “{reference.printed}” points at nothing"
        for reference in (*listed, *in_sentences)
        if reference.target is None
    ]
    source = document.source
    title = f"{source.name}, edition {source.edition}" if source.edition else source.name
    return Report(title, counts, corrected, problems)


def _tally(counts: Counter[Any]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())
