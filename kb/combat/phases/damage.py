"""The Assign Damage phase."""

from collections.abc import Sequence

from compendium.words import counted
from kb.combat.board import Ally, Blow, Board, Foe, resists, worded


def damage_phase(board: Board) -> None:
    """In the order listed, since a Unit takes damage once. The rest go to the Hero."""
    listed = {(entry.enemy, entry.attack): entry.units for entry in board.fight.damage}
    every = [(e, a) for e, foe in enumerate(board.foes) for a in range(len(foe.blows))]
    for enemy, attack in dict.fromkeys((*listed, *every)):
        foe = board.foes[enemy]
        blow = foe.blows[attack]
        allies = [board.allies[unit] for unit in listed.get((enemy, attack), ())]
        if foe.makes(blow) and not blow.blocked and blow.value:
            _deal(board, foe, blow, allies)
        elif allies:
            board.say(f"{blow.name} deals no damage, so no Unit takes any.", "unit-once")


def damage_of(blow: Blow) -> int:
    return (blow.value or 0) * (2 if blow.has("brutal") else 1)


def wounds_from(damage: int, armor: int) -> int:
    return -(-damage // armor)


def _deal(board: Board, foe: Foe, blow: Blow, allies: Sequence[Ally]) -> None:
    left, attack = damage_of(blow), worded(blow.element, "Attack", blow.value)
    if blow.has("brutal"):
        board.say(f"{blow.name}: unblocked {attack} is Brutal, for {left} damage.", "brutal")
    else:
        board.say(f"{blow.name}: unblocked {attack} deals {left} damage.", "unit-once")
    if allies and blow.has("assassination"):
        board.say("Assassination keeps this damage off your Units.", "assassination")
        allies = ()
    drained = 0
    for ally in allies:
        if not left:
            board.say(f"No damage is left for {ally.name}.", "unit-damage")
        elif ally.took_damage or ally.was_wounded:
            board.say(f"{ally.name} is skipped, having taken damage already.", "unit-once")
        else:
            left = _hit_unit(board, blow, ally, left)
            drained += ally.is_hurt
    if left:
        drained += _hit_hero(board, blow, left)
    if drained and blow.has("vampiric") and blow.is_summoned:
        board.say_reading("summoned-vampiric")
    elif drained and blow.has("vampiric"):
        was = foe.armor_now
        foe.change_armor(drained)
        board.say(f"{foe.name} is Vampiric: Armor {was} + {drained} = {foe.armor_now}.", "vampiric")


def _hit_unit(board: Board, blow: Blow, ally: Ally, damage: int) -> int:
    board.say_price(board.game.combat.price_of_damage.get(ally.slug or ""))
    ally.took_damage = True
    if resists(ally.traits, blow.element):
        was, damage = damage, max(0, damage - ally.armor)
        text = f"{ally.name} resists it: {was} damage less Armor {ally.armor} leaves {damage}"
        board.say(f"{text}, with no Wound{' yet' if damage else ''}.", "resistant-unit")
        if not damage:
            return 0
    if blow.has("paralyze"):
        ally.destroyed, fate, kinds = True, "is destroyed by Paralyze", ["paralyze"]
    elif blow.has("poison"):
        ally.wounds, fate, kinds = 2, "takes 2 Wounds from Poison", ["poison"]
    else:
        ally.wounds, fate, kinds = 1, "takes a Wound", []
    left = max(0, damage - ally.armor)
    text = f"{ally.name} {fate}: {damage} damage less Armor {ally.armor} leaves {left}."
    board.say(text, "unit-damage", *kinds)
    return left


def _hit_hero(board: Board, blow: Blow, damage: int) -> int:
    hero, was_out = board.fight.hero, board.knocked_out
    wounds = wounds_from(damage, hero.armor)
    board.wounds_to_hand += wounds
    text = f"{damage} damage ÷ Armor {hero.armor}, rounded up: {counted(wounds, 'Wound')}"
    board.say(f"{text} to your hand.", "hero-damage")
    if blow.has("poison"):
        board.wounds_to_discard += wounds
        board.say(f"Poison adds {counted(wounds, 'Wound')} to your discard pile.", "poison")
    if blow.has("paralyze"):
        board.paralyzed = True
        board.say("Paralyze makes you discard every card in hand but Wounds.", "paralyze")
    if board.knocked_out and not was_out:
        board.say(
            f"{counted(board.wounds_to_hand, 'Wound')} against Hand limit {hero.hand_limit}: you "
            "are knocked out, and discard every card in hand but Wounds.",
            "knockout",
        )
    return wounds
