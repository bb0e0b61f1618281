"""What cards do to enemies, other than Attack and Block."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.errors import InputError
from compendium.records import Change
from kb.combat.board import Blow, Board, Foe
from kb.combat.cards import Card, Played, can_act, card_of, count_use, is_computed, say_left_over
from kb.combat.fight import CardPhase, Effect
from kb.combat.phases.rewards import defeat
from kb.combat.reading import check_index
from kb.inference.immunities import colours_of, refusal

_ON_ATTACKS = ("weakens-attack", "cancels-attack", "stops-attacking")


class Cast(NamedTuple):
    card: Card
    changes: tuple[Change, ...]
    targets: Sequence[Foe]
    attack: int = 0
    value: int | None = None
    trait: str | None = None
    in_block: bool = False
    """Whether it is part of a Block against that attack."""
    surplus: int | None = None


def planned(board: Board) -> list[tuple[CardPhase, Cast]]:
    """The fight's `effects`, each with the phase in which it is played."""
    return [_plan(board, each, f"effects[{n}]") for n, each in enumerate(board.fight.effects)]


def _plan(board: Board, effect: Effect, field: str) -> tuple[CardPhase, Cast]:
    card = card_of(board.game, effect, "effect", field)
    changes, name = card.play.changes, card.subject.name
    if effect.change is not None:
        check_index(effect.change, len(changes), f"{field}.change")
        changes = (changes[effect.change],)
    targets = [board.foes[target] for target in dict.fromkeys(effect.targets)]
    if not targets and len(board.foes) == 1:
        check_index(effect.attack, len(board.foes[0].blows) or 1, f"{field}.attack")
        targets = board.foes
    for change in changes:
        if change.reach == "one" and not targets:
            raise InputError(f"{field}.targets: {name} needs a target.")
        if change.reach == "one" and len(targets) > (change.most_targets or len(targets)):
            raise InputError(f"{field}.targets: {name} takes at most {change.most_targets}.")
        if change.pick_one and effect.trait not in (None, *change.traits):
            raise InputError(f"{field}.trait: {name} cannot remove that.", change.traits)
    waits = any(change.needs_block for change in changes) or all(map(_is_on_attack, changes))
    earliest: CardPhase = "block" if changes and waits else "ranged"
    phase = effect.phase or next((change.phase for change in changes if change.phase), earliest)
    if phase == "ranged" and any(change.needs_block for change in changes):
        phase = "block"
    return phase, Cast(card, changes, targets, effect.attack, effect.value, effect.trait)


def play_effects(board: Board, plan: Sequence[tuple[CardPhase, Cast]], late: bool = False) -> None:
    """Those of this phase. `late` picks the ones that wait for the Blocks."""
    for phase, cast in plan:
        waits = phase == "block" and any(change.needs_block for change in cast.changes)
        if phase != board.phase or waits != late or not can_act(board, cast.card):
            continue
        play, remark = cast.card.play, ""
        # A play that is split into its changes is one use.
        if cast.changes[:1] == play.changes[:1]:
            count_use(board, cast.card)
        if play.adds_element:
            remark = "It counts only if it is entered in an attack or a Block, beside its card."
        elif not cast.changes:
            remark = "It changes nothing here: type what it gives as Attack or Block."
        elif play.attack is not None or play.block is not None:
            remark = "Its points count only if it is entered in an attack or a Block instead."
        say_left_over(board, cast.card, remark)
        apply(board, cast)


def casts_in(played: Sequence[Played], target: Foe, attack: int = 0) -> list[Cast]:
    """Sorted, so that the order of cards in one attack or Block never matters."""
    cards = sorted(
        (p.card for p in played if p.card), key=lambda c: (c.subject.slug, c.ability.text)
    )
    return [Cast(card, card.play.changes, [target], attack) for card in cards if card.play.changes]


def apply(board: Board, cast: Cast) -> None:
    has_worked = False
    for change in cast.changes:
        if change.phase not in (None, board.phase):
            _say(board, cast, f"this works only in the {change.phase} phase, so it has no effect.")
        elif change.reach == "others" and not has_worked:
            _say(board, cast, "its first part failed, so the other enemies are not affected.")
        elif not is_computed(change) and (cast.value is None or change.does == "other"):
            say_left_over(board, cast.card, "What it does to the enemy is not applied.")
        else:
            standing = [foe for foe in board.foes if not foe.defeated]
            others = [foe for foe in standing if foe not in cast.targets]
            reached = {"one": cast.targets, "all": standing, "others": others}[change.reach]
            has_worked = sum(_try(board, cast, change, foe) for foe in reached) > 0
            if not reached:
                _say(board, cast, "no enemy is left for it.")


def _is_on_attack(change: Change) -> bool:
    return change.does in _ON_ATTACKS or change.only_on == "one-attack"


