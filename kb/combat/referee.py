"""A fight in, its outcome out."""

from kb.combat.fight import Fight
from kb.combat.outcome import Outcome
from kb.game import Game


def referee(game: Game, fight: Fight) -> Outcome:
    raise NotImplementedError
