"""Put a note's sub-points back under it, in a copy that has lost its indentation.

Nothing in such a copy tells a sub-point from a note. So notes are joined only where together they
are, word for word, a note that we have published.
"""

from collections.abc import Iterable

from compendium.editions.fingerprints import fingerprint, unpack
from compendium.readers.qa.entry import read_entry
from compendium.readers.qa.outline import Entry, Outline
from compendium.records import Ruling

_MOST_POINTS, _MOST_NOTES = 8, 500


def restore_nesting(outline: Outline, published: Iterable[str]) -> None:
    digests = {unpack(text).digest for text in published}

    def is_published(note: Entry) -> bool:
        original = read_entry(note)[1]
        ruling = Ruling("", "", "", "note", outline.layout.source, original=original)
        return unpack(fingerprint(ruling)).digest in digests

    for section in outline.sections:
        is_indented = any(line.text[0] == " " for note in section.entries for line in note.lines)
        if section.part.shape != "notes" or is_indented or len(section.entries) > _MOST_NOTES:
            continue
        flat, place = section.entries, 0
        section.entries = []
        while place < len(flat):
            runs = (flat[place : place + size] for size in range(1, _MOST_POINTS + 2))
            run = next((run for run in runs if is_published(_joined(run, 0))), [flat[place]])
            section.entries.append(_joined(run, len(section.entries) + 1))
            place += len(run)


def _joined(run: list[Entry], number: int) -> Entry:
    note, *points = run
    lines = list(note.lines)
    for point in points:
        lines += [point.lines[0]._replace(text=f" {point.lines[0].text}"), *point.lines[1:]]
    return Entry(note.letter, number, lines, note.title)
