import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ["compendium", "indexer", "kb", "mkrules"]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_one_way(layer):
    later = {*LAYERS[LAYERS.index(layer) + 1 :], "app", "benchmarks", "scripts", "tests"}
    later |= {"compendium"} if layer == "indexer" else set()
    for path in (ROOT / layer).rglob("*.py"):
        assert not later & set(imported_by(path)), path


def test_whoosh_is_behind_one_module():
    paths = (path for layer in LAYERS for path in (ROOT / layer).rglob("*.py"))
    assert [path.name for path in paths if "whoosh" in imported_by(path)] == ["fulltext.py"]


def test_help_loads_no_heavy_dependency():
    command = [sys.executable, "-X", "importtime", "-m", "mkrules", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert not loaded & {"flask", "networkx", "numpy", "onnxruntime", "rich", "whoosh", "yaml"}
