"""What it takes to beat each enemy."""

from kb.combat.fight import Fight
from kb.combat.outcome import Needs
from kb.game import Game


def needs(game: Game, fight: Fight) -> tuple[Needs, ...]:
    raise NotImplementedError
