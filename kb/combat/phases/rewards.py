"""An enemy's fall: Fame and Reputation."""

from compendium.words import counted
from kb.combat.board import Board, Foe


def pay_for_assault(board: Board) -> None:
    if not board.fight.site:
        return
    if general := next((foe for foe in board.foes if foe.is_general), None):
        board.say(f"Attacking {general.name} costs no Reputation.", "general-reputation")
    else:
        _repute(board, "The assault", board.game.combat.reputation.assault, "assault-reputation")


def take_levels(board: Board, leader: Foe, levels: int) -> None:
    leader.levels_lost += levels
    leader.defeated = leader.levels_lost == leader.level
    board.fame += levels * leader.fame
    end = "is defeated" if leader.defeated else f"has {leader.level - leader.levels_lost} left"
    fame = f"Fame {levels} × {leader.fame} = {levels * leader.fame}"
    board.say(f"{leader.name} loses {counted(levels, 'level')} and {end}: {fame}.", "leader")


def defeat(board: Board, foe: Foe) -> None:
    foe.defeated = True
    board.fame += foe.fame
    board.say(f"{foe.name} is defeated: Fame +{foe.fame}.", "fame", rulings=_source(foe))
    if foe.faction:
        text = f"{foe.name} also gives a faction token, or what your game gives in its place."
        board.say(text, "faction-token", rulings=_source(foe), not_computed=True)
    reputation = board.game.combat.reputation
    if foe.subject and (change := reputation.tokens.get(foe.subject.slug)):
        _repute(board, f"Defeating {foe.name}", change, "token-reputation")
    if foe.rampaging and (change := reputation.rampaging.get(foe.pile or "")):
        _repute(board, f"Defeating rampaging {foe.name}", change, "rampaging-reputation")
    elif foe.rampaging:
        text = f"{foe.name} is not a known Orc or Draconum, so no Reputation is counted for it."
        board.say(text, "rampaging-reputation", not_computed=True)
    army = [each for each in board.foes if not (each.is_general or each.rampaging)]
    if foe in army and all(each.defeated for each in army):
        for general in (each for each in board.foes if each.is_general):
            general.defeated = True
            board.say(f"{general.name} is defeated with the last of his army.", "general")


def _source(foe: Foe) -> list[str | None]:
    return [foe.subject.explained_by] if foe.subject else []


def _repute(board: Board, cause: str, change: int, kind: str) -> None:
    board.reputation += change
    board.say(f"{cause}: Reputation {change:+}.", kind)
