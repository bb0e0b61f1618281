import pytest

from kb.answers.pairs import rulings_between
from kb.asking import ask, interaction


def ids(answer):
    return [result.ruling.id for result in answer.results]


def slugs(answer):
    return [subject.slug for subject in answer.understood.subjects]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("max efect", ["maximal-effect"]),
        ("stedy tempo", ["steady-tempo"]),
        ("BANNEROFFEAR", ["banner-of-fear"]),
        ("circlet", ["circlet-of-proficiency"]),
        ("two minotaurs showed up", ["minotaur"]),
        ("mass expose vs lethal chill", ["mass-expose", "lethal-chill"]),
        ("Voltare", ["volkare"]),
        ("Can I keep my mana", ["mana"]),
        ("who may sleep in a keep", ["keep"]),
        ("Illusionists + Units", ["illusionists", "units"]),
        ("keep + rage", ["keep", "rage"]),
    ],
)
def test_names_are_found(game, text, expected):
    assert slugs(ask(game, text)) == expected


def test_repairs_are_told_and_unknown_words_left_alone(game):
    corrections = ask(game, "my wife has seige attack").understood.corrections
    assert [(each.typed, each.read_as) for each in corrections] == [("seige", "siege")]


def test_the_reading_with_a_ruling_leads_and_the_other_is_offered(game):
    understood = ask(game, "Banner of Fear + Sorcerers").understood
    assert [(a.slug, b.slug) for a, b in understood.alternatives] == [
        ("sorcerers-enemy", "sorcerers")
    ]
    assert interaction(game, "banner-of-fear", "sorcerers").status == "none"


@pytest.mark.parametrize(
    ("one", "other", "first", "step"),
    [
        ("Banner of Fear", "Sorcerers", "banner-of-fear-q7", "Sorcerers have Arcane Immunity"),
        ("Chill", "Ice Dragon", "chill-lethal-chill-s1", "Ice Dragon has Ice Resistance"),
        ("Battle Hardened", "Minotaur", "battle-hardened-q1", "Minotaur has Brutal"),
        ("Concentration", "Fireball", "concentration-s6", "Fireball is a Spell"),
        ("Tornado", "Shadow", "arcane-immunity-s1", "Tornado destroys an enemy outright"),
    ],
)
@pytest.mark.parametrize("form", ["{} + {}", "{1} vs {0}", "how does {} interact with {}?"])
def test_inference(game, one, other, first, step, form):
    answer = ask(game, form.format(one, other))
    assert (answer.status, ids(answer)[0]) == ("inferred", first)
    assert step in [each.text for each in answer.results[0].via]


def test_inference_holds_for_every_pair_of_its_kind(game):
    for slug, subject in game.subjects.items():
        if subject.kind == "enemy" and "arcane-immunity" in subject.traits:
            assert ids(interaction(game, "tremor", slug))[0] == "earthquake-s6"
            assert ids(interaction(game, "banner-of-fear", slug))[0][-2:] in ("q7", "q8")
        if subject.kind == "enemy" and "ice-resistance" in subject.traits:
            assert ids(interaction(game, "chill", slug))[0] == "chill-lethal-chill-s1"
        if subject.kind == "enemy" and "brutal" in subject.traits:
            assert ids(interaction(game, "battle-hardened", slug))[0] == "battle-hardened-q1"
        if subject.kind == "spell":
            assert ids(interaction(game, "concentration", slug))[0] == "concentration-s6"


def test_a_card_that_never_touches_an_enemy_gets_no_inference(game):
    assert rulings_between(game, "crystallize", "shadow") == []


def test_each_relevant_trait_gets_a_line(game):
    lines = [r.ruling.id for r in ask(game, "Ice Shield + Ice Dragon").results if r.settles]
    assert lines == ["ice-shield-s1", "basics-ice-attack"]


def test_a_doubtful_trait_is_marked(game):
    step = ask(game, "Banner of Fortitude + Corrupted Priests").results[0].via[0]
    assert step.doubtful and "not confirmed" in step.text


def test_a_direct_ruling_outranks_an_inferred_one(game):
    answer = ask(game, "Banner of Fear + Volkare")
    assert (answer.status, ids(answer)[:2]) == (
        "answered",
        ["banner-of-fear-q8", "banner-of-fear-q7"],
    )


def test_cases_listed_side_by_side_have_no_ruling_together(game):
    answer = ask(game, "Frost Bridge + Flight")
    assert answer.status == "none"
    assert {result.about for result in answer.results} == {"frost-bridge", "flight"}
    assert not any(result.settles for result in answer.results)


def test_three_subjects(game):
    assert ids(ask(game, "Deadly Aim, Fire Gem and Dodge & Weave"))[0] == "deadly-aim-q3"
    assert ask(game, "Earthquake + Demolish + Golden Grail").status == "unsure"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("combat s23", "combat-s23"),
        ("PvP Q1", "player-versus-player-combat-q1"),
        ("max effect s3", "maximal-effect-q3"),
        ("brutal", "basics-brutal"),
        ("Tremor", "facts-tremor"),
    ],
)
def test_citations_and_lone_names(game, text, first):
    assert ids(ask(game, text))[0] == first


def test_a_rule_is_shown_once(game):
    results = ask(game, "may core tiles lie on the coast").results
    assert results[0].ruling.same_rule
    assert not set(results[0].ruling.same_rule) & {result.ruling.id for result in results}


def test_the_general_rule_leads_when_no_card_is_named(game):
    assert ids(ask(game, "can enemy armor drop to zero"))[0] == "easily-forgotten-rules-n49"


@pytest.mark.parametrize("text", ["", "???", "qwxz vbnm", "best pizza topping in Naples"])
def test_nonsense_has_no_ruling(game, text):
    assert ask(game, text).status == "none"


@pytest.mark.parametrize(
    ("text", "first", "point"),
    [
        ("Swift Reflexes + Shadow", "arcane-immunity-s1", "can still weaken"),
        ("Disease + Shadow", "arcane-immunity-s1", "never has its Armor lowered"),
        ("Know Your Prey + Sorcerers (enemy)", "know-your-prey-q1", "Arcane Immunity"),
    ],
)
def test_the_point_that_applies_leads(game, text, first, point):
    result = next(each for each in ask(game, text).results if each.via)
    assert result.ruling.id == first and point in result.point


def test_a_headline_that_fits_needs_no_point(game):
    assert ask(game, "Banner of Fear + Sorcerers").results[0].point is None


def test_a_trait_with_its_enemy_gives_what_it_means(game):
    assert ids(ask(game, "Swiftness + Wolf Riders"))[0] == "basics-swiftness"


@pytest.mark.parametrize(
    "text",
    [
        "Poison + Minotaur",
        "Ice Shield + Prowlers",
        "Tremor + Goblin",
        "Crystallize + Magical Glade",
    ],
)
def test_a_ruling_about_something_else_settles_nothing(game, text):
    assert not ask(game, text).is_settled


def test_a_ruling_on_a_spells_other_side_is_offered_as_near(game):
    answer = ask(game, "Tremor + Demolish")
    assert (answer.status, ids(answer)[0]) == ("unsure", "earthquake-q2")
