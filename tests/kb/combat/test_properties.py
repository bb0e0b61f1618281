import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from compendium.records.facts import ELEMENTS
from kb.combat.cards import playable
from kb.combat.needs import needs
from kb.combat.reading import read_fight
from kb.combat.referee import referee
from kb.inference.immunities import colours_of, refusal

SITES = [None, "keep", "red-city", "green-city", "blue-city", "white-city"]
TYPED = st.fixed_dictionaries(
    {
        "value": st.integers(1, 7),
        "element": st.sampled_from(ELEMENTS),
        "type": st.sampled_from(["ranged", "siege"]),
    }
)
CARDS = st.sampled_from(
    [{"card": "expose"}, {"card": "exploding-shield"}]
    + [{"card": slug, "ability": 1} for slug in ("rage", "ice-shield", "shield-bash")]
)


@pytest.fixture(scope="module")
def tokens(game):
    return [
        {"name": subject.slug, "variant": variant.label}
        | ({"summoned": [{"name": "werewolf"}]} if "summoner" in subject.traits else {})
        for subject in game.subjects.values()
        for variant in subject.variants
        if subject.role == "opponent" and variant.armor
    ]


@pytest.fixture(scope="module")
def ways(game):
    pieces = [s.slug for s in game.subjects.values() if s.role in ("piece", "ally")]
    return [way for slug in pieces for way in playable(game, slug)]


@st.composite
def fights(draw, tokens, points=TYPED):
    enemies = draw(st.lists(st.sampled_from(tokens), min_size=1, max_size=3))
    played = st.lists(points, min_size=1, max_size=3)
    targets = st.lists(st.integers(0, len(enemies) - 1), min_size=1, unique=True)
    strike = st.fixed_dictionaries({"targets": targets, "with": played})
    return {
        "enemies": enemies,
        "site": draw(st.sampled_from(SITES)),
        "units": [{"name": "guardian-golems"}],
        "ranged": draw(st.lists(strike, max_size=2)),
        "blocks": [{"enemy": enemy, "with": draw(played)} for enemy in range(len(enemies))],
        "damage": [{"enemy": 0, "units": [0]}],
        "attacks": draw(st.lists(strike, min_size=1, max_size=2)),
    }


def entries(request):
    return [*request["ranged"], *request["blocks"], *request["attacks"]]


def merits(outcome):
    hero, [unit] = outcome.hero, outcome.units
    harms = (
        hero.wounds_to_hand,
        hero.wounds_to_discard,
        hero.discards_hand,
        unit.wounds,
        unit.destroyed,
    )
    return outcome.fame, *(enemy.defeated for enemy in outcome.enemies), *(-harm for harm in harms)


@given(st.data())
def test_more_block_or_attack_is_never_worse(game, tokens, data):
    """Defend is left out: by the rules, a weak attack can draw it where it hurts."""
    plain = [token for token in tokens if "defend" not in game.subjects[token["name"]].traits]
    request = data.draw(fights(plain))
    before = merits(referee(game, read_fight(request)))
    for place in range(len(entries(request))):
        more = copy.deepcopy(request)
        entries(more)[place]["with"].append(data.draw(TYPED))
        after = merits(referee(game, read_fight(more)))
        assert all(now >= then for now, then in zip(after, before, strict=True))


@given(st.data())
def test_the_order_of_cards_never_matters(game, tokens, data):
    request = data.draw(fights(tokens, TYPED | CARDS))
    before = referee(game, read_fight(request))
    for entry in entries(request):
        entry["with"] = data.draw(st.permutations(entry["with"]))
    assert replace(referee(game, read_fight(request)), steps=()) == replace(before, steps=())


