"""The books' examples and the compendium's rulings that the shared fights do not reach."""

import pytest

from compendium.errors import InputError, NotFoundError, TooLargeError
from kb.combat.cards import playable
from kb.combat.needs import needs
from kb.combat.reading import read_fight


def points(each):
    return {"value": each} if isinstance(each, int) else each


def hit(*played, at=(0,)):
    return {"targets": list(at), "with": list(map(points, played))}


def block(*played, enemy=0, attack=0):
    return {"enemy": enemy, "attack": attack, "with": list(map(points, played))}


def card(slug, ability=0, **more):
    return {"card": slug, "ability": ability} | more


def fallen(outcome):
    return [enemy.defeated for enemy in outcome.enemies]


def citing(outcome, id_):
    return [step for step in outcome.steps if id_ in step.rulings]


def least_attack(play, *enemies, phase="attacks", at=(0,), **request):
    return next(
        value
        for value in range(40)
        if all(
            play(*enemies, **request, **{phase: [hit(value, at=at)]}).enemies[e].defeated
            for e in at
        )
    )


def test_the_tezla_defend_examples(play):
    assert least_attack(play, "elven-protectors") == 6
    assert least_attack(play, "centaur-outriders", "elven-protectors", phase="ranged") == 7
    three = "elven-protectors", "crystal-sprites", "crystal-sprites"
    assert least_attack(play, *three, phase="ranged", at=(0, 1)) == 8
    assert least_attack(play, *three, at=(2,), ranged=[hit(8, at=(0, 1))]) == 2


def test_the_player_may_choose_the_defender(play):
    three = "prowlers", "crystal-sprites", "elven-protectors"
    assert least_attack(play, *three) == 4
    assert least_attack(play, *three, defends=[{"enemy": 2, "protects": 0}]) == 5


def test_defend_outlasts_its_giver_and_adds_to_both_armors(play):
    ranged = [hit(1), hit(4, at=(1,))]
    blocks = [block(8)]
    assert least_attack(play, "shadow", "elven-protectors", ranged=ranged, blocks=blocks) == 6
    steps = play("shadow", "elven-protectors", ranged=ranged).steps
    assert [step.open_reading for step in steps if "combat-s28" in step.rulings] == [False]


def test_a_summoned_monster_attacks_with_the_citys_bonus_and_gives_no_fame(play):
    summoner = {"name": "orc-summoners", "summoned": [{"name": "gargoyle"}]}
    outcome = play(summoner, site="red-city", attacks=[hit(4)])
    assert (outcome.hero.wounds_to_hand, outcome.fame) == (5, 4)
    assert play(summoner | {"rampaging": True}, site="red-city").hero.wounds_to_hand == 3


def test_each_summoned_attack_is_blocked_by_itself(play):
    dragon = {"name": "dragon-summoner", "summoned": [{"name": "hydra"}, {"name": "werewolf"}]}
    outcome = play(dragon, blocks=[block(2, attack=1), block(14, attack=3)])
    assert outcome.enemies[0].blocked == (False, True, False, True)
    assert outcome.hero.wounds_to_hand == 2


@pytest.mark.parametrize(
    "enemy", ["orc-summoners", "volkare", "elementalist-faction-leader", "heroes-enemy"]
)
def test_a_missing_choice_is_said(play, enemy):
    assert any(step.not_computed for step in play(enemy).steps)


def test_block_cards_fall_on_the_monster_and_not_its_summoner(play):
    summoner = {"name": "orc-summoners", "summoned": [{"name": "gargoyle"}]}
    outcome = play(summoner, blocks=[block(card("exploding-shield"), 1)])
    assert (fallen(outcome), outcome.fame, outcome.hero.wounds_to_hand) == ([False], 0, 0)
    assert least_attack(play, summoner, blocks=[block(card("ice-shield", 1))]) == 4


def test_exploding_shield_blocks_arcane_immunity_and_destroys_others(play):
    blocks = [block(card("exploding-shield"), 2)]
    [sorcerers] = play("sorcerers-enemy", blocks=blocks).enemies
    assert (sorcerers.blocked, sorcerers.defeated) == ((True,), False)
    hydra = play("hydra", blocks=blocks)
    assert (fallen(hydra), hydra.hero.wounds_to_hand, hydra.fame) == ([True], 0, 5)
    assert fallen(play("medusa", blocks=[block(card("exploding-shield"))])) == [False]


