"""The "what do I need" table, as a page and the terminal both lay it out."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from compendium.records import Ruling, Subject
from compendium.records.facts import ELEMENTS, Element
from kb.combat.fight import Enemy, Fight
from kb.combat.needs import needs
from kb.combat.outcome import Needs
from kb.game import Game

OUT_OF_REACH = "Out of reach"


class Row(NamedTuple):
    label: str
    cells: tuple[int, ...]
    """One for each element, or none."""
    instead: str = ""
    """What stands in place of the cells."""


class Token(NamedTuple):
    """One printing of an enemy, met in the open."""

    fight: Fight
    needs: Needs | None
    depends: str


def rows_of(need: Needs) -> list[Row]:
    def row(label: str, figures: Mapping[Element, int], instead: str = "") -> Row:
        cells = tuple(figures[element] for element in ELEMENTS if figures)
        return Row(label, cells, "" if cells else instead)

    rows = []
    if need.armor is not None:
        first = "Siege only" if need.reach == ("siege",) else "Ranged or Siege"
        rows += [row(first, need.ranged, OUT_OF_REACH), row("Attack", need.attack)]
    if need.attack_if_blocked:
        rows.append(row("Attack, once blocked", need.attack_if_blocked))
    blocks = Counter(row(b.name, b.block, "Not known yet") for b in need.blocks)
    for block, count in blocks.items():
        label = f"Block each {block.label} (×{count})" if count > 1 else f"Block its {block.label}"
        rows.append(block._replace(label=label))
    return rows


def unblocked(need: Needs) -> list[str]:
    if len(need.blocks) == 1:
        return [need.blocks[0].unblocked]
    attacks = Counter((block.name, block.unblocked) for block in need.blocks)
    return [
        f"{'Each ' if count > 1 else ''}{name}: {text}" for (name, text), count in attacks.items()
    ]


def enemy_of(game: Game, ruling: Ruling) -> Subject | None:
    """The enemy whose facts this ruling states."""
    subjects = (game.subjects[slug] for slug in ruling.filed_under if slug in game.subjects)
    found = (s for s in subjects if s.role == "opponent" and s.explained_by == ruling.id)
    return next(found, None) if ruling.states_facts else None


def printings_of(subject: Subject) -> list[Enemy]:
    labels = [v.label for v in subject.variants] if len(subject.variants) > 1 else [None]
    return [Enemy(subject.slug, variant=label) for label in labels]


def tokens_of(game: Game, subject: Subject) -> list[Token]:
    return [_token(game, enemy) for enemy in printings_of(subject)]


def _token(game: Game, enemy: Enemy) -> Token:
    fight = Fight((enemy,))
    if enemy.name in game.combat.generals:
        return Token(fight, None, "What you need depends on his die, and on the army with him.")
    if enemy.name in game.combat.leaders:
        return Token(fight, None, "What you need depends on its level.")
    (need,) = needs(game, fight)
    known = tuple(block for block in need.blocks if block.block)
    depends = (
        "" if known == need.blocks else "The Block that you need depends on the monster drawn."
    )
    return Token(fight, replace(need, blocks=known), depends)
