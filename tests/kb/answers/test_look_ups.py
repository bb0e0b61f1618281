import pytest

from kb.asking import ask


def first(game, text):
    answer = ask(game, text)
    assert answer.status == "answered", text
    return answer.results[0].ruling


def test_every_piece_leads_with_its_facts(game):
    for subject in game.subjects.values():
        if subject.is_component:
            name = game.names.exact_name(subject)
            for text in (name, f"what does {name} do?"):
                assert first(game, text).id == f"facts-{subject.slug}", text


@pytest.mark.parametrize(
    ("text", "id_", "shown"),
    [
        ("peasants cost", "facts-peasants", "costs 4 Influence"),
        ("goldyx flight", "facts-flight", "Goldyx"),
        ("hydra armor", "facts-hydra", "Armor 6"),
        ("strong fireball", "facts-fireball", "Firestorm"),
        ("sorcerers fame", "facts-sorcerers-enemy", "5 Fame"),
        ("swamp cost at night", "facts-swamp", "5"),
    ],
)
def test_a_look_up_gives_the_printed_number(game, text, id_, shown):
    ruling = first(game, text)
    assert ruling.id == id_ and shown in ruling.body


def test_an_expansion_that_we_lack_is_named(game):
    answer = ask(game, "how do the four horsemen move")
    assert (answer.status, answer.not_covered) == ("none", "The Apocalypse Dragon expansion")
