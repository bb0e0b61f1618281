"""Say how an imported edition differs from the one that the built-in summaries restate."""

import re

from compendium.records import Document, Ruling
from compendium.words import counted, words
from kb.catalog.merging import Catalog, is_expected_in

_NAMED = 30
_YEAR = re.compile(r" \(\d{4}\)$")


def changes_in(document: Document, built_in: Catalog) -> list[str]:
    if not document.is_edition:
        return []
    restated = {r.id: r for r in built_in.rulings.values() if r.source.slug == document.source.slug}
    entries = {
        ruling.id: ruling
        for ruling in document.rulings
        if not ruling.is_overview or ruling.id in restated
    }
    kept = [(restated[id_], ruling) for id_, ruling in entries.items() if id_ in restated]
    changes = {
        "added": [r.label for id_, r in entries.items() if id_ not in restated],
        "missing" if document.missing else "dropped": [
            ruling.label
            for id_, ruling in restated.items()
            if id_ not in entries and is_expected_in(document, ruling, built_in)
        ],
        "reworded": [new.label for _, new in kept if new.original and new.original.reworded],
        "renumbered": [
            f"{old.label} → {new.label}"
            for old, new in kept
            if words(new.label) != words(_label_in(document, old))
        ],
    }
    lines = [
        f"{len(names)} {change}: {', '.join(names[:_NAMED])}{', …' if len(names) > _NAMED else ''}"
        for change, names in changes.items()
        if names
    ]
    older = [] if document.is_recent else [old for old, _ in kept if old.formerly]
    edition = built_in.sources[document.source.slug].edition
    return [
        "Compared with the entries that have summaries:"
        if lines
        else "Every entry has its summary.",
        *lines,
        *(
            [
                f"The edition of {edition} changed {counted(len(older), 'entry', 'entries')}, "
                "so the text here is marked as older wording."
            ]
            if older
            else []
        ),
    ]


def _label_in(document: Document, ruling: Ruling) -> str:
    return (ruling.printed_as if document.is_recent else None) or _YEAR.sub("", ruling.label)
