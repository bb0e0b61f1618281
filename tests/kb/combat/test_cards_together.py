"""Tokens that add an element to a card, and Units that are used more than once."""

from itertools import permutations

import pytest

GEM, SHARD = {"card": "fire-gem"}, {"card": "ice-shard"}
RAGE, STRONG_RAGE = {"card": "rage"}, {"card": "rage", "ability": 1}
ICE_SHIELD = {"card": "ice-shield"}
COLD_FIRE_3 = {"armor": 9, "attacks": [{"value": 3, "element": "cold-fire"}]}
TOUGH = {"armor": 4, "attacks": [], "traits": ["physical-resistance"]}


def hit(*played):
    return [{"targets": [0], "with": list(played)}]


def block(*played):
    return [{"enemy": 0, "with": list(played)}]


def said(outcome, words):
    return [step for step in outcome.steps if words in step.text]


def test_fire_gem_makes_ice_shield_cold_fire(play):
    assert play(COLD_FIRE_3, blocks=block(ICE_SHIELD)).enemies[0].blocked == (False,)
    outcome = play(COLD_FIRE_3, blocks=block(GEM, ICE_SHIELD))
    assert outcome.enemies[0].blocked == (True,)
    [step] = said(outcome, "Fire Gem")
    assert "(Ice Shield), which makes Cold Fire Block 3" in step.text
    assert "fire-gem-s1" in step.rulings


def test_ice_shard_makes_strong_rage_ice(play):
    assert not play(TOUGH, attacks=hit(STRONG_RAGE)).enemies[0].defeated
    outcome = play(TOUGH, attacks=hit(STRONG_RAGE, SHARD))
    assert outcome.enemies[0].defeated
    assert said(outcome, "(Rage), which makes Ice Attack 4")


def test_a_token_goes_on_the_one_best_card_in_any_order(play):
    for cards in permutations((RAGE, STRONG_RAGE, SHARD)):
        outcome = play(TOUGH | {"armor": 6}, attacks=hit(*cards))
        assert said(outcome, "Ice Attack 4 (Rage) + half of Attack 2 (Rage) = 5")


def test_both_tokens_may_go_on_one_card(play):
    assert said(play(TOUGH, attacks=hit(SHARD, RAGE, GEM)), "makes Cold Fire Attack 2")


@pytest.mark.parametrize(
    "other",
    [
        {"value": 4},
        {"card": "agility", "ability": 1},
        {"card": "fireball"},
        {"card": "peasants"},
        {"card": "concentration", "ability": 1, "value": 4},
    ],
)
def test_a_token_needs_an_action_cards_own_points(play, other):
    assert said(play(TOUGH, attacks=hit(SHARD, other)), "Ice Shard is not counted")


def test_a_token_works_once_in_a_fight(play):
    outcome = play(COLD_FIRE_3, blocks=block(GEM, ICE_SHIELD), attacks=hit(GEM, RAGE))
    assert said(outcome, "Only one Fire Gem")
    assert not said(outcome, "Fire Attack 2")


def test_a_token_on_a_ranged_attack_is_an_open_reading(play):
    outcome = play(TOUGH | {"armor": 3}, ranged=hit(GEM, {"card": "swiftness", "ability": 1}))
    assert outcome.enemies[0].defeated
    assert any(step.open_reading and "fire-gem-o4" in step.rulings for step in outcome.steps)


@pytest.mark.parametrize(("listed", "notes"), [(0, 1), (1, 1), (2, 0)])
def test_a_unit_used_twice_is_noted_unless_there_are_two(play, listed, notes):
    unit = {"card": "peasants"}
    outcome = play("prowlers", units=["peasants"] * listed, blocks=block(unit), attacks=hit(unit))
    assert len(said(outcome, "spent by one use")) == notes
