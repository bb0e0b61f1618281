from app import create_app
from kb.answers.browsing import surroundings
from kb.answers.tonight.sheet import make_sheet
from kb.manage.house_editing import set_house_rule


def test_every_piece_has_its_facts_first_and_all_that_its_page_lists(game):
    names = ["Orc Summoners", "Rage", "Shadow", "Sorcerers", "Krang", "Minotaur", "Tremor"]
    sheet = make_sheet(game, names)
    assert set(sheet.chosen) < {group.subjects[0] for group in sheet.each}
    for (subject,), results, repeated in sheet.each:
        around = surroundings(game, subject)
        listed = [*(result.ruling for result in results), *repeated]
        assert {r.id for r in around.own + around.elsewhere} <= {r.id for r in listed}
        assert results[0].ruling.id == subject.explained_by


def test_a_set_up_keeps_the_tables_for_the_count(game):
    def columns(name, players):
        return [table.columns for table in make_sheet(game, [name], players).set_ups[0].tables]

    assert columns("hidden-valley", 1) == [("Solo", "1 player")]
    assert [each[1] for each in columns("volkares-return", 1)] == [*["Solo"] * 3, "Wounds in deck"]
    assert columns("full-cooperation", 4) == [("", "2 players", "3 players")]


def test_house_rules_are_on_every_sheet(library):
    set_house_rule(library, "mage-knight", "Combat S23", "Loser buys the pretzels.")
    page = create_app(library.settings).test_client().get("/sheet?with=Tremor").text
    assert "Loser buys the pretzels." in page
