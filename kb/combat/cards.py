"""Cards, Skills and Units by name."""

from kb.combat.outcome import Way
from kb.game import Game


def playable(game: Game, slug: str) -> tuple[Way, ...]:
    raise NotImplementedError
