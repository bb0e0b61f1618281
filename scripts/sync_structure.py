"""Copy the compendium's structure into the built-in YAML, and leave our words as they are.

Usage: python -m scripts.sync_structure COMPENDIUM.txt

It writes ids, references, page citations, fingerprints and the index.
An entry that is new gets only those,
and `mkrules check` fails until someone has restated it.
"""

import re
import sys
from itertools import groupby
from pathlib import Path
from typing import Any

from compendium.built_in.restatements import format_citation
from compendium.editions.fingerprints import fingerprint
from compendium.files.yaml_files import read_yaml
from compendium.games import DEFAULT_GAME, built_in_games
from compendium.readers.qa.layout import Layout
from compendium.reading import finished, read_edition, text_of
from compendium.records import Ruling
from compendium.words import slugify
from scripts.yaml_style import dump, write_section

_INDEX_FIELDS = ("name", "kind", "covers", "see_also", "see_sections", "corrections")


def sync(data: bytes, folder: Path) -> None:
    edition = read_edition(text_of(data), folder)
    if edition is None or edition.source != read_yaml(folder / "layout.yaml", Layout).source:
        sys.exit(
            "This is not the edition that layout.yaml names, whose ids are the published ones."
        )
    prints = {ruling.id: fingerprint(ruling) for ruling in edition.rulings}
    notice = "# How to know each entry in a later edition. Written by scripts/sync_structure.py.\n"
    lines = (f"{id_}: {text}\n" for id_, text in prints.items())
    (folder / "fingerprints.yaml").write_text(notice + "".join(lines), encoding="utf-8")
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


def _sync_section(rulings: list[Ruling], folder: Path) -> None:
    first = rulings[0]
    kinds = re.sub("y$", "ie", first.section_kind) + "s"
    path = folder / "rulings" / kinds / f"{slugify(first.section)}.yaml"
    written = read_yaml(path, dict[str, Any])["rulings"] if path.exists() else []
    words = {entry["id"]: entry for entry in written}
    entries = [
        words.get(ruling.id, {"id": ruling.id})
        | {
            "filed_under": ruling.filed_under if ruling.filed_under != first.filed_under else (),
            "references": ruling.references,
            "cites": tuple(map(format_citation, ruling.cites)),
        }
        for ruling in rulings
    ]
    head = {"section": first.section, "kind": first.section_kind, "hero": first.hero}
    write_section(path, head | {"filed_under": first.filed_under, "rulings": entries})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sync(Path(sys.argv[1]).read_bytes(), built_in_games()[DEFAULT_GAME])
