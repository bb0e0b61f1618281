import re
import shutil

import pytest

from compendium.errors import InputError
from kb.importing import Upload, import_file
from kb.library import Library
from kb.manage.house_editing import set_house_rule
from kb.settings import Settings

NEWCOMER = (
    "S1:—*Lanterns*—A lit lantern lets you see into the space beside you, by night as by day."
)


def later_edition(text, year="2023", first=NEWCOMER):
    """Healing gains a first entry, Resting drops its last, and one entry in Setup is reworded."""
    head, rest = text.split("\nHealing\n")
    healing, rest = rest.split("\nResting\n")
    healing = re.sub(r"(?m)^([SQA])(\d):", lambda m: f"{m[1]}{int(m[2]) + 1}:", healing)
    rest = re.sub(r"(?m)^S5:—\*Healing while Resting.*", "", rest)
    head = re.sub(r"(?m)^(S3:—\*Ordering Tiles.*)", r"\1 Teams may agree on another order.", head)
    return f"{head}\nHealing\n\n{first}\n{healing}\nResting\n{rest}".replace(
        "January 2020", f"May {year}"
    )


@pytest.fixture(scope="module")
def upgraded(compendium_file, new_home):
    library = Library(Settings(new_home(), semantic=False))
    set_house_rule(library, "mage-knight", "Healing S2", "Ours reaches the discard pile.")
    text = later_edition(compendium_file.read_text("utf-8"))
    return library, import_file(library, Upload(text.encode(), "2023.txt"))


def test_the_report_says_what_changed(upgraded):
    report = "\n".join(upgraded[1])
    assert "1 added: Healing S1" in report
    assert "1 dropped: Resting S5" in report
    assert "1 reworded: Setup S3" in report
    assert "3 renumbered: Healing Q1 → Healing Q2, Healing S2 → Healing S3" in report


def test_summaries_and_house_rules_follow_the_content(upgraded, game):
    moved = upgraded[0].game().ruling("Healing S3")
    assert (moved.id, moved.summary) == ("healing-s2", game.rulings["healing-s2"].summary)
    assert moved.title and moved.original.text.startswith("Healing effects")
    assert moved.house_rule.text == "Ours reaches the discard pile."


def test_every_published_id_still_works(upgraded, game):
    rulings = upgraded[0].game().rulings
    assert game.rulings.keys() <= rulings.keys()
    assert "dropped" in rulings["resting-s5"].edition_note
    assert "written for the 2026 edition" in rulings["setup-s3"].edition_note
    assert sum(bool(r.edition_note) for r in rulings.values() if not r.formerly) == 2


def test_a_newcomer_with_a_used_number_gets_the_year_and_keeps_it(library, compendium_file):
    original = compendium_file.read_text("utf-8")
    replaced = re.sub(r"(?m)^S1:—\*The Dummy Is Not a Player.*", NEWCOMER, original, count=1)
    import_file(library, Upload(replaced.replace("January 2020", "May 2023").encode(), "a.txt"))
    newcomer = library.game().ruling("Setup S1")
    assert (newcomer.id, newcomer.summary) == ("setup-s1-2023", None)
    assert library.game().rulings["setup-s1"].original is None

    again = replaced.replace("January 2020", "May 2025").replace("S1:—*Lanterns", "S9:—*Lanterns")
    import_file(library, Upload(again.encode(), "b.txt"))
    assert library.game().rulings["setup-s1-2023"].label == "Setup S9"


def test_a_truncated_copy_drops_nothing_and_replaces_no_whole_one(library, compendium_file):
    data = compendium_file.read_bytes()
    assert "cut short" in "\n".join(import_file(library, Upload(data[:90_000], "part.txt")))
    assert library.game().rulings["tremor-s1"].edition_note is None
    import_file(library, Upload(data, "whole.txt"))
    with pytest.raises(InputError, match="cut short"):
        import_file(library, Upload(data[:90_000], "part.txt"))
    assert library.game().rulings["tremor-s1"].original


def test_another_tables_rule_finds_an_added_entry_by_its_content(
    upgraded, library, compendium_file, tmp_path
):
    """Their edition has our Healing S1 in Setup, and something that we lack in its place."""
    ferries = "S1:—*Ferries*—A ferry takes one Unit across a lake, for a fare of two Influence."
    text = later_edition(compendium_file.read_text("utf-8"), first=ferries)
    text = re.sub(r"(?m)^S1:—\*The Dummy Is Not a Player.*", NEWCOMER, text, count=1)
    import_file(library, Upload(text.encode(), "theirs.txt"))
    theirs = set_house_rule(library, "mage-knight", "Setup S1", "Lanterns see two spaces.")
    set_house_rule(library, "mage-knight", "Healing S1", "Ferries are free.")

    home = shutil.copytree(upgraded[0].settings.home, tmp_path / "ours")
    ours = Library(Settings(home, semantic=False))
    report = import_file(ours, Upload(library.house("mage-knight").text().encode(), "rules.yaml"))
    lanterns = ours.game().ruling("Healing S1")
    assert lanterns.id != theirs.ruling
    assert lanterns.house_rule.text == "Lanterns see two spaces."
    assert sum("matches nothing here" in line for line in report) == 1
    assert "Ferries are free." in [rule.text for rule in ours.game().house_rules]
