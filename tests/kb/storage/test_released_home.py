"""The fixture is a data folder written by the released version, with a later edition in it."""

import shutil
from pathlib import Path

import pytest

from kb.asking import ask
from kb.library import Library
from kb.manage.house_editing import set_house_rule
from kb.settings import Settings
from mkrules.web.factory import create_app

RELEASED = Path(__file__).parents[2] / "fixtures" / "released-home"


@pytest.fixture(scope="module")
def stored(new_home):
    home = shutil.copytree(RELEASED, new_home(), dirs_exist_ok=True)
    return Library(Settings(home, semantic=False))


def test_it_opens_whole(stored, game):
    opened = stored.game()
    assert opened.problems == []
    assert len(opened.house_rules) == 4 and all(map(opened.has_place_for, opened.house_rules))
    assert opened.rulings["marsh-lights-s1"].house_rule.text == "Zoë’s boots stay on."
    assert opened.rulings["combat-s20"].house_rule.text == "Poison counts."
    assert ask(opened, "Rage + Golden Grail").results[0].ruling.body == "The drinker attacks first."
    assert stored.game("lantern").rulings["faq-can-the-heron-wade"].body.endswith("low tide.")


def test_an_id_that_its_edition_took_keeps_its_entry_and_ours_stands_beside_it(stored, game):
    theirs, ours = stored.game().ruling("Combat S37"), stored.game().ruling("Combat S37 (2026)")
    assert (theirs.id, theirs.house_rule.text) == ("combat-s37", "Geese may share a stick.")
    assert theirs.body.startswith("A goose is shooed")
    assert (ours.summary, ours.house_rule) == (game.rulings["combat-s37"].summary, None)


@pytest.mark.parametrize(
    ("former", "now", "text"),
    [
        ("notes-does-a-lock-cost-a-coin-a-yes", "notes-does-a-lock-cost-a-coin", "The first lock"),
        ("rules-move-rafts", "rules-flooding", "Geese move too."),
    ],
)
def test_the_id_of_a_misread_entry_leads_to_the_entry_that_holds_its_line(
    stored, former, now, text
):
    opened = stored.game("rafts")
    ruling = opened.ruling(former)
    assert ruling.id != former and ruling.id.startswith(now) and opened.problems == []
    assert ruling.house_rule.text.startswith(text)


def test_a_rule_under_a_former_id_is_the_one_that_is_edited(stored, tmp_path):
    library = Library(Settings(shutil.copytree(stored.settings.home, tmp_path / "home"), False))
    set_house_rule(library, "rafts", "rules-flooding", "New.", replaces="Geese move too.")
    assert [rule.text for rule in library.game("rafts").house_rules][1:] == ["New."]


def test_a_former_id_does_not_displace_the_rule_on_the_current_one(stored, tmp_path):
    library = Library(Settings(shutil.copytree(stored.settings.home, tmp_path / "home"), False))
    path = library.house("rafts").path
    entry = "- {ruling: rules-flooding, date: 2026-03-14, text: Current.}\n"
    path.write_text(path.read_text("utf-8").replace("house_rules:\n", f"house_rules:\n{entry}"))
    opened = library.game("rafts")
    assert "“rules-move-rafts” in line 8 is not applied" in opened.problems[0]
    assert opened.rulings["rules-flooding"].house_rule.text == "Current."
    assert (
        create_app(library.settings).test_client().get("/house-rules?game=rafts").status_code == 200
    )


def test_the_list_of_imports_counts_the_entries_as_they_are_read_now(stored):
    assert [each.rulings for each in stored.store("rafts").manifest().sources] == [3, 3]
    assert [each.rulings for each in stored.sources("rafts")] == [3, 2]


def test_a_save_keeps_all_that_was_there(stored, tmp_path):
    library = Library(Settings(shutil.copytree(stored.settings.home, tmp_path / "home"), False))
    before = library.house("mage-knight").text()
    set_house_rule(library, "mage-knight", "Combat S23", "New.")
    assert library.house("mage-knight").text().startswith(before)
