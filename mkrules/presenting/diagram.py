"""Lay a chain out as a tree. Every box has a cell of a grid to itself, so none can overlap."""

from collections.abc import Callable
from typing import NamedTuple

from kb.indexes.graph import Chain, Edge

BOX_HEIGHT = 44
_ROW, _ROW_DOWNWARDS, _GAP, _MARGIN = 52, 84, 56, 4
_LETTER_WIDTH, _PADDING, _LONGEST_LABEL = 8, 24, 34


class Branch(NamedTuple):
    node: str
    edge: Edge | None
    """What joins it to its parent."""
    children: list["Branch"]


class Box(NamedTuple):
    node: str
    label: str
    x: int
    y: int
    width: int


class Arrow(NamedTuple):
    path: str
    in_tree: bool


class Diagram(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    arrows: list[Arrow]


def tree_of(chain: Chain) -> Branch:
    """Each node hangs under a neighbour that is one step nearer to the first."""
    towards_the_first: dict[str, tuple[str, Edge]] = {}
    for edge in chain.edges:
        for near, far in ((edge.source, edge.target), (edge.target, edge.source)):
            if chain.distances[far] == chain.distances[near] + 1:
                towards_the_first.setdefault(far, (near, edge))
    first, *others = chain.distances
    branches = {first: Branch(first, None, [])}
    for node in others:
        parent, edge = towards_the_first[node]
        branches[node] = Branch(node, edge, [])
        branches[parent].children.append(branches[node])
    return branches[first]


def draw(chain: Chain, label_of: Callable[[str], str], downwards: bool = False) -> Diagram:
    labels = {node: _shortened(label_of(node)) for node in chain.distances}
    columns = {node: 0 if downwards else depth for node, depth in chain.distances.items()}
    widths = [0] * (max(columns.values()) + 1)
    for node, column in columns.items():
        widths[column] = max(widths[column], len(labels[node]) * _LETTER_WIDTH + _PADDING)
    boxes: dict[str, Box] = {}
    tree_edges = set()

    def place(branch: Branch, top: int) -> int:
        column = columns[branch.node]
        left = _MARGIN + sum(widths[:column]) + column * _GAP
        boxes[branch.node] = Box(branch.node, labels[branch.node], left, top, widths[column])
        tree_edges.add(branch.edge)
        below = top + (_ROW_DOWNWARDS if downwards else 0)
        for child in branch.children:
            below = place(child, below)
        return max(below, top + _ROW)

    place(tree_of(chain), _MARGIN)
    arrows = [
        Arrow(_arrow(boxes[edge.source], boxes[edge.target], downwards), edge in tree_edges)
        for edge in chain.edges
    ]
    width = max(box.x + box.width for box in boxes.values()) + (_MARGIN if downwards else _GAP)
    height = max(box.y for box in boxes.values()) + BOX_HEIGHT + _MARGIN
    return Diagram(width, height, list(boxes.values()), arrows)


def _shortened(label: str) -> str:
    """The end stays, since it holds the entry's number."""
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 6]}… {label[-4:]}"


def _arrow(source: Box, target: Box, downwards: bool) -> str:
    """Arrows run only through the gaps between columns, and so cross no label."""
    if downwards:
        down = source.y < target.y
        middle = source.x + source.width // 2
        y1, y2 = (source.y + BOX_HEIGHT, target.y) if down else (source.y, target.y + BOX_HEIGHT)
        return f"M{middle} {y1}V{y2}"
    x1 = source.x + source.width if source.x <= target.x else source.x
    x2 = target.x + target.width if target.x <= source.x else target.x
    y1, y2 = source.y + BOX_HEIGHT // 2, target.y + BOX_HEIGHT // 2
    bend = (x1 + x2) // 2 if x1 != x2 else x1 + _GAP * 2 // 3
    return f"M{x1} {y1}C{bend} {y1} {bend} {y2} {x2} {y2}"
