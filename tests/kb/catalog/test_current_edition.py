from pathlib import Path

import pytest

from compendium.built_in.published import current_fingerprints, first_fingerprints
from compendium.games import built_in_games
from kb.asking import ask
from kb.importing import Upload, import_file
from mkrules.presenting.payloads import ruling_payload

FOLDER = built_in_games()["mage-knight"]
TYPESET = Path(__file__).parents[2] / "fixtures" / "typeset-compendium.txt"


def test_a_renumbered_ruling_keeps_its_label_and_shows_the_new_one(game):
    ruling = game.ruling("Cities S18")
    assert (ruling.id, ruling.printed_as[-3:]) == ("cities-s18", "S19")
    assert ask(game, "cities s18").results[0].ruling is ruling
    assert game.ruling("Cities S18 (2026)").id == "cities-s18-2026"


def test_each_ruling_names_the_edition_that_it_follows(game):
    assert game.rulings["combat-s23"].source.edition == "2026-08-23"
    assert game.rulings["easily-forgotten-rules-n1"].source.edition == "2020-01-01"
    assert "2020" in game.rulings["mysterious-box-s5"].formerly


def test_evidence_links_hold_only_a_number(game):
    threads = [t for r in game.rulings.values() for t in ruling_payload(game, r)["threads"]]
    assert len(threads) > 1000
    assert {t["url"].rstrip("0123456789") for t in threads} == {
        "https://boardgamegeek.com/thread/",
        "https://boardgamegeek.com/article/",
    }


def test_every_current_entry_can_be_known_by_its_content(game):
    current = {r.id for r in game.rulings.values() if r.source.edition == "2026-08-23"}
    assert current <= current_fingerprints(FOLDER).keys()


def test_the_first_edition_is_marked_as_older_only_where_the_answer_changed(imported_game):
    rulings = imported_game.rulings.values()
    marked = {ruling.id for ruling in rulings if ruling.edition_note}
    assert marked == {ruling.id for ruling in rulings if ruling.formerly} != set()
    assert "older wording" in imported_game.rulings["mysterious-box-s5"].edition_note


def test_an_imported_entry_keeps_its_heading_and_is_found_by_it(library):
    import_file(library, Upload(TYPESET.read_bytes(), "2026.txt"))
    game = library.game()
    assert [ruling.id for ruling in game.find('"rival torches"')] == ["heroes-s3"]
    payload = ruling_payload(game, game.rulings["heroes-s3"])
    assert (payload["label"], payload["text"]) == (
        "Heroes S3",
        "**Rival Torches**\n\nThey carry yours.",
    )


@pytest.fixture
def stored_with(library):
    def store(newcomer, fingerprint):
        folder = library.settings.home / "games" / "mage-knight"
        folder.mkdir(parents=True)
        (folder / "sources.yaml").write_text(
            f"format: 1\nnewcomers: {{{newcomer}: {fingerprint}}}\n"
        )
        rule = f"{{ruling: {newcomer}, date: 2025-01-01, text: Ours.}}"
        (folder / "house-rules.yaml").write_text(f"format: 1\nhouse_rules: [{rule}]\n")
        return library.game()

    return store


def test_an_id_that_a_users_edition_took_is_not_given_to_another_entry(stored_with, game):
    theirs = stored_with(
        "combat-s37", first_fingerprints(FOLDER)["overview-n1"][:13] + "A" * 86 + "=="
    )
    assert "combat-s37" not in theirs.rulings
    ours = theirs.rulings["combat-s37-2026"]
    assert (ours.summary, ours.house_rule) == (game.rulings["combat-s37"].summary, None)


def test_a_users_id_for_an_entry_that_we_now_restate_leads_to_it(stored_with):
    game = stored_with("dummy-player-s9", current_fingerprints(FOLDER)["combat-s38"])
    assert game.ruling("dummy-player-s9").id == "combat-s38"
    assert game.rulings["combat-s38"].house_rule.text == "Ours."
