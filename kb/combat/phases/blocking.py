"""The Block phase."""

from compendium.records.facts import Element
from kb.combat.board import SWIFT, Blow, Board, Foe, summed, worded
from kb.combat.cards import Played, points_of, usable
from kb.combat.effects import apply, casts_in
from kb.combat.fight import Block
from kb.combat.infusing import infused


def block_phase(board: Board) -> None:
    for foe in board.foes:
        for blow in filter(foe.makes, foe.blows):
            _announce(board, blow)
    for place, block in enumerate(board.fight.blocks):
        played = points_of(board, block.points, "block", f"blocks[{place}]")
        foe = board.foes[block.enemy]
        blow = foe.blows[block.attack]
        if not foe.makes(blow):
            board.say(f"{blow.name} does not attack, so this Block has no effect.", "block")
        elif blow.value is not None:
            _block(board, foe, blow, block, usable(board, played, "Block"))


def is_efficient(block: Element, attack: Element) -> bool:
    return attack == "physical" or block == "cold-fire" or {block, attack} == {"fire", "ice"}


def block_needed(blow: Blow) -> int:
    return (blow.value or 0) * (2 if blow.has(SWIFT) else 1)


def unknown_attack(blow: Blow) -> tuple[str, str]:
    """What to say of an attack with no value yet, and the kind of step."""
    if blow.is_summoned:
        return f"{blow.name} has not been picked, so its attack is not counted.", "summoner"
    return f"The die of {blow.name} was not given, so his attack is not counted.", "general-attack"


def _announce(board: Board, blow: Blow) -> None:
    if blow.value is None:
        board.say(*unknown_attack(blow), not_computed=True)
    elif blow.value == 0:
        blow.blocked = True
        board.say(f"{blow.name}: an attack of 0 counts as blocked.", "attack-at-zero")
    elif blow.is_summoned:
        board.say(f"{blow.name} makes {worded(blow.element, 'Attack', blow.value)}.", "summoner")


def _block(board: Board, foe: Foe, blow: Blow, block: Block, played: list[Played]) -> None:
    if block.move and blow.has("cumbersome"):
        was, blow.value = blow.value, max(0, (blow.value or 0) - block.move)
        text = f"Move {block.move} lowers the attack of {blow.name} from {was} to {blow.value}."
        board.say(text, "cumbersome")
    elif block.move:
        board.say(f"{blow.name} is not Cumbersome, so Move has no effect.", "cumbersome")
    counting = infused(board, played, "Block", lambda each: _worth(each, blow))
    _compare(board, foe, blow, counting)
    for cast in casts_in(played, foe, block.attack):
        apply(board, cast._replace(in_block=True, surplus=_surplus(blow, counting)))
        is_plain = not blow.has(SWIFT) and all(
            is_efficient(p.element, blow.element) for p in counting
        )
        if blow.blocked and not is_plain and any(change.amount_per for change in cast.changes):
            board.say_reading("surplus-block")


def _doubles(played: Played, blow: Blow) -> bool:
    return blow.has(SWIFT) and bool(played.card and played.card.play.doubles_against_swiftness)


def _worth(played: Played, blow: Blow) -> float:
    value = (played.value or 0) * (2 if _doubles(played, blow) else 1)
    return value if is_efficient(played.element, blow.element) else value / 2


def _compare(board: Board, foe: Foe, blow: Blow, played: list[Played]) -> None:
    full: list[tuple[str, int]] = []
    halved: list[tuple[str, int]] = []
    for each in played:
        name, value = each.worded("Block"), each.value or 0
        if _doubles(each, blow):
            name, value = f"{name} doubled to {2 * value}", 2 * value
        (full if is_efficient(each.element, blow.element) else halved).append((name, value))
    total, words = summed(full, halved)
    needed = block_needed(blow)
    missing = max(0, needed - total)
    blow.blocked = not missing
    attack = worded(blow.element, "Attack", blow.value)
    applies = {
        "block": True,
        f"block-{blow.element}": any(each.element != "physical" for each in played) or bool(halved),
        SWIFT: blow.has(SWIFT),
        "multiple-attacks": len(foe.blows) > 1,
        "short-block": missing > 0,
    }
    board.say(
        f"{blow.name}: {words if played else 'Block 0'}, against {attack}"
        + (f", doubled to {needed} by Swiftness" if blow.has(SWIFT) else "")
        + (f": {missing} short, so it is not blocked." if missing else ": blocked."),
        *(kind for kind, holds in applies.items() if holds),
        rulings=[each.card.subject.explained_by for each in played if each.card],
        missing=missing,
    )


def _surplus(blow: Blow, played: list[Played]) -> int:
    """The Block left over, undoubled, when the Block that doubles is used up first."""
    worth = [
        (
            _doubles(each, blow),
            (each.value or 0) / (1 if is_efficient(each.element, blow.element) else 2),
        )
        for each in played
    ]
    needed = block_needed(blow)
    saved = min(sum(value for doubles, value in worth if doubles), needed / 2)
    return max(0, int(sum(value for _, value in worth) + saved - needed))
