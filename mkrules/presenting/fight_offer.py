"""A fight in a few plain lines: what was understood, and how it ends."""

from collections.abc import Iterator, Sequence

from compendium.records.facts import element_name
from compendium.words import counted
from kb.answers.answer import FightOffer
from kb.combat.board import worded
from kb.combat.fight import Enemy, EnemyAttack, Points, Unit
from kb.combat.outcome import Outcome
from kb.game import Game


def understood(game: Game, offer: FightOffer) -> list[tuple[str, str]]:
    fight = offer.said
    site = [game.label(fight.site)] if fight.site else []
    blocks = [_points(block.points, "Block") for block in fight.blocks if block.points]
    blocks += [f"Move {block.move}" for block in fight.blocks if block.move]
    played = [_points(strike.points, "Ranged Attack") for strike in fight.ranged]
    played += blocks + [_points(strike.points, "Attack") for strike in fight.attacks]
    hero = f"Armor {fight.hero.armor}, Hand limit {fight.hero.hand_limit}"
    lines = {
        "Enemy": [_enemy(game, enemy) for enemy in fight.enemies],
        "Where": site + ["across a wall"] * fight.wall,
        "You play": played,
        "Damage to": [_unit(game, unit) for unit in fight.units],
        "Your Hero": [hero] * (offer.says_damage or not offer.says_defeat),
        "Not counted": [f"“{typed}”" for typed in offer.left_out],
    }
    return [(name, "; ".join(parts)) for name, parts in lines.items() if parts]


def offered_outcome(offer: FightOffer) -> str | None:
    if offer.outcome is None:
        return None
    defeat = [*_defeat(offer.outcome)] * offer.says_defeat
    return " ".join(defeat + [*_damage(offer.outcome)] * offer.says_damage)


def outcome_lines(outcome: Outcome) -> list[str]:
    gains = f"Fame {outcome.fame}" + (
        f", Reputation {outcome.reputation:+}" * bool(outcome.reputation)
    )
    return [*_defeat(outcome), *_damage(outcome), f"{gains}."]


def _defeat(outcome: Outcome) -> Iterator[str]:
    for enemy in outcome.enemies:
        fate = "defeated" if enemy.defeated else "not defeated"
        lost = f", loses {counted(enemy.levels_lost, 'level')}" * bool(enemy.levels_lost)
        yield f"{enemy.name}: {fate}{lost}."


def _damage(outcome: Outcome) -> Iterator[str]:
    hero = outcome.hero
    discard = f", and {hero.wounds_to_discard} to your discard pile" * bool(hero.wounds_to_discard)
    if hero.wounds_to_hand:
        yield f"You take {counted(hero.wounds_to_hand, 'Wound')} to hand{discard}."
    else:
        yield f"You take no Wounds{' to hand' * bool(discard)}{discard}."
    if hero.knocked_out:
        yield "You are knocked out."
    elif hero.discards_hand:
        yield "You discard your hand, all but Wounds."
    for unit in outcome.units:
        harm = counted(unit.wounds, "Wound") if unit.wounds else "unharmed"
        yield f"{unit.name}: {'destroyed' if unit.destroyed else harm}."


def _points(points: Sequence[Points | EnemyAttack], noun: str) -> str:
    def said(each: Points | EnemyAttack) -> str:
        is_siege = isinstance(each, Points) and each.type == "siege"
        return worded(each.element or "physical", "Siege Attack" if is_siege else noun, each.value)

    return " + ".join(map(said, points))


def _enemy(game: Game, enemy: Enemy) -> str:
    parts = [game.label(enemy.name)] if enemy.name else []
    if not enemy.name:
        parts.append(f"Armor {enemy.armor or 'not given'}")
        parts.append(_points(enemy.attacks or (), "Attack") or "Attack not given")
    parts += [f"level {enemy.level}"] * bool(enemy.level) + ["rampaging"] * enemy.rampaging
    parts += map(game.label, enemy.traits)
    return ", ".join(parts if enemy.name or enemy.traits else [*parts, "no traits"])


def _unit(game: Game, unit: Unit) -> str:
    parts = [game.label(unit.name) if unit.name else "a Unit"]
    parts += [f"Armor {unit.armor}"] * bool(unit.armor)
    return ", ".join([*parts, *(f"{element_name(each)} Resistance" for each in unit.resistances)])
