"""Say how an imported edition differs from the one that the built-in summaries restate."""

from compendium.records import Document
from compendium.words import words
from kb.catalog.merging import Catalog

_NAMED = 30


def changes_in(document: Document, built_in: Catalog) -> list[str]:
    if not document.is_edition:
        return []
    restated = {r.id: r for r in built_in.rulings.values() if r.source.slug == document.source.slug}
    entries = {ruling.id: ruling for ruling in document.rulings if not ruling.is_overview}
    kept = [(restated[id_], ruling) for id_, ruling in entries.items() if id_ in restated]
    changes = {
        "added": [f"{r.label} ({id_})" for id_, r in entries.items() if id_ not in restated],
        "missing" if document.missing else "dropped": [
            ruling.label for id_, ruling in restated.items() if id_ not in entries
        ],
        "reworded": [new.label for _, new in kept if new.original and new.original.reworded],
        "renumbered": [
            f"{old.label} → {new.label}"
            for old, new in kept
            if words(old.label) != words(new.label)
        ],
    }
    lines = [
        f"{len(names)} {change}: {', '.join(names[:_NAMED])}{', …' if len(names) > _NAMED else ''}"
        for change, names in changes.items()
        if names
    ]
    edition = built_in.sources[document.source.slug].edition
    return [
        f"Against the edition of {edition}:" if lines else "Every entry has its summary.",
        *lines,
    ]
