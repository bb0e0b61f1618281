"""Copy the compendium's structure into the built-in YAML, and leave our words as they are.

Usage: python -m scripts.sync_structure COMPENDIUM.txt

It writes ids, references, page citations, fingerprints and the index.
An entry that is new gets only those,
and `mkrules check` fails until someone has restated it. Given the current edition, it writes
only that edition's fingerprints and references.
"""

import re
import sys
from itertools import groupby
from pathlib import Path
from typing import Any

from compendium.built_in.published import current_places
from compendium.built_in.restatements import format_citation
from compendium.editions.fingerprints import fingerprint
from compendium.editions.matching import with_published_ids
from compendium.files.yaml_files import read_yaml
from compendium.games import DEFAULT_GAME, built_in_games
from compendium.readers.linking import link
from compendium.readers.qa.layout import Layout
from compendium.reading import finished, read_edition, text_of
from compendium.records import Document, Ruling
from compendium.words import slugify
from scripts.yaml_style import dump, write_section

_INDEX_FIELDS = ("name", "kind", "covers", "see_also", "see_sections", "corrections")


def sync(data: bytes, folder: Path) -> None:
    edition = read_edition(text_of(data), folder)
    layout = read_yaml(folder / "layout.yaml", Layout)
    if edition and edition.source.edition == layout.current_edition:
        identified = with_published_ids(edition, {}, current_places(folder))
        _write_fingerprints(identified, folder / "fingerprints-current.yaml")
        _add_references(link(identified), folder)
        return
    if edition is None or edition.source != layout.source:
        sys.exit("This is neither of the editions that layout.yaml names.")
    _write_fingerprints(edition, folder / "fingerprints.yaml")
    document = finished(edition, folder)
    restated = (ruling for ruling in document.rulings if not ruling.is_overview)
    for _, rulings in groupby(restated, key=lambda ruling: ruling.section):
        _sync_section(list(rulings), folder)
    index = {
        subject.slug: {name: value for name in _INDEX_FIELDS if (value := getattr(subject, name))}
        for subject in document.subjects
    }
    notice = "# The compendium's sections and their lists. Written by scripts/sync_structure.py.\n"
    (folder / "index.yaml").write_text(notice + dump(index), encoding="utf-8")


def _add_references(edition: Document, folder: Path) -> None:
    printed = {ruling.id: ruling.references for ruling in edition.rulings}
    restated = set(current_places(folder).values())
    for path in (folder / "rulings").rglob("*.yaml"):
        section = read_yaml(path, dict[str, Any])
        for entry in section["rulings"]:
            found = filter(restated.__contains__, printed.get(entry["id"], ()))
            entry["references"] = tuple(dict.fromkeys((*entry.get("references", ()), *found)))
        write_section(path, section)


def _write_fingerprints(edition: Document, path: Path) -> None:
    notice = "# How to know each entry in a later edition. Written by scripts/sync_structure.py.\n"
    lines = (f"{ruling.id}: {fingerprint(ruling)}\n" for ruling in edition.rulings)
    path.write_text(notice + "".join(lines), encoding="utf-8")


def _sync_section(rulings: list[Ruling], folder: Path) -> None:
    first = rulings[0]
    kinds = re.sub("y$", "ie", first.section_kind) + "s"
    path = folder / "rulings" / kinds / f"{slugify(first.section)}.yaml"
    written = read_yaml(path, dict[str, Any])["rulings"] if path.exists() else []
    words = {entry["id"]: entry for entry in written}
    for ruling in rulings:
        entry = words.setdefault(ruling.id, {"id": ruling.id})
        cites = map(format_citation, ruling.cites)
        entry["filed_under"] = ruling.filed_under if ruling.filed_under != first.filed_under else ()
        # A later edition may have added to these.
        entry["references"] = tuple(
            dict.fromkeys((*entry.get("references", ()), *ruling.references))
        )
        entry["cites"] = tuple(dict.fromkeys((*entry.get("cites", ()), *cites)))
    entries = list(words.values())
    head = {"section": first.section, "kind": first.section_kind, "hero": first.hero}
    write_section(path, head | {"filed_under": first.filed_under, "rulings": entries})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sync(Path(sys.argv[1]).read_bytes(), built_in_games()[DEFAULT_GAME])
