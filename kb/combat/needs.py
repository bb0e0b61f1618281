"""What it takes to beat each enemy."""

from compendium.records.facts import ELEMENTS, Element
from compendium.words import counted
from kb.combat.board import SWIFT, Blow, Board, Foe, resists, worded
from kb.combat.fight import Fight
from kb.combat.outcome import BlockNeeds, Needs, Step
from kb.combat.phases.attacking import defenders, reach
from kb.combat.phases.blocking import block_needed, is_efficient, unknown_attack
from kb.combat.phases.damage import damage_of, wounds_from
from kb.combat.reading import check_indexes
from kb.combat.tokens import add_enemies, set_out
from kb.game import Game

_ON_AN_ATTACK = (SWIFT, "brutal", "poison", "paralyze", "assassination", "cumbersome", "vampiric")


def needs(game: Game, fight: Fight) -> tuple[Needs, ...]:
    """Before anything is played: the site, walls and Defend count, and cards do not."""
    board = set_out(game, fight)
    spans = add_enemies(board)
    check_indexes(board)
    return tuple(
        _needs(board, foe, [board.steps[place] for place in span])
        for foe, span in zip(board.foes, spans, strict=True)
    )


def _needs(board: Board, foe: Foe, notes: list[Step]) -> Needs:
    start, bonus = len(board.steps), 0
    for giver, _ in defenders(board, [foe] if foe.armor else []):
        bonus = giver.defend
        board.say(f"These include Defend {bonus} from {giver.name}, used once.", "defend")
    if "vampiric" in foe.traits:
        board.say("Add 1 Armor for each Unit it wounds and each Wound to your hand.", "vampiric")
    if foe.level:
        board.say("Each multiple of this Attack takes one level.", "leader")
    notes += board.steps[start:]

    def table(armor: int) -> dict[Element, int]:
        factors = {element: 2 if resists(foe.traits, element) else 1 for element in ELEMENTS}
        return {e: (armor + bonus) * factor for e, factor in factors.items()} if foe.armor else {}

    types = reach(foe.fortifications) if foe.armor else ()
    kinds = ["attack", "block"]
    kinds += ["resistance"] * any(resists(foe.traits, element) for element in ELEMENTS)
    kinds += ["elusive"] * foe.is_eluding
    for blow in foe.blows:
        kinds += ["summoner" if blow.is_summoned else f"block-{blow.element}", "hero-damage"]
        kinds += filter(blow.has, _ON_AN_ATTACK)
    return Needs(
        foe.name,
        foe.subject.slug if foe.subject else None,
        foe.armor,
        foe.fame,
        tuple(sorted(foe.traits)),
        types,
        table(foe.armor_now) if types else {},
        table(foe.armor_now),
        table(foe.armor or 0) if foe.is_eluding else {},
        tuple(_block_needs(board, blow) for blow in foe.blows),
        tuple(notes),
        tuple(dict.fromkeys((*board.cited(kinds), *(id_ for n in notes for id_ in n.rulings)))),
    )


def _block_needs(board: Board, blow: Blow) -> BlockNeeds:
    if blow.value is None:
        name = "Summon" if blow.is_summoned else "Attack"
        return BlockNeeds(name, None, blow.element, {}, 0, 0, unknown_attack(blow)[0])
    damage, armor = damage_of(blow), board.fight.hero.armor
    wounds = wounds_from(damage, armor)
    follows = {
        "poison": f"{wounds} more to your discard pile",
        "paralyze": "you discard your hand",
        "assassination": "no Unit can take it",
        "vampiric": "" if blow.is_summoned else f"it gains {wounds} Armor",
    }
    parts = [f"{damage} damage: {counted(wounds, 'Wound')} at Armor {armor}"]
    parts += [text for trait, text in follows.items() if text and blow.has(trait)]
    name = worded(blow.element, "Attack", blow.value)
    return BlockNeeds(
        f"{name} ({blow.monster.name})" if blow.monster else name,
        blow.value,
        blow.element,
        {e: block_needed(blow) * (1 if is_efficient(e, blow.element) else 2) for e in ELEMENTS},
        damage,
        wounds,
        "; ".join(parts) + ".",
    )
