"""Lay a chain out as a tree. Every box has a cell of a grid to itself, so none can overlap."""

from collections.abc import Callable
from typing import NamedTuple

from compendium import limits
from kb.indexes.graph import Chain, Edge

BOX_HEIGHT = 44
_ROW, _GAP, _MARGIN = 52, 56, 4
_PHONE_WIDTH, _INDENT, _GUTTER = 358, 26, 26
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
    """A column for each depth or, `downwards`, an outline as wide as a phone."""
    depths = chain.distances
    steps = range(max(depths.values()) + 1)
    if downwards:
        lefts = [_MARGIN + min(depth, limits.CHAIN_DEPTH) * _INDENT for depth in steps]
        widths = [_PHONE_WIDTH - _GUTTER - left for left in lefts]
    else:
        widths = [0 for _ in steps]
        for node, depth in depths.items():
            letters = min(len(label_of(node)), _LONGEST_LABEL)
            widths[depth] = max(widths[depth], letters * _LETTER_WIDTH + _PADDING)
        lefts = [_MARGIN + sum(widths[:depth]) + depth * _GAP for depth in steps]
    boxes: dict[str, Box] = {}
    tree_edges = set()

    def place(branch: Branch, top: int) -> int:
        left, width = lefts[depths[branch.node]], widths[depths[branch.node]]
        label = _shortened(label_of(branch.node), (width - _PADDING) // _LETTER_WIDTH)
        boxes[branch.node] = Box(branch.node, label, left, top, width)
        tree_edges.add(branch.edge)
        below = top + (_ROW if downwards else 0)
        for child in branch.children:
            below = place(child, below)
        return max(below, top + _ROW)

    place(tree_of(chain), _MARGIN)
    arrows = []
    for edge in chain.edges:
        in_tree = edge in tree_edges
        route = _curve if not downwards else _elbow if in_tree else _loop
        arrows.append(Arrow(route(boxes[edge.source], boxes[edge.target]), in_tree))
    width = _PHONE_WIDTH if downwards else lefts[-1] + widths[-1] + _GAP
    height = max(box.y for box in boxes.values()) + BOX_HEIGHT + _MARGIN
    return Diagram(width, height, list(boxes.values()), arrows)


def _shortened(label: str, letters: int) -> str:
    """The end stays if it holds the entry's number."""
    if len(label) <= letters:
        return label
    end = f" {label[-4:].lstrip()}" if label[-1].isdigit() else ""
    return f"{label[: letters - len(end) - 1].rstrip()}…{end}"


def _curve(source: Box, target: Box) -> str:
    """Arrows run only through the gaps between columns, and so cross no label."""
    x1 = source.x + source.width if source.x <= target.x else source.x
    x2 = target.x + target.width if target.x <= source.x else target.x
    y1, y2 = source.y + BOX_HEIGHT // 2, target.y + BOX_HEIGHT // 2
    bend = (x1 + x2) // 2 if x1 != x2 else x1 + _GAP * 2 // 3
    return f"M{x1} {y1}C{bend} {y1} {bend} {y2} {x2} {y2}"


def _elbow(source: Box, target: Box) -> str:
    """Siblings share the upright, so the tip is on the arm, pointing in or out."""
    parent, child = sorted((source, target), key=lambda box: box.y)
    upright, y = parent.x + 8, child.y + BOX_HEIGHT // 2
    x1, x2 = (upright, child.x) if child is target else (child.x, upright)
    return f"M{upright} {parent.y + BOX_HEIGHT}V{y}M{x1} {y}H{x2}"


def _loop(source: Box, target: Box) -> str:
    edge, y1, y2 = _PHONE_WIDTH - _GUTTER, source.y + BOX_HEIGHT // 2, target.y + BOX_HEIGHT // 2
    return f"M{edge} {y1}C{_PHONE_WIDTH} {y1} {_PHONE_WIDTH} {y2} {edge} {y2}"