def _try(board: Board, cast: Cast, change: Change, foe: Foe) -> bool:
    if foe.defeated:
        _say(board, cast, f"{foe.name} has already fallen.")
        return False
    blow = foe.blows[cast.attack] if foe.blows else None
    target = foe
    if blow and blow.is_summoned and _goes_to_monster(board, cast, change):
        if board.phase != "block" or not blow.monster:
            _say(board, cast, "no summoned monster is there to be affected.", "summoned")
            return False
        target = blow.monster
    if _is_refused(board, cast, change, target):
        return False
    if change.needs_block and not (blow.blocked if blow and cast.in_block else target.is_blocked):
        kind = "multiple-attacks" if len(target.blows) > 1 and not cast.in_block else "block"
        _say(board, cast, f"{target.name} was not blocked, so it has no effect.", kind)
        return False
    if _is_on_attack(change) and (blow is None or board.phase == "attack"):
        _say(board, cast, f"{foe.name} has no attack left to make.")
        return False
    if target is not foe and change.does in ("lowers-armor", "sets-armor"):
        _say(board, cast, f"it falls on the monster, and {foe.name} keeps its Armor.", "summoned")
        return False
    if change.does == "destroys":
        return _destroy(board, cast, target, foe)
    if blow and _is_on_attack(change):
        _change_attack(board, cast, change, foe, blow)
    elif change.does in ("lowers-armor", "sets-armor"):
        _change_armor(board, cast, change, foe)
    elif change.does == "removes-traits":
        _remove_traits(board, cast, change, target)
    else:
        foe.site_fortifications = 0
        _say(board, cast, f"no site or wall fortifies {foe.name}.", "fortified")
    return True


def _goes_to_monster(board: Board, cast: Cast, change: Change) -> bool:
    """The rest is played on the summoner, before the monster is drawn or after it has left."""
    if change.does == "weakens-attack" or change.only_on == "one-attack":
        return True
    is_chosen = change.pick_one and board.phase == "block"
    return cast.in_block or change.needs_block or is_chosen


def _is_refused(board: Board, cast: Cast, change: Change, foe: Foe) -> bool:
    traits = foe.traits | ({"fortified"} if foe.fortifications else set())
    colours = colours_of(cast.card.subject, cast.card.ability)
    refused = refusal(change, colours, traits, board.game.immunities)
    if refused:
        subject, immunity = cast.card.subject, refused.immunity
        board.say(
            f"{subject.name} {board.game.effects[change.does].says}, but {foe.name} is spared "
            f"that by {board.named(refused.trait)}.",
            rulings=[immunity.ruling if immunity else None, subject.explained_by],
        )
        if immunity and change.does in immunity.disputed_for:
            board.say_reading("disputed-immunity")
    return refused is not None


def _destroy(board: Board, cast: Cast, target: Foe, foe: Foe) -> bool:
    if target is foe:
        _say(board, cast, f"{foe.name} is destroyed.")
        defeat(board, foe)
    else:
        target.defeated = True
        _say(board, cast, f"{target.name} is destroyed for no Fame; {foe.name} lives.", "summoned")
    if cast.in_block and len(target.blows) > 1:
        board.say_reading("destroyed-by-one-block")
    return True


def _change_attack(board: Board, cast: Cast, change: Change, foe: Foe, blow: Blow) -> None:
    if change.does == "removes-traits":
        lost = [trait for trait in change.traits if blow.has(trait)]
        blow.traits -= set(lost)
        blow.granted -= set(lost)
        _say(board, cast, f"{blow.name} loses {_listed(board, lost)}.")
    elif change.does != "weakens-attack":
        stops_all = change.does == "stops-attacking"
        for each in foe.blows:
            each.cancelled |= stops_all or each.icon == blow.icon
        what = "does not attack" if stops_all else "has one attack canceled"
        before = ", before any monster is drawn" if blow.is_summoned else ""
        _say(board, cast, f"{foe.name} {what}{before}.", *["summoned"] * blow.is_summoned)
    elif blow.value is None:
        say_left_over(board, cast.card, f"The attack of {blow.name} is not known yet.")
    else:
        amount = change.amount if cast.value is None else cast.value
        was, blow.value = blow.value, max(0, blow.value - amount)
        _say(
            board, cast, f"the attack of {blow.name} drops by {amount}, from {was} to {blow.value}."
        )


def _change_armor(board: Board, cast: Cast, change: Change, foe: Foe) -> None:
    amount, was = change.amount, foe.armor_now
    if cast.value is not None:
        amount = cast.value
    elif change.amount_per == "resistance":
        amount = sum(trait.endswith("-resistance") for trait in foe.traits)
    elif change.amount_per == "surplus-block":
        if cast.surplus is None:
            say_left_over(
                board, cast.card, "The surplus is known only if it is entered in a Block."
            )
            return
        amount = cast.surplus
    elif foe.fortifications:
        amount = change.amount_if_fortified or amount
    if change.does == "sets-armor":
        foe.armor = foe.elusive_armor = max(1, amount)
        _say(board, cast, f"the Armor of {foe.name} goes from {was} to {foe.armor}.")
        return
    foe.change_armor(-amount)
    text = f"{foe.name} loses {amount} Armor, from {was} to {foe.armor_now}."
    _say(board, cast, text, *["least-armor"] * (amount >= was))


def _remove_traits(board: Board, cast: Cast, change: Change, foe: Foe) -> None:
    if change.pick_one and cast.trait is None:
        say_left_over(board, cast.card, "No trait was picked, so none is removed.")
        return
    removed = {cast.trait or ""} if change.pick_one else set(change.traits)
    lost = removed & foe.traits
    if "fortified" in removed and change.only_on != "token":
        lost |= {"fortified"} if foe.fortifications else set()
        foe.site_fortifications = 0
    foe.traits -= removed
    foe.defend = 0 if "defend" in removed else foe.defend
    for blow in foe.blows:
        if blow.monster in (None, foe):
            blow.traits -= removed
    _say(board, cast, f"{foe.name} loses {_listed(board, sorted(lost))}.")


def _listed(board: Board, traits: Sequence[str]) -> str:
    return " and ".join(map(board.named, traits)) or "nothing, having none of those abilities"


def _say(board: Board, cast: Cast, text: str, *kinds: str) -> None:
    subject = cast.card.subject
    board.say(f"{subject.name}: {text}", *kinds, rulings=[subject.explained_by])