@given(st.data())
def test_the_needed_figure_succeeds_and_one_less_fails(game, play, tokens, data):
    enemies = data.draw(st.lists(st.sampled_from(tokens), min_size=1, max_size=3))
    place = {"site": data.draw(st.sampled_from(SITES)), "wall": data.draw(st.booleans())}
    need = needs(game, read_fight({"enemies": enemies} | place))[0]
    blocks = [{"enemy": 0, "attack": n, "with": [{"value": 99}]} for n in range(len(need.blocks))]

    def after(phase, value, element, type_="siege", at=None, **more):
        entry = (at or {"targets": [0]}) | {
            "with": [{"value": value, "element": element, "type": type_}]
        }
        return play(*enemies, **place, **more, **{phase: [entry]}).enemies[0]

    for element in ELEMENTS:
        for less in 0, 1:
            for type_ in "ranged", "siege":
                outcome = after("ranged", need.ranged.get(element, 99) - less, element, type_)
                assert outcome.defeated == (type_ in need.reach and not less)
            if "vampiric" not in need.traits:
                assert after("attacks", need.attack[element] - less, element).defeated != less
            value = (need.attack_if_blocked or need.attack)[element] - less
            if all(each.value for each in need.blocks):
                assert after("attacks", value, element, blocks=blocks).defeated != less
            for n, each in enumerate(need.blocks):
                if each.value:
                    at = {"enemy": 0, "attack": n}
                    assert (
                        after("blocks", each.block[element] - less, element, at=at).blocked[n]
                        != less
                    )


@given(st.data())
def test_every_step_cites_rulings_that_exist(game, tokens, ways, data):
    named = st.sampled_from(ways).map(
        lambda w: {"card": w.card, "ability": w.ability, "play": w.play}
    )
    request = data.draw(fights(tokens, TYPED | named))
    request["effects"] = [data.draw(named) | {"targets": [0]}]
    for step in referee(game, read_fight(request)).steps:
        assert step.rulings, step.text
        assert set(step.rulings) <= game.rulings.keys()


def test_all_that_the_combat_data_names_exists(game):
    combat = game.combat
    remarks = (
        *combat.readings.values(),
        *combat.price_of_damage.values(),
        *combat.price_in_assault.values(),
    )
    cited = {id_ for ids in (*combat.cites.values(), *(r.rulings for r in remarks)) for id_ in ids}
    assert not cited - game.rulings.keys()
    named = {
        *combat.sites,
        *combat.reputation.tokens,
        *combat.price_of_damage,
        *combat.price_in_assault,
    }
    assert not named - game.subjects.keys()


def test_no_way_to_play_a_card_is_passed_over_in_silence(game, play, ways):
    for way in ways:
        card = {"card": way.card, "ability": way.ability, "play": way.play}
        request = {
            "attack": {"attacks": [{"targets": [0], "with": [card]}]},
            "block": {"blocks": [{"enemy": 0, "with": [card]}]},
            None: {"effects": [card]},
        }[way.gives]
        subject = game.subjects[way.card]
        steps = [step for step in play("prowlers", **request).steps if subject.name in step.text]
        assert steps, way
        printed = way.play is not None and subject.facts.abilities[way.ability].plays[way.play]
        if not printed or printed.when or printed.uncounted:
            assert any(step.not_computed and way.text in step.text for step in steps), way


def test_an_effect_is_refused_exactly_where_pair_answers_refuse_it(game, play, tokens, ways):
    verdicts = set()
    for way in (way for way in ways if way.affects_enemies):
        subject = game.subjects[way.card]
        ability = subject.facts.abilities[way.ability]
        for number, change in enumerate(ability.plays[way.play].changes):
            if change.reach == "others" or change.does == "other":
                continue
            effect = {"card": way.card, "ability": way.ability, "play": way.play, "change": number}
            for token in (token for token in tokens if "summoned" not in token):
                enemy = game.subjects[token["name"]]
                [variant] = [v for v in enemy.variants if v.label == token["variant"]]
                traits = {*enemy.traits, *variant.traits}
                refused = refusal(change, colours_of(subject, ability), traits, game.immunities)
                steps = play(token, effects=[effect | {"value": 1}]).steps
                assert any("is spared" in step.text for step in steps) == bool(refused), (
                    way,
                    token,
                )
                verdicts.add(bool(refused))
    assert verdicts == {True, False}
