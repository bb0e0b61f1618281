from collections import defaultdict

import pytest

from kb.answers.completion import complete_question
from kb.asking import ask


def verdict(game, text):
    direct = ask(game, text).direct
    return direct and direct.verdict


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("can damage be assigned to spent units", "yes"),
        ("Can dmg be assigned to my tapped troop?", "yes"),
        ("can we use gold mana inside a dungen", "no"),
        ("Does Arcane Immunity stop Cloak of Shielding?", "no"),
    ],
)
def test_the_same_question_gets_its_own_verdict(game, text, true):
    assert verdict(game, text) == true


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("can I block with a unit", "can I block a unit"),
        ("can I block", "must I block"),
        ("can I block", "can I not block"),
        ("can I block", "do I have to block"),
        ("can a unit heal", "can a unit be healed"),
        ("does fire block ice", "does ice block fire"),
        ("can I move before combat", "can I move after combat"),
        ("can I take back my move", "can I take back my move after revealing a tile"),
        ("can I attack a city", "can I attack in a city"),
    ],
)
def test_near_twins_are_different_questions(game, one, other):
    assert game.reader.read(one).essence != game.reader.read(other).essence


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Can I play Spells at Night?", "am i allowed to cast a spell during the night"),
        ("Must I block?", "do we have to block"),
        ("Can I heal in combat?", "in a fight, can i heal"),
    ],
)
def test_rewordings_are_the_same_question(game, one, other):
    assert game.reader.read(one).essence == game.reader.read(other).essence


def test_no_two_stored_questions_are_the_same_with_opposite_verdicts(game):
    verdicts = defaultdict(dict)
    for text, line in game.wordings.all:
        if line and line.verdict and (gist := game.reader.gist(text)).form == "yes-no":
            verdicts[gist.essence][line.verdict] = text
    assert len(verdicts) > 5000
    assert [each for each in verdicts.values() if len(each) > 1] == []


def test_another_question_gets_a_statement_and_no_verdict(game):
    answer = ask(game, "so are spent units any good for taking damage or not")
    assert answer.direct is None
    assert "spent" in answer.results[0].point.lower()


@pytest.mark.parametrize(
    "typed", ["damage spent un", "gold mana dun", "how many wounds ", "volkare ret"]
)
def test_each_completed_question_has_a_certain_answer(game, typed):
    completions = complete_question(game, typed, 4)
    assert completions
    for _, line in completions:
        answer = ask(game, line.wordings[0])
        assert answer.status == "answered"
        assert answer.guide or answer.direct.verdict == line.verdict


@pytest.mark.parametrize(
    "text", ["tell me a joke", "Tremor with Godzilla", "how does trading work in catan"]
)
def test_what_is_not_about_this_game_is_declined(game, text):
    assert not ask(game, text).is_settled


def test_typos_are_repaired_and_english_is_not(game):
    repairs = ask(game, "brutak joke in combst").understood.corrections
    assert [(r.typed, r.read_as) for r in repairs] == [("brutak", "brutal"), ("combst", "combat")]


@pytest.mark.parametrize(
    ("text", "slug"),
    [
        ("do my fire mages get wounded by fire", "fire-mages"),
        ("krang's puppet in solo", "puppet-master"),
    ],
)
def test_whose_it_is_decides_what_a_name_means(game, text, slug):
    assert (slug,) in game.reader.read(text).named


def test_the_general_sentence_leads_where_its_exception_was_not_named(game):
    result = ask(game, "re-enter a dungeon once it has been conquered").results[0]
    assert (
        result.ruling.id == "basics-reentering-dungeon" and "can be entered again" in result.point
    )


def test_each_guide_answers_its_question_with_its_steps_in_order(game):
    assert len(game.guides.all) >= 9
    for guide in game.guides.all:
        answer = ask(game, guide.question, limit=20)
        assert answer.guide is guide
        assert [r.ruling.id for r in answer.results] == [*guide.steps, *guide.special_cases]


def test_a_narrower_question_gets_no_guide(game):
    assert ask(game, "how does resting work with only wounds in hand").guide is None
    assert ask(game, "volkare").results[0].ruling.id == "facts-volkare"


@pytest.mark.parametrize(
    ("word", "id_"), [("spent", "basics-readying-units"), ("exhausted", "basics-exhaustion")]
)
def test_of_two_questions_that_translate_alike_the_one_with_the_typed_word_leads(game, word, id_):
    assert ask(game, f"what does {word} mean").results[0].ruling.id == id_
