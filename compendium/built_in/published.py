"""The ids that the built-in edition has given out, and how to know each in a printed edition."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from compendium.editions.matching import place_of
from compendium.files.yaml_files import read_yaml
from compendium.words import slugify

_YEAR = re.compile(r"-\d{4}$")


def first_fingerprints(folder: Path) -> dict[str, str]:
    return read_yaml(folder / "fingerprints.yaml", dict[str, str])


def current_fingerprints(folder: Path) -> dict[str, str]:
    return read_yaml(folder / "fingerprints-current.yaml", dict[str, str])


def current_places(folder: Path) -> dict[str, str]:
    """Each id, by the section and number under which the current edition prints it."""
    return {
        place_of(slugify(entry.get("printed_as") or _YEAR.sub("", entry["id"]))): entry["id"]
        for entry in _entries(folder)
        if not entry.get("dropped")
    }


def _entries(folder: Path) -> Iterator[dict[str, Any]]:
    for path in sorted((folder / "rulings").rglob("*.yaml")):
        yield from read_yaml(path, dict[str, Any])["rulings"]
