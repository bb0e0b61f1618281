import ast
import re
import subprocess
import sys
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ["compendium", "indexer", "kb", "mkrules"]
SOURCES = [path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")]
MOST_MODULES = 13


def rooms():
    """In the order of the table in the docs, which is thereby held to the truth."""
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    cells = re.findall(r"^\| (`.+?) \|", text, re.M)
    names = (name for cell in cells for name in re.findall("`(.+?)`", cell))
    return [name.removesuffix(".py").strip("/").replace("/", ".") for name in names]


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def imported_by(path):
    package = module_of(path).rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


def place_of(module, order):
    return next((n for n, room in enumerate(order) if f"{module}.".startswith(f"{room}.")), None)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_only_at_earlier_rooms(layer):
    order = rooms()
    for path in (ROOT / layer).rglob("*.py"):
        if path.parent.name == layer and path.stem.startswith("__"):
            continue
        place = place_of(module_of(path), order)
        assert place is not None, f"{path} is in no room"
        for name in imported_by(path):
            assert (place_of(name, order) or 0) <= place, (path, name)
            assert name.partition(".")[0] not in ("app", "benchmarks", "scripts", "tests"), path
            assert layer != "indexer" or not name.startswith("compendium"), path


def test_no_folder_is_crowded():
    counts = Counter(path.parent for path in SOURCES if not path.stem.startswith("__"))
    assert not {folder: count for folder, count in counts.items() if count > MOST_MODULES}


@pytest.mark.parametrize(
    ("library", "place"), [("whoosh", "indexer.fulltext"), ("flask", "mkrules.web")]
)
def test_a_library_is_used_in_one_place(library, place):
    users = [p for p in SOURCES if library in {name.partition(".")[0] for name in imported_by(p)}]
    assert users
    assert all(module_of(path).startswith(place) for path in users), users


def test_help_loads_no_heavy_dependency():
    command = [sys.executable, "-X", "importtime", "-m", "mkrules", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"flask", "networkx", "numpy", "onnxruntime", "rich", "whoosh", "yaml"}


def test_a_house_rule_is_saved_without_loading_any_index(home):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "mkrules",
        "house",
        "set",
        "mana-s3",
        "No.",
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "yaml" in loaded and not loaded & {"networkx", "numpy", "whoosh"}
