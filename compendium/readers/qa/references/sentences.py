"""Find the references inside sentences: "see entries S1 and S2 under Resting"."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from compendium.readers.qa.references.directory import Directory, Listing, refer
from compendium.records import Reference

_LABEL = re.compile(r"\b[SQO]\d{1,3}\b")
_LABELS = re.compile(rf"{_LABEL.pattern}(?:(?:,| and|, and) {_LABEL.pattern})*")
_SECTION_AFTER = re.compile(
    r"(?: entry)?(?: just)?(?: above| below)? (?P<link>under|for|in|of)\*? (?:the |this )?"
    r"[\"“*]*(?=[A-Z])"
)
_SECTION_BEFORE = re.compile(r"(?<=[\w*]),? \(?entr(?:y|ies) $")
_WHOLE_SECTION = re.compile(
    r"\bthe (?P<before>[A-Z][A-Z ]{2,40}) entry\b|\bentries for \**(?P<after>[A-Z][\w' ]{2,40})"
)
_REACH = 90


def references_in(text: str, own: Listing, line: int, directory: Directory) -> list[Reference]:
    found = [*_to_entries(text, own, line, directory), *_to_sections(text, line, directory)]
    return sorted(found, key=lambda reference: reference.span)


def _to_entries(text: str, own: Listing, line: int, directory: Directory) -> Iterator[Reference]:
    for labels in _LABELS.finditer(text):
        before = text[max(0, labels.start() - _REACH) : labels.start()]
        after = text[labels.end() : labels.end() + _REACH]
        section = _section_named(before, after, own, directory)
        for label in _LABEL.finditer(text, *labels.span()):
            printed = f"{section[0].title} {label[0]}" if section else label[0] + after[:40]
            yield replace(refer(section, label[0], printed, line), span=label.span())


def _section_named(
    before: str, after: str, own: Listing, directory: Directory
) -> tuple[Listing, bool] | None:
    if link := _SECTION_AFTER.match(after):
        name = after[link.end() :]
        section = directory.starting(name) or directory.starting(name.removeprefix("Skill "))
        # "Under" always names a section, so an unknown name must not fall back on this one.
        if section or link["link"] == "under":
            return section
    if entry := _SECTION_BEFORE.search(before):
        return directory.ending(before[: entry.start()]) or (own, False)
    # The terse form, "see Combat S13".
    is_after_a_name = (
        re.search(r"[^\W\d] $", before) and before.split()[-1].lstrip("([")[:1].isupper()
    )
    return (directory.ending(before) if is_after_a_name else None) or (own, False)


def _to_sections(text: str, line: int, directory: Directory) -> Iterator[Reference]:
    for match in _WHOLE_SECTION.finditer(text):
        group = "before" if match["before"] else "after"
        if section := directory.starting(match[group]):
            start = match.start(group)
            span = (start, min(match.end(group), start + len(section[0].title)))
            yield replace(refer(section, "", section[0].title, line), span=span)
