import errno
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from msgspec.structs import replace

from compendium.errors import ConflictError, InputError, StorageError
from kb.asking import ask
from kb.importing import Upload, import_file
from kb.library import Library
from kb.manage.checking import check_game
from kb.manage.house_editing import remove_house_rule, set_house_rule

GAME = "mage-knight"


def test_a_rule_is_kept_dated_and_searchable_at_once(library):
    set_house_rule(library, GAME, "Combat S23", "Loser buys the pretzels.")
    rule = Library(library.settings).game().rulings["combat-s23"].house_rule
    assert (rule.text, rule.date) == ("Loser buys the pretzels.", date.today())
    assert [ruling.id for ruling in library.game().find("pretzel")] == ["combat-s23"]
    assert ask(library.game(), "who buys pretzels").results[0].ruling.id == "combat-s23"
    remove_house_rule(library, GAME, "combat-s23")
    assert library.game().find("pretzel") == []


def test_a_rule_on_a_pair_leads_and_the_published_one_follows(library):
    set_house_rule(library, GAME, "Shadow + Tremor", "It works.")
    answer = ask(library.game(), "tremor vs shadow")
    lines = [result.ruling.id for result in answer.results if result.settles]
    assert lines == ["house-shadow--tremor", "earthquake-s6"]


def test_a_rule_shows_on_every_repeat_of_its_ruling(library):
    set_house_rule(library, GAME, "concentration-q1", "No discard.")
    assert library.game().rulings["improvisation-q1"].house_rule.text == "No discard."


def test_a_shared_name_must_be_made_exact(library):
    with pytest.raises(InputError) as refusal:
        set_house_rule(library, GAME, "Rage + Sorcerers", "Anything.")
    assert "Sorcerers (enemy)" in refusal.value.suggestions


def test_simultaneous_edits_lose_nothing(library):
    ids = list(library.game().rulings)[:6]
    libraries = [library, Library(library.settings)] * 3
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda each, id_: set_house_rule(each, GAME, id_, id_), libraries, ids))
    assert {rule.text for rule in library.house(GAME).rules()} == set(ids)


def test_an_edit_from_a_stale_page_is_refused(library):
    set_house_rule(library, GAME, "mana-s6", "First.", replaces="")
    with pytest.raises(ConflictError, match="First"):
        set_house_rule(library, GAME, "mana-s6", "Second.", replaces="")


def test_a_full_disk_loses_nothing(library, monkeypatch):
    set_house_rule(library, GAME, "mana-s6", "First.")

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        set_house_rule(library, GAME, "mana-s6", "Second.")
    assert [rule.text for rule in library.house(GAME).rules()] == ["First."]


@pytest.mark.parametrize(
    "mistake", ["- {ruling: a, date: soon, text: x}", "- ruling: [", "- {text: a, text: b}", "- 7"]
)
def test_a_mistake_by_hand_is_located_and_never_overwritten(library, mistake):
    set_house_rule(library, GAME, "mana-s6", "First.")
    path = library.house(GAME).path
    broken = path.read_text() + mistake
    path.write_text(broken)
    last = broken.count("\n") + 1
    # An open bracket is only missed at the end of the file, past the last line.
    with pytest.raises(ConflictError, match=rf"house-rules.yaml, line ({last}|{last + 1})\b"):
        set_house_rule(library, GAME, "mana-s3", "Second.")
    assert path.read_text() == broken
    assert "house-rules.yaml, line" in library.game().problems[0]
    assert check_game(library, GAME)[-1].problems


def test_comments_and_awkward_text_survive_an_edit(library):
    texts = ["no", "1:30", "# not a comment\n  indented: yes", "ünï 🎲 'quoted'"]
    set_house_rule(library, GAME, "mana-s3", "First.")
    path = library.house(GAME).path
    path.write_bytes(
        (path.read_text() + "# agreed in May\n").replace("\n", "\r\n").encode("utf-16")
    )
    for id_, text in zip(("mana-s3", "mana-s4", "mana-s5", "mana-s6"), texts, strict=True):
        set_house_rule(library, GAME, id_, text)
    assert [rule.text for rule in library.house(GAME).rules()] == texts
    assert "# agreed in May" in path.read_text("utf-8")


def test_another_tables_rules_are_added_and_ours_stay(library):
    set_house_rule(library, GAME, "mana-s6", "Theirs.")
    set_house_rule(library, GAME, "Rage + Keep", "Theirs too.")
    exported = library.house(GAME).text()
    library.house(GAME).path.unlink()
    set_house_rule(library, GAME, "mana-s6", "Ours.")
    assert import_file(library, Upload(exported.encode(), "theirs.yaml"))[0].startswith(
        "Added 1 of 2"
    )
    assert [rule.text for rule in library.game().house_rules] == ["Ours.", "Theirs too."]


def test_comments_stay_with_their_rules_when_one_goes(library):
    entry = "  # on {0}\n  - ruling: {0}\n    date: 2026-01-31\n    text: Ours.\n".format
    path = library.house(GAME).path
    path.parent.mkdir(parents=True)
    path.write_text("format: 1\nhouse_rules:\n" + entry("mana-s3") + entry("mana-s4"))
    remove_house_rule(library, GAME, "mana-s3")
    assert path.read_text().endswith(entry("mana-s4"))
    remove_house_rule(library, GAME, "mana-s4")
    assert library.house(GAME).rules() == []


def test_a_list_on_one_line_can_be_edited(library):
    path = library.house(GAME).path
    path.parent.mkdir(parents=True)
    path.write_text("format: 1\nhouse_rules: [{ruling: mana-s3, date: 2026-01-31, text: Ours.}]")
    set_house_rule(library, GAME, "mana-s4", "10\xa0Fame")
    assert [rule.text for rule in library.house(GAME).rules()] == ["Ours.", "10 Fame"]


def test_several_changes_at_once_keep_the_comments_and_the_order(library):
    entry = "# on {0}\n- ruling: {0}\n  text: {1}\n  date: 2026-01-31\n".format
    store = library.house(GAME)
    store.path.parent.mkdir(parents=True)
    head = "format: 1\nhouse_rules:\n"
    store.path.write_text(head + "".join(entry(f"mana-s{n}", "Old.") for n in (3, 4, 5)))
    last = store.rules()[-1]
    changes = {
        "mana-s6": replace(last, ruling="mana-s6"),
        "mana-s3": None,
        "mana-s5": replace(last, text="New."),
    }
    store.change(changes, {})
    kept = entry("mana-s4", "Old.") + entry("mana-s5", "New.")
    assert store.text().startswith(f"{head}# on mana-s3\n{kept}")
    assert [rule.target for rule in store.rules()] == ["mana-s4", "mana-s5", "mana-s6"]


def test_a_rule_on_a_pair_leads_only_questions_that_name_both(library):
    set_house_rule(library, GAME, "Fireball + Ice Dragon", "Fireball does double damage.")
    game, ours = library.game(), "house-fireball--ice-dragon"
    for question in (
        "does fireball do double damage to the fire dragon",
        "does snowstorm do double damage to the ice dragon",
        "does fireball do double damage",
        "Fireball + Fire Dragon",
        "Firestorm + Ice Dragon",
        "Fireball",
    ):
        results = ask(game, question).results
        assert ours not in [r.ruling.id for r in results if r.settles or r is results[0]], question
    assert ours not in [r.ruling.id for r in ask(game, "does it do double").results if r.settles]
    first = ask(game, "does fireball do double damage to the ice dragon").results[0]
    assert first.ruling.id == ours
    assert [r.ruling.id for r in ask(game, "fireball vs ice dragon").results if r.settles] == [ours]
