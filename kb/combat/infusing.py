"""Tokens that add an element to the Attack or Block of a card beside them."""

from collections.abc import Callable, Sequence
from itertools import product

from compendium.records.facts import Element
from kb.combat.board import Board, worded
from kb.combat.cards import Card, Played


def infused(
    board: Board, played: Sequence[Played], noun: str, worth: Callable[[Played], float]
) -> list[Played]:
    """The points that count, each token having gone on the card where it is worth the most."""
    points = [each for each in played if each.value]
    listed = [each.card for each in played if each.card and each.is_infusion]
    if not listed:
        return points
    # Sorted, so that ties never depend on the order of the cards.
    places = sorted(
        (place for place, each in enumerate(points) if _takes_element(board, each, noun)),
        key=lambda place: (points[place].worded(noun), points[place].type),
    )
    listed.sort(key=lambda token: token.subject.slug)
    tokens = [token for token in listed if _spend(board, token, noun, bool(places))]

    def after(choice: Sequence[int]) -> list[Played]:
        changed = list(points)
        for token, place in zip(tokens, choice, strict=False):
            element = _joined(changed[place].element, token.play.adds_element)
            changed[place] = changed[place]._replace(element=element)
        return changed

    best = max(product(places, repeat=len(tokens)), key=lambda c: sum(map(worth, after(c))))
    for done, (token, place) in enumerate(zip(tokens, best, strict=True)):
        was, now = after(best[:done])[place], after(best[: done + 1])[place]
        board.say(
            f"{token.subject.name} goes on {was.worded(noun)}, which makes "
            f"{worded(now.element, noun, now.value)}."
            + (" No other card here would do better with it." if len(places) > 1 else ""),
            "added-element",
            rulings=[token.subject.explained_by],
        )
    if any(points[place].type != "melee" for place in best) and noun == "Attack":
        board.say_reading("element-at-range")
    return after(best)


def _spend(board: Board, token: Card, noun: str, has_card: bool) -> bool:
    subject = token.subject
    if board.uses[subject.slug]:
        text = f"Only one {subject.name} can be used in a turn, so this one has no effect."
        board.say(text, rulings=[subject.explained_by])
        return False
    if not has_card:
        text = (
            f"{subject.name} is not counted: it needs an Action card, named beside it, "
            f"whose own {noun} counts here."
        )
        board.say(text, "no-added-element", rulings=[subject.explained_by], not_computed=True)
        return False
    board.uses[subject.slug] += 1
    return True


def _takes_element(board: Board, played: Played, noun: str) -> bool:
    if not played.card or played.card.subject.kind not in board.game.combat.action_kinds:
        return False
    play = played.card.play
    return not play.converted and (play.block if noun == "Block" else play.attack) is not None


def _joined(own: Element, added: Element | None) -> Element:
    if added in (None, own):
        return own
    return added if added and own == "physical" else "cold-fire"
