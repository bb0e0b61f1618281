import pytest

from kb.answers.pairs import rulings_between
from kb.asking import interaction
from kb.inference.immunities import changes_of


def having(game, trait):
    return [s.slug for s in game.subjects.values() if s.kind == "enemy" and trait in s.traits]


def of_kind(game, kind):
    return [subject.slug for subject in game.subjects.values() if subject.kind == kind]


def settling(game, one, other):
    return [result for result in rulings_between(game, one, other) if result.settles]


@pytest.fixture(scope="module")
def cards(game):
    return [s for s in game.subjects.values() if s.role in ("piece", "ally")]


def test_a_colour_voids_only_the_cards_that_combat_s33_lists(game, cards):
    voided = {
        card.slug
        for card in cards
        for trait in ("fire-resistance", "ice-resistance")
        if any(result.voids for result in game.reasoner.between(card.slug, trait))
    }
    assert voided == {
        *("ice-shield", "shield-bash", "exploding-shield", "chill", "lethal-chill", "demolish"),
        *("disintegrate", "amotep-freezers", "delphana-masters", "chilling-stare"),
        "explosive-bolt",
    }
    for enemy in having(game, "ice-resistance"):
        assert not any(r.voids for r in rulings_between(game, "veil-of-mist", enemy)), enemy


def test_arcane_immunity_leads_for_every_card_that_it_voids(game, cards):
    stopped = {"cancels-attack", "stops-attacking", "lowers-armor", "sets-armor", "destroys"}
    voided = [c.slug for c in cards if stopped & {change.does for _, change in changes_of(c)}]
    assert {"whirlwind", "tornado", "chill", "illusionists"} <= set(voided)
    for card in voided:
        for enemy in having(game, "arcane-immunity"):
            first = settling(game, card, enemy)[0]
            about = (*first.ruling.subjects, *first.ruling.mentions)
            assert first.voids or "arcane-immunity" in about, (card, enemy)


def test_a_void_effect_meets_no_other_trait(game):
    for card in ("chill", "whirlwind", "tremor"):
        for enemy in having(game, "arcane-immunity"):
            assert [result.voids for result in settling(game, card, enemy)] == [True], (card, enemy)


def test_a_boost_is_inferred_only_for_units_that_have_what_it_boosts(game):
    for unit in of_kind(game, "unit"):
        plays = [play for a in game.subjects[unit].facts.abilities for play in a.plays]
        shoots = any(play.attack is not None and play.type != "melee" for play in plays)
        inferred = {r.ruling.id for r in game.reasoner.between("bow-of-starsdawn", unit)}
        assert ("bow-of-starsdawn-q2" in inferred) == shoots, unit


def test_no_unit_is_harmed_by_an_assassin(game):
    for unit in of_kind(game, "unit"):
        for enemy in having(game, "assassination"):
            found = {result.ruling.id for result in settling(game, unit, enemy)}
            assert not found & {"basics-paralyzed-unit", "basics-poisoned-unit"}, (unit, enemy)


def test_a_dispute_shows_only_for_the_point_in_dispute(game, cards):
    for card in cards:
        cancels = any(change.does == "cancels-attack" for _, change in changes_of(card))
        for result in interaction(game, card.slug, "shadow").results:
            if result.settles and result.ruling.id == "arcane-immunity-s1":
                assert (result.ruling.standing == "disputed") == cancels, card.slug


def test_every_pair_says_what_both_do(game, cards):
    for card in cards:
        facts = interaction(game, card.slug, "prowlers").facts
        assert {ruling.id for ruling in facts} == {f"facts-{card.slug}", "facts-prowlers"}
