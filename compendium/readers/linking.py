"""Derive each ruling's references and each subject's list from the pointers as printed."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from compendium.records import Document, Reference


def link(document: Document) -> Document:
    listed: dict[str, list[Reference]] = defaultdict(list)
    for references in document.lists:
        for slug in references.under:
            listed[slug] += references.items
    subjects = tuple(
        replace(
            subject,
            see_also=_targets(listed[subject.slug]),
            see_sections=_targets(listed[subject.slug], whole_sections=True),
        )
        for subject in document.subjects
    )
    rulings = tuple(
        replace(r, references=tuple(t for t in _targets(r.original.links) if t != r.id))
        if r.original
        else r
        for r in document.rulings
    )
    return replace(document, rulings=rulings, subjects=subjects)


def _targets(references: Iterable[Reference], whole_sections: bool = False) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(
            reference.target
            for reference in references
            if reference.target and (reference.resolution == "whole-section") == whole_sections
        )
    )