def test_shield_bash(play):
    bash = [block(card("shield-bash", 1))]
    assert least_attack(play, "wolf-riders", blocks=bash) == 4 - 2
    assert least_attack(play, "magic-familiars-enemy", blocks=bash) == 7 - 2
    assert least_attack(play, "hydra", blocks=bash) == 6
    assert play("wolf-riders", blocks=[block(card("shield-bash"))]).enemies[0].blocked == (True,)


def test_disintegrate_lowers_armor_only_after_a_destruction(play):
    effects = [card("disintegrate", targets=[0])]
    assert least_attack(play, "medusa", "prowlers", at=(1,), effects=effects) == 2
    assert least_attack(play, "fire-mages-enemy", "prowlers", at=(1,), effects=effects) == 3
    assert fallen(play("medusa", effects=[card("disintegrate", phase="ranged")])) == [False]


def test_earthquake_before_demolish_is_the_stronger_order(play):
    effects = [card("earthquake"), card("demolish")]
    assert least_attack(play, "swamp-dragon", site="keep", effects=effects, phase="ranged") == 2
    assert least_attack(play, "swamp-dragon", site="keep", effects=effects[::-1]) == 5


def test_expose_opens_a_doubly_fortified_enemy_for_its_own_attack(play):
    ranged = [hit(6, card("expose"))]
    assert fallen(play("guardsmen", site="white-city", ranged=ranged)) == [True]
    assert fallen(play("sorcerers-enemy", site="keep", ranged=ranged)) == [False]


def test_an_attack_at_zero_is_blocked_and_a_stopped_one_is_not(play):
    assert least_attack(play, "orc-trackers", effects=[card("dodge-and-weave", 1)]) == 3
    assert least_attack(play, "orc-trackers", effects=[card("whirlwind")]) == 6


def test_a_canceled_attack_does_not_count_toward_blocking_them_all(play):
    elusive = {"armor": 3, "elusive_armor": 6, "attacks": [{"value": 1}, {"value": 1}]}
    request = {"effects": [card("banner-of-fear")], "blocks": [block(1, attack=1)]}
    assert play(elusive, **request).hero.wounds_to_hand == 0
    assert least_attack(play, elusive, **request) == 6


def test_disease_needs_every_attack_blocked(play):
    both, effects = [block(1), block(1, attack=1)], [card("disease")]
    assert (
        least_attack(play, "orc-skirmishers", site="white-city", blocks=both, effects=effects) == 1
    )
    assert least_attack(play, "orc-skirmishers", blocks=both[:1], effects=effects) == 4


def test_know_your_prey_leaves_what_the_city_gives(play):
    effects = [card("know-your-prey", trait="brutal")]
    assert play("ironclads", effects=effects).hero.wounds_to_hand == 2
    assert play("ironclads", effects=effects, site="red-city").hero.wounds_to_hand == 4


def test_a_card_that_is_not_computed_says_so_and_takes_a_number(play):
    outcome = play("prowlers", attacks=[hit(card("sword-of-justice", value=3))])
    assert fallen(outcome) == [True]
    assert citing(outcome, "facts-sword-of-justice")[0].not_computed


def test_thugs_cost_influence_and_a_wounded_unit_cannot_attack(play):
    request = {"units": ["thugs"], "attacks": [hit(card("thugs", 1))]}
    assert fallen(play("prowlers", **request)) == [True]
    outcome = play("prowlers", damage=[{"enemy": 0, "units": [0]}], **request)
    assert fallen(outcome) == [False]
    assert "2 Influence" in citing(outcome, "thugs-s2")[0].text


def test_reputation(play):
    heroes, kill = {"name": "heroes-enemy", "variant": "swift"}, [hit(20)]
    assert play(heroes, site="keep", attacks=kill).reputation == -2
    assert play(heroes, site="keep").reputation == -1
    assert play("thugs-enemy", site="keep", attacks=kill).reputation == 0
    assert play({"name": "swamp-dragon", "rampaging": True}, attacks=kill).reputation == 2
    assert play("swamp-dragon", attacks=kill).reputation == 0


