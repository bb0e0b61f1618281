import pytest

from compendium.reading import read_document
from kb.catalog.merging import merge
from kb.indexes.graph import RulingGraph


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
