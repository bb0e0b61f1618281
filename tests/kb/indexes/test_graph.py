import random

import pytest

from compendium.reading import read_document
from kb.catalog.merging import merge
from kb.indexes.graph import Edge, RulingGraph


@pytest.fixture(scope="module")
def graph(sample_file):
    return RulingGraph(merge([read_document(sample_file.read_text("utf-8"), "mage-knight")]))


def test_backlinks(graph):
    assert graph.backlinks("wading-s1") == ["wading-s3", "glow-s2"]


def test_a_chain_stops_at_its_depth_and_survives_cycles(graph):
    assert set(graph.chain("glow-s1", 1).distances) == {"glow-s1", "wading-q2"}
    assert graph.chain("glow-s1", 6).distances["wading-s1"] == 2


def test_a_citation_chain_beats_a_shared_subject(graph):
    assert list(graph.path("glow-s1", "glow-s2").distances) == ["glow-s1", "wading-q2", "glow-s2"]


def test_without_citations_a_path_runs_through_a_subject(graph):
    path = graph.path("wading-o5", "wading-q6")
    assert [edge.kind for edge in path.edges] == ["belongs_to", "belongs_to"]


def test_unconnected_nodes_have_no_path(graph):
    assert graph.path("overview-n1-2021", "glow-s1") is None


def test_paths_are_short_and_avoid_mentions_and_catch_alls(game):
    draw, ids = random.Random(1), sorted(game.rulings)
    paths = [path for _ in range(40) if (path := game.graph.path(*draw.sample(ids, 2)))]
    assert len(paths) > 30
    assert set(game.about.catch_alls) <= set(game.subjects)
    for path in paths:
        assert len(path.edges) == len(path.distances) - 1 <= 8
        assert "mentions" not in {edge.kind for edge in path.edges}
        assert set(game.about.catch_alls).isdisjoint(path.distances)


def test_a_link_from_our_own_rulings_is_not_called_a_citation(game):
    ours = next(r for r in game.rulings.values() if r.source.slug == "basics" and r.references)
    assert game.graph.basis(Edge(ours.id, ours.references[0], "cites")) == "own_link"
    assert game.graph.basis(Edge("skill-tokens-s4", "source-freeze-s3", "cites")) == "citation"
