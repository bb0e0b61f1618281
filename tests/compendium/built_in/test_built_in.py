import json
import shutil

import pytest
import yaml

from compendium.built_in.validation import problems_in
from compendium.errors import InputError
from compendium.games import built_in_games
from compendium.words import words
from scripts.sync_structure import sync

FOLDER = built_in_games()["mage-knight"]


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "mage_knight")


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def test_the_edition_is_sound():
    assert list(problems_in(FOLDER)) == []


def test_a_wrong_field_is_reported_with_file_entry_and_cause(copy):
    edit(copy / "rulings" / "spells" / "tremor.yaml", "standing: ", "standing: quite ")
    with pytest.raises(InputError, match=r"spells/tremor.yaml, entry tremor-s1: .*standing"):
        list(problems_in(copy))


def test_a_dangling_id_is_reported_with_file_entry_and_cause(copy):
    edit(
        copy / "rulings" / "spells" / "mass-expose.yaml", "references: [", "references: [rage-s9, "
    )
    assert list(problems_in(copy)) == [
        "rulings/spells/mass-expose.yaml, entry mass-expose-q1: there is no ruling “rage-s9”"
    ]


def test_a_meaning_for_an_unused_name_or_an_unknown_subject_is_reported(copy):
    edit(copy / "rulings/spells/veil-of-mists.yaml", "Golems: guardian-golems", "Imps: imps")
    assert [problem.partition(": ")[2] for problem in problems_in(copy)] == [
        "`means` has “Imps”, which its text does not use",
        "there is no subject “imps”",
    ]


def test_a_piece_without_facts_or_a_fact_without_a_source_is_reported(copy):
    (copy / "subjects" / "new.yaml").write_text(
        "lamp: {name: Lamp, kind: artifact}\nrope: {name: Rope, kind: artifact}\n"
    )
    (copy / "facts" / "new.yaml").write_text("rope: {text: It ties things.}\n")
    assert list(problems_in(copy)) == [
        "facts/new.yaml, entry facts-rope: a fact needs `sources`",
        "subjects/new.yaml, entry lamp: it has no facts",
    ]


def test_every_entry_is_restated(game, shared):
    lines = (shared / "eval" / "entries.jsonl").read_text("utf-8").splitlines()
    restated = {
        r.id for r in game.rulings.values() if r.source.slug == "compendium" and not r.added
    }
    assert restated == {json.loads(line)["id"] for line in lines}


def test_the_structure_is_the_parsers(copy, compendium_file):
    sync(compendium_file.read_bytes(), copy)
    for path in copy.rglob("*.yaml"):
        assert path.read_text("utf-8") == (FOLDER / path.relative_to(copy)).read_text("utf-8")


def test_every_component_is_a_subject(game, shared):
    for path in (shared / "facts").glob("*.yaml"):
        for row in yaml.safe_load(path.read_text("utf-8")):
            kind = row.get("kind", {"units": "unit", "enemies": "enemy"}.get(path.stem))
            for name in filter(None, (row["name"], row.get("strong_name"))):
                assert kind in {game.subjects[slug].kind for slug in game.names.named(name)}, name


def test_doubts_and_variants_are_kept(game):
    assert game.subjects["corrupted-priests"].doubtful_traits == ("vampiric",)
    assert game.subjects["volkare"].traits_partial
    assert len(game.subjects["motivation"].variants) == 5
    assert game.subjects["tremor"].other_side == "earthquake"


def test_an_import_adds_text_and_the_overview_and_repeats_nothing(
    game, imported_game, compendium_file
):
    assert all(id_.startswith("overview-") for id_ in imported_game.rulings.keys() - game.rulings)
    before, after = game.rulings["combat-s23"], imported_game.rulings["combat-s23"]
    assert (before.original, before.summary) == (None, after.summary)
    first, last = after.original.lines
    printed = compendium_file.read_text("utf-8").split("\n")[first - 1 : last]
    assert printed[0].lstrip("*").startswith("S23:")
    assert words(printed[-1])[-5:] == words(after.original.text)[-5:]
    assert (game.find("meowing"), [r.id for r in imported_game.find("meowing")]) == (
        [],
        ["combat-q8"],
    )