def test_volkare_attacks_while_his_army_stands(play):
    volkare = {"name": "volkare", "die": "green"}
    outcome = play(volkare, "prowlers", blocks=[block(4, enemy=1)], attacks=[hit(30)])
    assert (outcome.hero.wounds_to_hand, outcome.hero.wounds_to_discard) == (4, 4)
    assert fallen(outcome) == [False, False]
    outcome = play(volkare, "prowlers", ranged=[hit(3, at=(1,))])
    assert (fallen(outcome), outcome.hero.wounds_to_hand) == ([True, True], 0)


def test_a_leader_loses_a_level_for_each_multiple_of_its_armor(play):
    leader = {"name": "dark-crusader-faction-leader", "level": 5}
    outcome = play(leader, "prowlers", ranged=[hit(14, at=(0, 1))], attacks=[hit(4), hit(40)])
    assert (outcome.enemies[0].levels_lost, fallen(outcome), outcome.fame) == (3, [False, True], 11)
    outcome = play(leader, ranged=[hit(99)])
    assert (outcome.enemies[0].levels_lost, outcome.hero.wounds_to_hand) == (5, 0)


def test_every_ability_in_the_leaders_and_volkares_tables_is_read(game):
    for slug in (*game.combat.leaders, *game.combat.generals):
        for key, *_, attacks, abilities in game.subjects[slug].facts.tables[0].rows:
            enemy = {"name": slug, "level" if isinstance(key, int) else "die": key}
            [need] = needs(game, read_fight({"enemies": [enemy]}))
            names = {game.subjects[trait].name for trait in need.traits}
            assert names == {*abilities.split(", "), "Arcane Immunity"} - {"None"}
            assert len(need.blocks) == len(attacks.split(", "))


def test_a_step_shows_its_sum_and_what_is_missing(play):
    outcome = play("fire-mages-enemy", blocks=[block({"value": 3, "element": "ice"}, 5)])
    [step] = citing(outcome, "basics-partial-block")
    assert "Ice Block 3 + half of Block 5 = 5, against Fire Attack 6" in step.text
    assert step.missing == 1


def test_the_picker_lists_each_way(game):
    ways = [(way.ability, way.gives, way.value) for way in playable(game, "rage")]
    assert ways == [(0, "attack", 2), (0, "block", 2), (1, "attack", 4)]


@pytest.mark.parametrize(
    ("enemy", "request_", "error", "field"),
    [
        ("prowlerz", {}, NotFoundError, "enemies[0].name"),
        ({}, {}, InputError, "enemies[0].armor"),
        ({"armor": 3, "traits": ["rage"]}, {}, NotFoundError, "enemies[0].traits[0]"),
        ({"armor": 1000}, {}, TooLargeError, "enemies[0].armor"),
        ({"name": "volkare", "die": "pink"}, {}, InputError, "enemies[0].die"),
        ("prowlers", {"site": "village"}, NotFoundError, "site"),
        ("prowlers", {"hero": {"armor": 0}}, InputError, "hero.armor"),
        ("prowlers", {"hero": {"armour": 2}}, InputError, "hero.armour"),
        ("prowlers", {"units": ["peasants"] * 31}, TooLargeError, "units"),
        ("prowlers", {"blocks": [block(enemy=1)]}, InputError, "blocks[0].enemy"),
        ("prowlers", {"blocks": [block(), block()]}, InputError, "blocks[1]"),
        ("prowlers", {"blocks": [block(-1)]}, InputError, "blocks[0].with[0].value"),
        ("prowlers", {"attacks": [hit(card("rage", 5))]}, InputError, "attacks[0].with[0].ability"),
    ],
)
def test_bad_input_names_the_field(play, enemy, request_, error, field):
    with pytest.raises(error) as raised:
        play(enemy, **request_)
    assert raised.value.message.startswith(f"{field}: ")


def test_multiple_attacks_are_cited_only_where_they_spoil_an_effect(play):
    def cited(enemy):
        steps = play(enemy, effects=[card("disease")], blocks=[block(2)]).steps
        return next(step.rulings for step in steps if "was not blocked" in step.text)

    assert "basics-multiple-attacks" in cited("hydra")
    assert "basics-multiple-attacks" not in cited("swordsmen")
