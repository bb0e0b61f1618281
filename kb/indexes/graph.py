"""The graph of rulings and subjects: backlinks, chains of references, and paths."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal, NamedTuple, cast

import networkx as nx

from kb.catalog.merging import Catalog

EdgeKind = Literal["cites", "belongs_to", "listed_under", "mentions"]
Basis = Literal["citation", "own_link", "subject"]
"""What a step rests on: the source's citation, a link that we added, or a subject."""
_COSTS: dict[Basis, float] = {"citation": 1, "own_link": 1.2, "subject": 1.2}
SHORT_PATH = 4
"""A chain of citations with more steps than this has usually left its topic."""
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
        self._rulings = catalog.rulings
        self._catch_alls = set(catalog.lore.about.catch_alls)
        nodes = {*catalog.rulings, *catalog.subjects}
        # A mistyped id is for `mkrules check` to report.
        edges = (e for e in edges_of(catalog) if e.source in nodes and e.target in nodes)
        self._edges = list(dict.fromkeys(edges))
        self._sources: dict[str, dict[EdgeKind, list[str]]] = {node: {} for node in nodes}
        for source, target, kind in self._edges:
            self._sources[target].setdefault(kind, []).append(source)

    @cached_property
    def network(self) -> "nx.MultiDiGraph[str]":
        """Built when first walked, since answering a question needs only `pointing_at`."""
        network: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        network.add_nodes_from([*self._rulings, *self._subjects])
        for source, target, kind in self._edges:
            network.add_edge(source, target, key=kind)
        return network

    @cached_property
    def _citations(self) -> "nx.DiGraph[str]":
        citations: nx.DiGraph[str] = nx.DiGraph()
        citations.add_nodes_from(self._rulings)
        citations.add_edges_from((e.source, e.target) for e in self._edges if e.kind == "cites")
        return citations

    def pointing_at(self, node: str, kind: EdgeKind) -> list[str]:
        return list(self._sources[node].get(kind, ()))

    def backlinks(self, ruling_id: str) -> list[str]:
        return self.pointing_at(ruling_id, "cites")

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

    def basis(self, edge: Edge) -> Basis:
        if edge.kind != "cites":
            return "subject"
        citing, cited = self._rulings[edge.source], self._rulings[edge.target]
        # A built-in ruling that restates no edition of a document has only the links we gave it.
        is_ours = citing.is_restated and not citing.source.edition
        return "own_link" if is_ours or citing.source.slug != cited.source.slug else "citation"

    def path(self, start: str, end: str) -> Chain | None:
        """A short chain of citations if there is one, or else the shortest way of any kind."""
        return self.paths(start, end)[0]

    def paths(
        self, start: str, end: str, prefer_cited: bool = False
    ) -> tuple[Chain | None, Chain | None]:
        """The path to show, and the chain of citations, however long."""
        cited = self.citation_path(start, end)
        if cited and (prefer_cited or len(cited.edges) <= SHORT_PATH):
            return cited, cited
        return self._any_path(start, end), cited

    def _any_path(self, start: str, end: str) -> Chain | None:
        barred = self._catch_alls - {start, end}

        def weight(one: str, other: str, kinds: Mapping[str, Any]) -> float | None:
            if one in barred or other in barred or not (edge := self._edge_between(one, other)):
                return None
            # Of two ways equally long, the one through the narrower subject says more.
            crowd = sum(len(self.network.pred[n]) + len(self.network.succ[n]) for n in (one, other))
            return _COSTS[self.basis(edge)] + math.log(crowd) / 10

        return self._cheapest(start, end, weight)

    def citation_path(self, start: str, end: str) -> Chain | None:
        """By the source's citations alone, however long. Only an end may be a subject."""

        def weight(one: str, other: str, kinds: Mapping[str, Any]) -> float | None:
            if any(node in self._subjects and node not in (start, end) for node in (one, other)):
                return None
            edge = self._edge_between(one, other)
            return 1 if edge and self.basis(edge) != "own_link" else None

        return self._cheapest(start, end, weight)

    def _cheapest(self, start: str, end: str, weight: _Weight) -> Chain | None:
        both_ways = self.network.to_undirected(as_view=True)
        try:
            _, nodes = nx.bidirectional_dijkstra(both_ways, start, end, weight=weight)
        except nx.NetworkXNoPath:
            return None
        edges = [edge for pair in pairwise(nodes) if (edge := self._edge_between(*pair))]
        return Chain({node: place for place, node in enumerate(nodes)}, edges)

    def _edge_between(self, one: str, other: str) -> Edge | None:
        """The strongest. A passing mention joins nothing."""
        edges = (
            Edge(source, target, cast(EdgeKind, kind))
            for source, target in ((one, other), (other, one))
            for kind in self.network.succ[source].get(target, ())
            if kind != "mentions"
        )
        return min(edges, key=lambda edge: _COSTS[self.basis(edge)], default=None)
