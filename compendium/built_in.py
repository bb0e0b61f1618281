"""Load a game's built-in edition from its folder of YAML."""

from pathlib import Path
from typing import Any

from compendium.qa.layout import Layout
from compendium.records import Document, Ruling, Source, Subject
from compendium.restatements import SectionFile, rulings_of
from compendium.yaml_files import convert, read_yaml

Fields = dict[str, Any]


def load_built_in(folder: Path) -> list[Document]:
    """The restated compendium with every subject, and then the base rules."""
    restated = read_yaml(folder / "layout.yaml", Layout).source
    basics = read_yaml(folder / "basics.yaml", Source)
    return [
        Document(restated, _rulings(folder, "rulings", restated), _subjects(folder)),
        Document(basics, _rulings(folder, "basics", basics)),
    ]


def section_files(folder: Path, part: str) -> list[Path]:
    return sorted((folder / part).rglob("*.yaml"))


def _rulings(folder: Path, part: str, source: Source) -> tuple[Ruling, ...]:
    return tuple(
        ruling
        for path in section_files(folder, part)
        for ruling in rulings_of(
            read_yaml(path, SectionFile), source, path.relative_to(folder).as_posix()
        )
    )


def _subjects(folder: Path) -> tuple[Subject, ...]:
    """The compendium's index comes first, and the files under subjects/ add to it by slug."""
    merged: dict[str, Fields] = {}
    places: dict[str, str] = {}
    for path in (folder / "index.yaml", *section_files(folder, "subjects")):
        for slug, fields in read_yaml(path, dict[str, Fields]).items():
            merged[slug] = merged.get(slug, {"slug": slug}) | fields
            places[slug] = f"{path.relative_to(folder).as_posix()}, entry {slug}"
    return tuple(convert(fields, Subject, places[slug]) for slug, fields in merged.items())
