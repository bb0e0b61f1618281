"""Write the library out: rulings as JSON or YAML, the graph as GraphML, and house rules."""

import json
import re
from typing import Any

import msgspec
import networkx as nx
from msgspec.structs import replace

from compendium.files.yaml_files import dump_yaml
from compendium.records import Ruling
from kb.game import Game

_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def rulings_as_json(game: Game, with_text: bool) -> str:
    return json.dumps(_rulings(game, with_text), indent=2) + "\n"


def rulings_as_yaml(game: Game, with_text: bool) -> str:
    return dump_yaml(_rulings(game, with_text))


def graph_as_graphml(game: Game) -> str:
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for node in game.graph.network:
        record = game.rulings.get(node) or game.subjects[node]
        kind = "ruling" if node in game.rulings else "subject"
        graph.add_node(
            node, type=kind, kind=record.kind, label=_NOT_IN_XML.sub("", game.label(node))
        )
    for number, (source, target, kind) in enumerate(game.graph.network.edges(keys=True)):
        graph.add_edge(source, target, key=number, kind=kind)
    return "\n".join(nx.generate_graphml(graph)) + "\n"


def _rulings(game: Game, with_text: bool) -> dict[str, Any]:
    rulings = [_entry(ruling, with_text) for ruling in game.rulings.values()]
    return {"format": 1, "game": game.slug, "rulings": rulings}


def _entry(ruling: Ruling, with_text: bool) -> dict[str, Any]:
    """Imported text is other people's writing, and so are the titles and questions in it."""
    original = ruling.original
    if original and not ruling.is_restated and not with_text:
        ruling = replace(ruling, title="", question=None, dissent=None)
    house_rule = ruling.house_rule and replace(ruling.house_rule, line=0)
    entry: dict[str, Any] = msgspec.to_builtins(
        replace(
            ruling,
            original=None,
            titled=(),
            means=(),
            is_overview=False,
            short_questions=(),
            house_rule=house_rule,
        )
    )
    entry |= {"standing": ruling.standing}
    return entry | {"text": original.whole} if original and with_text else entry
