"""A fight in, its outcome out."""

from kb.combat.effects import planned, play_effects
from kb.combat.fight import Fight
from kb.combat.outcome import EnemyOutcome, HeroOutcome, Outcome, UnitOutcome
from kb.combat.phases.attacking import attack_phase
from kb.combat.phases.blocking import block_phase
from kb.combat.phases.damage import damage_phase
from kb.combat.phases.rewards import pay_for_assault
from kb.combat.reading import check_indexes
from kb.combat.tokens import add_enemies, set_out
from kb.game import Game


def referee(game: Game, fight: Fight) -> Outcome:
    """Raises an InputError that names the field, for a fight that makes no sense."""
    board = set_out(game, fight)
    add_enemies(board)
    check_indexes(board)
    effects = planned(board)
    pay_for_assault(board)

    board.phase = "ranged"
    play_effects(board, effects)
    attack_phase(board)

    board.phase = "block"
    play_effects(board, effects)
    block_phase(board)
    play_effects(board, effects, late=True)

    board.phase = "damage"
    damage_phase(board)

    board.phase = "attack"
    discards_hand = board.knocked_out or board.paralyzed
    if discards_hand and fight.attacks:
        text = "Your hand is discarded, so these Attacks must come from Units, Skills or new cards."
        board.say(text, "knockout" if board.knocked_out else "paralyze")
    play_effects(board, effects)
    attack_phase(board)

    return Outcome(
        tuple(board.steps),
        tuple(
            EnemyOutcome(f.defeated, tuple(b.blocked for b in f.blows), f.name, f.levels_lost)
            for f in board.foes
        ),
        HeroOutcome(
            board.wounds_to_hand, board.wounds_to_discard, board.knocked_out, discards_hand
        ),
        tuple(UnitOutcome(ally.wounds, ally.destroyed, ally.name) for ally in board.allies),
        board.fame,
        board.reputation,
    )
