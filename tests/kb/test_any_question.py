import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium import limits
from compendium.errors import InputError
from kb.asking import ask, interaction

# Random letters seldom match anything, so some strings are made of words that do.
WORDS = ["block", "wound", "mana", "city", "unit", "can", "NOT", "OR", "+", '"', "-", "*", "s1"]
strings = st.one_of(
    st.text(),
    st.text(st.characters()),
    st.text('+"*?() NOTORand-_\x00sq1'),
    st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join),
)


@settings(max_examples=400)
@given(strings)
def test_any_string_is_a_question(game, text):
    answer = ask(game, text)
    assert answer.is_settled == any(result.settles for result in answer.results)
    found = [ruling.id for ruling in game.find(text)]
    assert len(set(found)) == len(found)
    # Under a filter, what it allows is still found, in the same order, and nothing else is.
    on_combat = {ruling.id for ruling in game.find("", subject="combat")}
    filtered = [ruling.id for ruling in game.find(text, subject="combat")]
    assert set(filtered) <= on_combat
    if allowed := [id_ for id_ in found if id_ in on_combat]:
        assert filtered == allowed


@settings(max_examples=300)
@given(st.data())
def test_an_interaction_is_the_same_in_either_order(game, data):
    ruling = data.draw(st.sampled_from(list(game.rulings.values())))
    one = game.subjects[data.draw(st.sampled_from(ruling.subjects))].name
    other = data.draw(st.sampled_from([*ruling.subjects, *ruling.mentions, "shadow", "rage"]))
    assert interaction(game, one, other) == interaction(game, other, one)
    forwards, backwards = (ask(game, text) for text in (f"{one} + {other}", f"{other} + {one}"))
    assert (forwards.status, forwards.results) == (backwards.status, backwards.results)


def test_a_question_of_300_names_is_read_up_to_a_point(game):
    names = sorted((s.name for s in game.subjects.values() if s.is_component), key=len)[:12] * 25
    answer = ask(game, " ".join(names)[: limits.QUESTION_CHARACTERS])
    assert len(answer.understood.subjects) == 6 and not answer.is_settled


def test_a_longer_question_is_refused(game):
    with pytest.raises(InputError, match="2000 characters"):
        ask(game, "x" * (limits.QUESTION_CHARACTERS + 1))
