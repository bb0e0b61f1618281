"""The Hero's attacks: the Ranged and Siege Attack phase, and the Attack phase."""

from collections.abc import Sequence

from compendium.records.facts import AttackType
from kb.combat.board import Board, Foe, resists, summed
from kb.combat.cards import Played, Use, attack_noun, points_of, usable
from kb.combat.effects import apply, casts_in
from kb.combat.infusing import infused
from kb.combat.phases.rewards import defeat, take_levels


def attack_phase(board: Board) -> None:
    is_first = board.phase == "ranged"
    use: Use = "ranged" if is_first else "attack"
    for place, strike in enumerate(board.fight.ranged if is_first else board.fight.attacks):
        field = f"{'ranged' if is_first else 'attacks'}[{place}]"
        played = points_of(board, strike.points, use, field)
        group = [board.foes[target] for target in dict.fromkeys(strike.targets)]
        if group := [foe for foe in group if _can_be_attacked(board, foe)]:
            _strike(board, group, usable(board, played, "Attack"))


def reach(fortifications: int) -> tuple[AttackType, ...]:
    """What works in the first phase."""
    types: tuple[AttackType, ...] = ("ranged", "siege")
    return types[fortifications:]


def defenders(board: Board, group: Sequence[Foe]) -> list[tuple[Foe, Foe]]:
    """Who protects whom if the group is attacked now. Unless the player chose, the least helps."""
    free = [foe for foe in board.foes if foe.defend and not foe.defeated]
    bare = [foe for foe in group if not foe.is_defended]
    chosen = [(board.foes[d.enemy], board.foes[d.protects]) for d in board.fight.defends]
    promised = [giver for giver, _ in chosen]
    # Of equal bonuses, one that is about to fall is the one to keep unused.
    free.sort(key=lambda foe: (foe in promised, foe.defend, foe in group))
    pairs = []
    for giver, taker in (*chosen, *((giver, taker) for taker in bare for giver in free)):
        if giver in free and taker in bare:
            free.remove(giver)
            bare.remove(taker)
            pairs.append((giver, taker))
    return pairs


def _can_be_attacked(board: Board, foe: Foe) -> bool:
    if foe.defeated:
        board.say(f"{foe.name} has already fallen, and is left out of this attack.", board.phase)
    elif foe.is_general:
        board.say(f"{foe.name} cannot be targeted, and is left out of this attack.", "general")
    elif foe.armor is None:
        text = f"The Armor of {foe.name} is not known, so it is left out of this attack."
        board.say(text, "leader", not_computed=True)
    elif foe.level and foe.attacked_in == board.phase:
        board.say(f"{foe.name} can be attacked once in a phase, and is left out.", "leader")
    else:
        return True
    return False


def _strike(board: Board, group: list[Foe], played: list[Played]) -> None:
    for cast in casts_in(played, group[0]):
        apply(board, cast)
    played = [each for each in played if each.value or each.is_infusion]
    if board.phase == "ranged":
        worst = max(group, key=lambda foe: foe.fortifications)
        if not reach(worst.fortifications):
            text = f"{worst.name} is doubly fortified, so this attack has no effect."
            board.say(text, "doubly-fortified", *["group"] * (len(group) > 1))
            return
        played = [each for each in played if each.is_infusion or _reaches(board, each, worst)]
    played = infused(
        board, played, "Attack", lambda p: (p.value or 0) / (2 if _is_resisted(p, group) else 1)
    )
    guards = _commit(board, group) if played else []
    total, armor = _compare(board, group, played)
    if total < armor:
        if guards:
            board.say("The Defend bonus stays where this failed attack drew it.", "defend-stays")
        return
    spare = total - armor
    for foe in group:
        if foe.level:
            more = min(spare // foe.armor_now, foe.level - foe.levels_lost - 1)
            spare -= more * foe.armor_now
            take_levels(board, foe, 1 + more)
        else:
            defeat(board, foe)


def _is_resisted(played: Played, group: list[Foe]) -> bool:
    return any(resists(foe.traits, played.element) for foe in group)


def _reaches(board: Board, played: Played, foe: Foe) -> bool:
    points = played.worded(attack_noun(played.type))
    if played.type == "melee":
        board.say(f"{points} is left out: it is neither Ranged nor Siege.", "ranged")
    elif played.type not in reach(foe.fortifications):
        board.say(f"{points} is left out: {foe.name} is fortified.", "fortified")
    return played.type in reach(foe.fortifications)


def _commit(board: Board, group: list[Foe]) -> list[tuple[Foe, Foe]]:
    if any(foe.attacked_in == board.phase for foe in group):
        board.say_reading("attacked-again")
    for foe in group:
        foe.attacked_in = board.phase
    guards = defenders(board, group)
    for giver, taker in guards:
        was, bonus = taker.armor_now, giver.defend
        taker.change_armor(bonus)
        taker.is_defended, giver.defend = True, 0
        whom = "itself" if giver is taker else taker.name
        board.say(f"{giver.name} defends {whom}: Armor {was} + {bonus} = {was + bonus}.", "defend")
    return guards


def _compare(board: Board, group: list[Foe], played: list[Played]) -> tuple[int, int]:
    full: list[tuple[str, int]] = []
    halved: list[tuple[str, int]] = []
    for each in played:
        noun = attack_noun(each.type if board.phase == "ranged" else "melee")
        (halved if _is_resisted(each, group) else full).append((each.worded(noun), each.value or 0))
    total, words = summed(full, halved)
    armor = sum(foe.armor_now for foe in group)
    armors = " + ".join(
        f"{foe.armor_now}{' (Elusive)' if foe.is_eluding else ''}" for foe in group
    ) + (f" = {armor}" if len(group) > 1 else "")
    missing = max(0, armor - total)
    applies = {
        board.phase: True,
        "group": len(group) > 1,
        "resistance": bool(halved),
        "cold-fire-resistance": any(each.element == "cold-fire" for each in played),
        "elusive": any("elusive" in foe.traits for foe in group),
        "short-attack": missing > 0,
    }
    board.say(
        f"{' and '.join(foe.name for foe in group)}: {words}, against Armor {armors}: "
        + (f"{missing} short, so no harm is done." if missing else "enough."),
        *(kind for kind, holds in applies.items() if holds),
        rulings=[each.card.subject.explained_by for each in played if each.card],
        missing=missing,
    )
    return total, armor
