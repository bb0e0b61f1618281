"""The graph of rulings and subjects: backlinks, chains of references, and paths."""

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Any, Literal, NamedTuple, cast

import networkx as nx

from kb.catalog.merging import Catalog

EdgeKind = Literal["cites", "belongs_to", "listed_under", "mentions"]
_COSTS: dict[str, float] = {"cites": 1, "belongs_to": 1.5, "listed_under": 2, "mentions": 3}
_Weight = Callable[[str, str, Mapping[str, Any]], float | None]


class Edge(NamedTuple):
    source: str
    target: str
    kind: EdgeKind


class Chain(NamedTuple):
    distances: dict[str, int]
    """Each node, and how many steps it is from the first."""
    edges: list[Edge]


def edges_of(catalog: Catalog) -> Iterator[Edge]:
    for ruling in catalog.rulings.values():
        yield from (Edge(ruling.id, target, "cites") for target in ruling.references)
        yield from (Edge(ruling.id, slug, "belongs_to") for slug in ruling.subjects)
        yield from (Edge(ruling.id, slug, "mentions") for slug in ruling.mentions)
    for subject in catalog.subjects.values():
        for listed in (*subject.see_also, *subject.see_sections):
            if listed != subject.slug:
                yield Edge(listed, subject.slug, "listed_under")


class RulingGraph:
    def __init__(self, catalog: Catalog) -> None:
        self._subjects = catalog.subjects
        self.network: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        self.network.add_nodes_from([*catalog.rulings, *catalog.subjects])
        self._citations: nx.DiGraph[str] = nx.DiGraph()
        self._citations.add_nodes_from(catalog.rulings)
        for edge in edges_of(catalog):
            if edge.source not in self.network or edge.target not in self.network:
                continue  # A mistyped id is for `mkrules check` to report.
            self.network.add_edge(edge.source, edge.target, key=edge.kind)
            if edge.kind == "cites":
                self._citations.add_edge(edge.source, edge.target)

    def pointing_at(self, node: str, kind: EdgeKind) -> list[str]:
        return [source for source, kinds in self.network.pred[node].items() if kind in kinds]

    def backlinks(self, ruling_id: str) -> list[str]:
        return list(self._citations.pred[ruling_id])

    def chain(self, ruling_id: str, depth: int) -> Chain:
        """The rulings within `depth` references of one, in either direction."""
        both_ways = self._citations.to_undirected(as_view=True)
        found = nx.single_source_shortest_path_length(both_ways, ruling_id, cutoff=depth)
        distances = dict(sorted(found.items(), key=lambda item: (item[1], item[0])))
        edges = [
            Edge(source, target, "cites")
            for source in distances
            for target in self._citations.succ[source]
            if target in distances
        ]
        return Chain(distances, edges)

    def path(self, start: str, end: str) -> Chain | None:
        """A chain of real citations if there is one, and only then a way through subjects."""
        both_ways = self.network.to_undirected(as_view=True)
        for weight in (self._by_citations({start, end}), self._around_hubs):
            try:
                _, nodes = nx.bidirectional_dijkstra(both_ways, start, end, weight=weight)
            except nx.NetworkXNoPath:
                continue
            edges = [self._edge_between(*pair) for pair in pairwise(nodes)]
            return Chain({node: place for place, node in enumerate(nodes)}, edges)
        return None

    def _by_citations(self, ends: set[str]) -> _Weight:
        def weight(one: str, other: str, kinds: Mapping[str, Any]) -> float | None:
            if any(node in self._subjects and node not in ends for node in (one, other)):
                return None
            return min((_COSTS[kind] for kind in kinds if kind != "mentions"), default=None)

        return weight

    def _around_hubs(self, one: str, other: str, kinds: Mapping[str, Any]) -> float:
        crowd = sum(len(self.network.pred[n]) + len(self.network.succ[n]) for n in (one, other))
        return min(_COSTS[kind] for kind in kinds) + math.sqrt(crowd)

    def _edge_between(self, one: str, other: str) -> Edge:
        edges = (
            Edge(source, target, cast(EdgeKind, kind))
            for source, target in ((one, other), (other, one))
            for kind in self.network.succ[source].get(target, ())
        )
        return min(edges, key=lambda edge: _COSTS[edge.kind])
