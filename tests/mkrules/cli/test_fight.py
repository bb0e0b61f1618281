import json

import pytest
from click.testing import CliRunner

from mkrules.cli.main import main

FIGHT = """
enemies: [{name: prowlers}]
blocks: [{enemy: 0, with: [{value: 3}]}]
attacks: [{targets: [0], with: [{value: 3}]}]
"""


@pytest.fixture
def run(home):
    return lambda *arguments, **options: CliRunner().invoke(main, arguments, **options)


def test_names_print_a_table_each(run):
    printed = " ".join(
        run("fight", "guardsmen", "ice", "mages", "--site", "white city").stdout.split()
    )
    assert printed.count("What you need") == 2
    assert "Out of reach Attack 8 8 8 8" in printed
    (need,) = json.loads(run("fight", "prowlers", "--wall", "--json").stdout)["needs"]
    assert need["reach"] == ["siege"]


def test_a_file_prints_the_outcome_and_then_labelled_steps(run, game, tmp_path):
    path = tmp_path / "fight.yaml"
    path.write_text(FIGHT, "utf-16")
    printed = run("fight", str(path)).stdout
    assert printed.startswith("Prowlers: defeated.\nYou take 2 Wounds to hand.\nFame 2")
    for step in json.loads(run("fight", "-", "--json", input=FIGHT).stdout)["steps"]:
        assert step["text"] in printed
        assert all(game.label(id_) in printed for id_ in step["rulings"])


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("prowlerz", "Prowlers"),
        ("rage", "not an enemy"),
        ("gone.json", "No such file"),
        ("-", "enemies"),
    ],
)
def test_a_mistake_is_named(run, given, cause):
    done = run("fight", given, input="enemies: 3")
    assert done.exit_code == 1 and cause in done.stderr


def test_ask_prints_the_table_and_the_offer(run):
    assert "What you need: Shadow" in run("ask", "shadow").stdout
    printed = run("ask", "prowlers, i have block 3").stdout
    assert printed.index("You take 2 Wounds") < printed.index("/fight?") < printed.index("Closest")
