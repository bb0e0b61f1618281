"""Count what a document holds, and list what is unresolved in it or was corrected."""

from collections import Counter
from typing import Any, NamedTuple

from compendium.records import Document


class Report(NamedTuple):
    counts: list[str]
    corrected: list[str]
    problems: list[str]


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
    problems = [
        f"line {reference.line}: “{reference.printed}” points at nothing"
        for reference in (*listed, *in_sentences)
        if reference.target is None
    ]
    return Report(counts, corrected, problems)


def _tally(counts: Counter[Any]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())
