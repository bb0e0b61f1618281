import os
import re

import pytest

from compendium.errors import ConflictError, InputError
from compendium.house_rules.format import read_house_rules
from kb.library import Library
from kb.manage.checking import check_game
from kb.manage.house_editing import adopt_house_rules, remove_house_rule, set_house_rule

GAME = "mage-knight"


def file_of(*targets, text="Ours."):
    entries = (f"  - {target}\n    date: 2026-03-14\n    text: {text}\n" for target in targets)
    return "format: 1\nhouse_rules:\n" + "".join(entries)


def write(library, text):
    store = library.house(GAME)
    store.path.parent.mkdir(parents=True)
    store.path.write_text(text, encoding="utf-8")
    return store


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Use token #3 for Wounds.", "Use token #3 for Wounds."),
        ("Zoë 🎲 takes #3 and #4.  # agreed in May", "Zoë 🎲 takes #3 and #4."),
        ("Count the # of Wounds.", "Count the # of Wounds."),
        ("#3 goes first.", "#3 goes first."),
        ("Use the\n      token #3.", "Use the token #3."),
        ("Use token\n      #3 for Wounds.", "Use token #3 for Wounds."),
        ("Ours. # agreed in May", "Ours."),
        ("Ours # Agreed in May", "Ours"),
        ("Ours\n    #1 of May", "Ours"),
        ("'Ours' #3", "Ours"),
        ("|-\n      Token #3", "Token #3"),
        ("4:1", "4:1"),
        ("true", "true"),
        ("\tOne\ttwo\t", "One\ttwo"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_text_is_read_as_it_was_meant(typed, meant, line_end):
    text = file_of("ruling: a", "ruling: b", text=typed).replace("\n", line_end)
    assert [rule.text for rule in read_house_rules(text, "f")] == [meant, meant]


def test_a_tab_anywhere_is_read_or_located():
    text = file_of("ruling: a", "pair: [b, c]")
    for place in range(len(text) + 1):
        try:
            assert len(read_house_rules(f"{text[:place]}\t{text[place:]}", "f")) == 2
        except InputError as error:
            assert error.message.startswith("f, line ")
    with pytest.raises(InputError, match=r"line 4: .*spaces, not tabs"):
        read_house_rules(text.replace("    date", "\tdate"), "f")


@pytest.mark.parametrize(
    "typed", ["Note: they count.", '"Block" is any.', "**No** way.", "a #3\n      b"]
)
def test_a_mark_that_yaml_cannot_take_is_explained(typed):
    with pytest.raises(InputError, match=r"line [56]: .*Put \| after the key"):
        read_house_rules(file_of("ruling: a", text=typed), "f")


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        (file_of("ruling: a").replace("rules:", "rules: []"), ["a"]),
        (file_of("ruling: a", "ruling: b", text="Ours.\n\t"), ["a", "b"]),
        ("# None yet\n", []),
    ],
)
def test_what_an_editor_leaves_behind_opens_and_can_be_added_to(library, text, targets):
    store = write(library, text)
    set_house_rule(library, GAME, "mana-s3", "New.")
    assert [rule.target for rule in store.rules()] == [*targets, "mana-s3"]


def test_an_edited_rule_keeps_its_comments(library):
    store = write(library, file_of("ruling: mana-s3  # May\n    # 3 to 1", text="Token #3.  # ask"))
    set_house_rule(library, GAME, "mana-s3", "New.")
    assert re.findall("#.*", store.text()) == ["# May", "# 3 to 1", "# ask"]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_a_link_that_leads_nowhere_is_reported(library, tmp_path):
    store = write(library, "")
    store.path.unlink()
    store.path.symlink_to(tmp_path / "unmounted" / "house-rules.yaml")
    assert "Cannot read" in library.game().problems[0]


def test_check_names_the_line_whose_encoding_was_guessed(library):
    write(library, "").path.write_bytes(file_of("ruling: mana-s3", text="Pay £1.").encode("cp1252"))
    assert "line 5: a character" in check_game(library, GAME)[-1].problems[0]


def test_a_file_with_anchors_opens():
    text = "format: 1\nhouse_rules:\n- &a {ruling: a, date: 2026-03-14, text: Ours.}\n"
    rules = read_house_rules(text + "- {<<: *a, ruling: b}\n", "f")
    assert [(rule.target, rule.text) for rule in rules] == [("a", "Ours."), ("b", "Ours.")]


@pytest.mark.parametrize(
    ("typed", "target", "id_"),
    [
        ("ruling:\tCombat S20", "combat-s20", "combat-s20"),
        ("pair: [Rage, Golden Grail]", "golden-grail+rage", "house-golden-grail--rage"),
        ("pair: Rage + Golden Grail", "golden-grail+rage", "house-golden-grail--rage"),
        ("ruling: rage + Golden Grail", "Rage + golden grail", "house-golden-grail--rage"),
    ],
)
def test_a_label_or_name_applies_and_its_entry_is_the_one_edited(library, typed, target, id_):
    store = write(library, file_of(typed, "ruling: mana-s3", text="Token #3."))
    before = [rule.target for rule in store.rules()]
    assert library.game().rulings[id_].house_rule.text == "Token #3."
    assert not check_game(library, GAME)[-1].problems
    with pytest.raises(ConflictError, match="Token #3"):
        set_house_rule(library, GAME, target, "New.", replaces="")
    set_house_rule(Library(library.settings), GAME, target, "New #4.", replaces="Token #3.")
    assert [rule.target for rule in store.rules()] == before
    assert library.game().rulings[id_].house_rule.text == "New #4."
    remove_house_rule(library, GAME, target)
    assert store.text() == file_of("ruling: mana-s3", text="Token #3.")


def test_two_spellings_of_one_target_open_and_are_reported(library):
    store = write(library, file_of("ruling: Combat S20", "ruling: combat-s20"))
    game = library.game()
    assert len(game.house_rules) == 2 and game.rulings["combat-s20"].house_rule.line == 6
    assert "line 3 is not applied: line 6 already" in game.problems[0]
    remove_house_rule(library, GAME, "Combat S20")
    assert store.text() == file_of("ruling: combat-s20")


def test_a_shared_name_is_not_guessed(library):
    write(library, file_of("pair: [Rage, Sorcerers]"))
    assert "line 3" in check_game(library, GAME)[-1].problems[0]


def test_another_tables_spelling_adds_no_second_rule(library):
    write(library, file_of("ruling: Combat S20"))
    theirs = file_of("ruling: combat s20", "ruling: Mana S3", text="Theirs.")
    assert adopt_house_rules(library, GAME, theirs, "f")[0] == "Added 1 of 2 house rules."
    assert [rule.text for rule in library.game().house_rules] == ["Ours.", "Theirs."]
