import pytest

from indexer.fulltext import phrase_spans, terms
from kb.indexes.passages import passage_of


@pytest.fixture(scope="module")
def search(client):
    return lambda q: client.get("/api/v1/search", query_string={"q": q}).json


def test_a_kind_finds_the_rulings_on_its_subjects(game):
    for kind in game.kinds:
        found = {ruling.id for ruling in game.find("", kind)}
        assert 0 < len(found) < len(game.rulings), kind
        for subject in game.subjects.values():
            if subject.kind == kind and kind in ("hero", "scenario", "site", "terrain", "trait"):
                assert {r.id for r in game.rulings.values() if subject.slug in r.subjects} <= found


def test_a_phrase_is_found_only_where_it_can_be_read(game):
    hidden = [ask for ruling in game.rulings.values() for ask in ruling.asks if '"' not in ask][
        ::100
    ]
    assert len(hidden) > 10
    for phrase in ["can i", "end of the turn", *hidden]:
        for ruling in game.find(f'"{phrase}"'):
            is_marked = any(run.marked for run in passage_of(ruling, f'"{phrase}"'))
            headings = (ruling.section, ruling.question or "")
            assert is_marked or any(phrase_spans(h, [terms(phrase)]) for h in headings), ruling.id


def test_filler_is_marked_only_in_a_phrase(search):
    hits = search('the "end of the turn"')["results"]
    marked = {run["text"].lower() for hit in hits for run in hit["passage"] if run["marked"]}
    assert "end of the turn" in marked and "the" not in marked


def test_a_typo_is_repaired_outside_quotes_and_suggested_inside(search):
    right, slipped, quoted = map(search, ("poison", "posion", '"posion"'))
    assert (right["corrections"], right["suggestion"]) == ([], None)
    assert slipped["results"] == right["results"] != []
    assert slipped["corrections"] == [{"typed": "posion", "read_as": "poison"}]
    assert (quoted["total"], quoted["suggestion"]) == (0, '"poison"')
