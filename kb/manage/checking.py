"""Count what a document holds, and list what is unresolved in it or was corrected."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from compendium.built_in.loading import load_built_in
from compendium.built_in.validation import problems_in
from compendium.errors import InputError
from compendium.games import built_in_games
from compendium.records import Document
from compendium.words import counted
from kb.library import Library

# What each kind is called, for one and for several.
_KINDS = {
    "statement": ("statement", "statements"),
    "question": ("answered question", "answered questions"),
    "open": ("open question", "open questions"),
    "note": ("note", "notes"),
}
_STANDINGS = {
    "official": ("is official", "are official"),
    "consensus": ("is players’ consensus", "are players’ consensus"),
    "disputed": ("is disputed", "are disputed"),
    "open": ("is unsettled", "are unsettled"),
}
_RESOLUTIONS = {
    "exact": ("is right as printed", "are right as printed"),
    "alias": ("uses another name for its section", "use another name for their section"),
    "wrong-letter": ("has the wrong letter", "have the wrong letter"),
    "whole-section": ("points at a whole section", "point at a whole section"),
    "corrected": ("was corrected", "were corrected"),
    "unresolved": ("points at nothing", "point at nothing"),
}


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
    for stored in layers.readable(manifest)[0].sources:
        document = layers.document(stored, manifest)
        reports.append(check_document(document))
        reports[-1].problems.extend(
            f"{ruling.label} ({ruling.id}) has no summary"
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
    problems = [*loaded.problems, *unplaced]
    try:
        library.house(game).check_encoding()
    except InputError as error:
        problems += [error.message] if loaded.house_rules else []
    return Report("House rules", [counted(len(loaded.house_rules), "rule")], [], problems)


def _check_built_in(game: str, documents: list[Document]) -> Report:
    counts = [
        f"{counted(len(d.rulings), 'ruling')} from {d.source.name} "
        f"({_tally((ruling.standing for ruling in d.rulings), _STANDINGS)})"
        for d in documents
    ]
    counts.append(_topics(sum(len(document.subjects) for document in documents)))
    return Report("Built-in edition", counts, [], list(problems_in(built_in_games()[game])))


def check_document(document: Document) -> Report:
    kinds = _tally((ruling.kind for ruling in document.rulings), _KINDS)
    listed = [item for references in document.lists for item in references.items]
    in_sentences = [link for r in document.rulings if r.original for link in r.original.links]
    counts = [
        counted(len(document.rulings), "ruling")
        + (f" ({kinds})" if kinds else "")
        + (f" on {_topics(len(document.subjects))}" if document.subjects else "")
    ]
    for name, references in (("in lists", listed), ("in sentences", in_sentences)):
        if references:
            resolutions = _tally((reference.resolution for reference in references), _RESOLUTIONS)
            counts.append(f"{counted(len(references), 'reference')} {name} ({resolutions})")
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


def _topics(number: int) -> str:
    return counted(number, "card or topic", "cards and topics")


def _tally(kinds: Iterable[str], names: Mapping[str, tuple[str, str]]) -> str:
    return ", ".join(counted(count, *names[kind]) for kind, count in Counter(kinds).most_common())
