"""Offer the referee for a question with numbers, saying what was understood and what was not."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from compendium import limits
from compendium.errors import InputError
from kb.answers.answer import Answer, FightOffer
from kb.answers.fights.telling import Fighter, Telling
from kb.answers.results import once_each
from kb.combat.fight import Block, Damage, Enemy, Fight, Hero, Strike, Unit
from kb.combat.needs import needs
from kb.combat.reading import read_fight
from kb.combat.referee import referee
from kb.game import Game
from kb.inference.steps import Result
from kb.language.english import FILLER
from kb.questions.fight_cues import Cue
from kb.questions.reader import Question

# With more words than this that are no part of a fight, numbers only illustrate a rule question.
_MOST_OTHER_WORDS = 2
_RESISTANCE = "-resistance"


def fight_in(game: Game, text: str, question: Question) -> FightOffer | None:
    cues = game.cues.read(text, question.corrections)
    told = Telling(game, cues)
    if not _is_a_fight(told, cues):
        return None
    site = _site(game, told)
    try:
        fight = read_fight(to_builtins(_fight(told, site)))
    except InputError:
        return None  # Past the limits, it is no fight that anyone has.
    return _refereed(game, fight, told)


def with_fight(game: Game, answer: Answer, offer: FightOffer, limit: int) -> Answer:
    """No one ruling settles a sum, however alike it looks. Those that the sum rests on lead."""
    cited = [id_ for step in offer.steps for id_ in step.rulings]
    ranked = [replace(result, settles=False) for result in answer.results]
    leading = [result for result in ranked if result.ruling.id in cited]
    results = once_each([*leading, *(Result(game.rulings[id_]) for id_ in cited), *ranked], limit)
    return replace(answer, status="unsure", results=results, is_listing=False, fight=offer)


def _is_a_fight(told: Telling, cues: Sequence[Cue]) -> bool:
    plays = told.blocks or told.ranged or told.attacks
    endures = "armor" in told.hero or told.units
    is_named = any(enemy.subject for enemy in told.enemies)
    is_armed = any(enemy.attacks for enemy in told.enemies)
    has_armor = any(enemy.armor for enemy in told.enemies)
    if is_named and (plays or "armor" in told.hero):
        return True
    has_strengths = any(cue.kind == "number" and cue.of - {"other", "level"} for cue in cues)
    others = [cue for cue in cues if not cue.kind and cue.typed.lower() not in FILLER]
    if not has_strengths or len(others) > _MOST_OTHER_WORDS:
        return False
    is_asked = not others or any(cue.kind == "asks" for cue in cues)
    is_met = (plays and (is_armed or has_armor)) or (endures and (is_armed or is_named))
    is_alone = is_asked and not told.left_out and (is_armed or has_armor) and not is_named
    is_told = is_asked and any(cue.kind in ("enemy", "rampaging", "asks") for cue in cues)
    return bool(is_met or (is_alone and is_told))


def _site(game: Game, told: Telling) -> str | None:
    sites = [cue for cue in told.places if cue.slugs[0] in game.combat.sites]
    told.guesses += [
        f"We counted nothing for “{cue.typed}”." for cue in told.places if cue not in sites
    ]
    told.left_out += [cue.typed for cue in sites if cue.slugs != sites[0].slugs]
    return sites[0].slugs[0] if sites else None


def _fight(told: Telling, site: str | None) -> Fight:
    enemies = tuple(_enemy(each, told) for each in _each(told.enemies))
    units = tuple(_unit(each) for each in _each(told.units))
    everyone = tuple(range(len(enemies)))
    if len(enemies) > 1 and (told.ranged or told.attacks):
        told.guesses.append("We set your Attack against all the enemies as one group.")
    if (told.blocks or units) and sum(_attacks(each) for each in _each(told.enemies)) > 1:
        told.guesses.append("We set any Block or Unit against the first attack only.")
    if told.ranged:
        told.guesses.append("We played Ranged and Siege in the first phase, not in the last.")
    return Fight(
        enemies,
        Hero(**told.hero),
        site,
        told.wall,
        units,
        (Strike(everyone, tuple(told.ranged)),) if told.ranged else (),
        (Block(0, 0, tuple(told.blocks), told.move),) if told.blocks or told.move else (),
        (Damage(0, 0, tuple(range(len(units)))),) if units else (),
        (Strike(everyone, tuple(told.attacks)),) if told.attacks else (),
    )


def _each(fighters: Sequence[Fighter]) -> Iterator[Fighter]:
    return (
        each for each in fighters for _ in range(min(each.count, limits.FIGHT_ENEMIES + 1) or 1)
    )


def _attacks(enemy: Fighter) -> int:
    printed = enemy.subject.variants if enemy.subject else ()
    return max([len(enemy.attacks), *(len(each.attacks) for each in printed)])


def _enemy(said: Fighter, told: Telling) -> Enemy:
    traits = tuple(dict.fromkeys(said.traits))
    if not said.subject:
        attacks = tuple(said.attacks)
        return Enemy(armor=said.armor, attacks=attacks, traits=traits, rampaging=said.rampaging)
    # A number beside a name may already hold a bonus, which would then count twice.
    name, printed = said.subject.name, said.subject.variants
    if said.armor and all(said.armor not in (v.armor, v.elusive_armor) for v in printed):
        told.guesses.append(f"You said Armor {said.armor}. We used what {name} has printed.")
    values = {attack.value for variant in printed for attack in variant.attacks}
    for value in {attack.value for attack in said.attacks} - values:
        told.guesses.append(f"You said Attack {value}. We used what {name} has printed.")
    added = tuple(trait for trait in traits if trait not in said.subject.traits)
    return Enemy(said.subject.slug, traits=added, rampaging=said.rampaging, level=said.level)


def _unit(said: Fighter) -> Unit:
    if said.subject:
        return Unit(said.subject.slug, said.armor)
    resists: Any = (t.removesuffix(_RESISTANCE) for t in said.traits if t.endswith(_RESISTANCE))
    return Unit(armor=said.armor, resistances=tuple(dict.fromkeys(resists)))


def _refereed(game: Game, said: Fight, told: Telling) -> FightOffer:
    """Only the half of the fight that the question gives the numbers for is worked out."""
    bare = [enemy for enemy in said.enemies if not enemy.name]
    has_armor = all(enemy.armor for enemy in bare)
    if not has_armor:
        told.guesses.append("The fight page needs the enemy's Armor, and starts it at 1.")
    whole = tuple(e if e.name or e.armor else replace(e, armor=1) for e in said.enemies)
    fight = replace(said, enemies=whole)
    offer = FightOffer(said, fight, tuple(dict.fromkeys(told.guesses)), tuple(told.left_out))
    try:
        outcome, tables = referee(game, fight), needs(game, fight)
    except InputError as error:
        return replace(offer, lacks=(error.message,))
    unknown = [step for step in outcome.steps if step.not_computed]
    attacks, defends = said.ranged or said.attacks, said.blocks or said.units or told.hero
    says_defeat = bool(attacks) and has_armor and all(s.phase == "block" for s in unknown)
    says_damage = bool(defends) and all(enemy.attacks for enemy in bare) and not unknown
    is_sure = not offer.left_out and (says_defeat if attacks else says_damage)
    return replace(
        offer,
        lacks=tuple(step.text for step in unknown),
        outcome=outcome if is_sure else None,
        says_defeat=says_defeat,
        says_damage=says_damage,
        needs=tuple(
            need if enemy.name or enemy.armor else replace(need, armor=None, attack_if_blocked={})
            for enemy, need in zip(said.enemies, tables, strict=True)
            if need.blocks or enemy.armor or (enemy.name and need.armor)
        ),
    )
