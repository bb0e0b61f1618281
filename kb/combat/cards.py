"""Cards, Skills and Units by name: the ways to play one, and what a way is worth."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from compendium.errors import InputError
from compendium.records import Ability, Change, Play, Subject
from compendium.records.facts import AttackType, Element
from kb.combat.board import Board, worded
from kb.combat.fight import Effect, Points
from kb.combat.outcome import Way
from kb.combat.reading import check_index, subject_named
from kb.game import Game

Use = Literal["ranged", "attack", "block", "effect"]
_ROLES = ("piece", "ally")
_RULINGS_SHOWN = 6


class Card(NamedTuple):
    subject: Subject
    ability: Ability
    play: Play


class Played(NamedTuple):
    """Attack or Block, with a card's numbers filled in."""

    value: int | None
    element: Element
    type: AttackType
    card: Card | None

    @property
    def is_infusion(self) -> bool:
        """With a typed number, such a token is points like any other."""
        return bool(self.card and self.card.play.adds_element and not self.value)

    def worded(self, noun: str) -> str:
        points = worded(self.element, noun, self.value)
        return f"{points} ({self.card.subject.name})" if self.card else points


def playable(game: Game, slug: str) -> tuple[Way, ...]:
    """An ability of which nothing is computed is listed too, since it takes typed numbers."""
    subject = subject_named(game, slug, _ROLES, "card", "card, Skill or Unit")
    ways = []
    for number, ability in enumerate(_abilities(subject)):
        head = ", ".join(
            filter(None, (ability.variant, ability.label or " and ".join(ability.mana)))
        )
        if not ability.plays:
            label = head or subject.name
            ways.append(Way(subject.slug, number, None, label, ability.text, computed=False))
        for place, play in enumerate(ability.plays):
            gives: Literal["attack", "block"] | None = None
            if play.attack is not None or play.block is not None:
                gives = "block" if play.attack is None else "attack"
            elif not (play.changes or play.uncounted or play.adds_element):
                continue
            value = play.attack or play.block
            noun = "Block" if gives == "block" else attack_noun(play.type)
            does = [worded(play.element, noun, value or None)] if gives else []
            does += [game.effects[change.does].says for change in play.changes]
            if play.adds_element:
                does.append(f"adds {play.adds_element.title()} to an Action card")
            if any(change.reach == "all" for change in play.changes):
                does.append("all enemies")
            label = ", ".join(filter(None, (*dict.fromkeys(does), play.when))) or ability.text
            ways.append(
                Way(
                    subject.slug,
                    number,
                    place,
                    f"{head[:1].upper()}{head[1:]}: {label}" if head else label,
                    ability.text,
                    gives,
                    value or None,
                    play.element,
                    play.type,
                    affects_enemies=bool(play.changes),
                    needs_target=any(change.reach == "one" for change in play.changes),
                    pick_trait=tuple(t for c in play.changes if c.pick_one for t in c.traits),
                    computed=not play.uncounted and all(map(is_computed, play.changes)),
                    adds_element=play.adds_element,
                )
            )
    return tuple(ways)


def attack_noun(type_: AttackType) -> str:
    return "Attack" if type_ == "melee" else f"{type_.title()} Attack"


def is_computed(change: Change) -> bool:
    if change.does in ("lowers-armor", "weakens-attack"):
        return bool(change.amount or change.amount_per)
    return change.does != "other"


def card_of(game: Game, entry: Points | Effect, use: Use, field: str) -> Card:
    subject = subject_named(game, entry.card or "", _ROLES, f"{field}.card", "card, Skill or Unit")
    abilities = _abilities(subject)
    check_index(entry.ability, len(abilities), f"{field}.ability")
    ability = abilities[entry.ability]
    if entry.play is not None:
        check_index(entry.play, len(ability.plays), f"{field}.play")
        return Card(subject, ability, ability.plays[entry.play])
    suiting = (play for play in ability.plays if _suits(play, use))
    near = (play for play in ability.plays if use == "ranged" and play.attack is not None)
    return Card(subject, ability, next(suiting, None) or next(near, None) or Play())


def points_of(board: Board, entries: Sequence[Points], use: Use, field: str) -> list[Played]:
    played = []
    for place, entry in enumerate(entries):
        at = f"{field}.with[{place}]"
        if entry.card is None and entry.value is None:
            raise InputError(f"{at}.value: Give a value or a card.")
        card = None if entry.card is None else card_of(board.game, entry, use, at)
        play = card.play if card else Play()
        printed = play.block if use == "block" else play.attack
        value = (printed or None) if entry.value is None else entry.value
        type_ = entry.type or ("ranged" if printed is None else play.type)
        played.append(Played(value, entry.element or play.element, type_, card))
    return played


def usable(board: Board, played: Sequence[Played], noun: str) -> list[Played]:
    """Says what is left to the player, and drops what a wounded Unit would give."""
    kept = []
    for each in played:
        if each.card and not can_act(board, each.card):
            continue
        if each.card:
            count_use(board, each.card)
        if each.is_infusion:
            kept.append(each)
            continue
        if each.card and each.value is None:
            say_left_over(board, each.card, f"No {noun} is counted for it until you type one.")
        elif each.card:
            play = each.card.play
            is_known = (play.block if noun == "Block" else play.attack) is not None
            say_left_over(board, each.card, "" if is_known else "The typed number is taken.")
        kept.append(each)
    return kept


def can_act(board: Board, card: Card) -> bool:
    copies = [ally for ally in board.allies if ally.slug == card.subject.slug]
    if copies and all(ally.is_hurt for ally in copies):
        board.say(f"{card.subject.name} cannot act once wounded or destroyed.", "wounded-unit")
        return False
    if board.fight.site:
        board.say_price(board.game.combat.price_in_assault.get(card.subject.slug))
    return True


def count_use(board: Board, card: Card) -> None:
    subject = card.subject
    if subject.role != "ally":
        return
    board.uses[subject.slug] += 1
    copies = sum(ally.slug == subject.slug and not ally.was_wounded for ally in board.allies)
    if board.uses[subject.slug] == max(1, copies) + 1:
        text = (
            f"{subject.name} is played again, but a Unit is spent by one use. It is counted, "
            "which holds only if you have another such Unit or an effect lets this one act again."
        )
        board.say(text, "spent-unit", not_computed=True)


def say_left_over(board: Board, card: Card, remark: str = "") -> None:
    subject, ability, play = card
    parts = [
        f"This holds only {play.when}, which is taken as given." if play.when else "",
        f"Not computed: {play.uncounted}" if play.uncounted else "",
        remark,
    ]
    if any(parts):
        own = [ruling.id for ruling in board.game.rulings_on(subject.slug)[:_RULINGS_SHOWN]]
        text = " ".join(filter(None, (f"{subject.name}: {ability.text}", *parts)))
        board.say(text, rulings=[subject.explained_by, *own], not_computed=True)


def _abilities(subject: Subject) -> tuple[Ability, ...]:
    facts = subject.facts
    return (facts and facts.abilities) or (Ability(facts.text if facts else ""),)


def _suits(play: Play, use: Use) -> bool:
    if play.adds_element:
        return True
    if use == "effect":
        return bool(play.changes)
    if use == "block":
        return play.block is not None
    return play.attack is not None and (use == "attack" or play.type != "melee")
