import errno
import json
import os
import sys

import networkx as nx
import pytest
from click.testing import CliRunner

from mkrules.cli.main import main


@pytest.fixture
def run(sample_library):
    def invoke(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)))
        assert result.exit_code == 0, result.output
        return result.stdout

    return invoke


@pytest.mark.parametrize("form", ["json", "yaml"])
def test_imported_text_is_exported_only_when_asked(run, form):
    assert "boots" not in run("export", "--format", form)
    assert "boots" in run("export", "--format", form, "--with-text")


def test_an_export_can_be_imported(run, tmp_path):
    run("export", "--with-text", "-o", tmp_path / "copy.json")
    count = len(json.loads((tmp_path / "copy.json").read_text())["rulings"])
    assert f"{count:,} rulings" in run("import", tmp_path / "copy.json", "--game", "copy")


def test_the_graph_opens_in_networkx(run):
    graph = nx.parse_graphml(run("export", "--format", "graphml"), force_multigraph=True)
    assert [edge["kind"] for edge in graph["combat-s23"]["dueling-s2"].values()] == ["cites"]


def test_house_rules_and_sources_from_the_terminal(run):
    run("house", "set", "Combat S23", "Ours.")
    assert run("show", "combat-s23").startswith("Our house rule")
    assert "Ours." in run("house", "list") and "Ours." in run("export", "--format", "house-rules")
    run("house", "remove", "Combat S23")
    assert "sample-compendium.txt" in run("sources")
    run("sources", "remove", "compendium")
    assert run("sources").startswith("Nothing is imported")


@pytest.mark.parametrize("before", [{}, {"out.json": "The previous export."}])
def test_a_full_disk_leaves_the_folder_as_it_was(home, tmp_path, monkeypatch, before):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for name, text in before.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(os, "fsync", full)
    result = CliRunner().invoke(main, ["export", "-o", str(tmp_path / "out.json")])
    assert result.exit_code == 1 and "No space left" in result.stderr
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and /dev")
def test_an_export_goes_through_links_and_to_streams(run, tmp_path):
    plain, new, link, stream = (tmp_path / name for name in ("plain", "new", "link", "stream"))
    plain.touch()
    link.symlink_to(new)
    run("export", "-o", link)
    assert link.is_symlink() and new.stat().st_mode == plain.stat().st_mode
    assert run("export", "-o", "-") == new.read_text("utf-8")
    with stream.open("w+b") as file:
        run("export", "-o", f"/dev/fd/{file.fileno()}")
        file.seek(0)
        assert file.read() == new.read_bytes()
