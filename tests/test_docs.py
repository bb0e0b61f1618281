import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from compendium import limits
from kb.importing import Upload, import_file
from mkrules.cli.main import main
from mkrules.web.factory import create_app

ROOT = Path(__file__).parents[1]


def doc(name):
    return (ROOT / name).read_text("utf-8")


def commands(command, name):
    if not isinstance(command, click.Group) or command.invoke_without_command:
        yield name, command
    for child, each in getattr(command, "commands", {}).items():
        yield from commands(each, f"{name} {child}")


@pytest.fixture(scope="module")
def app(built_in_library):
    return create_app(built_in_library.settings)


def test_every_command_and_option_is_documented():
    for name, command in commands(main, "mkrules"):
        row = re.search(rf"^\| `{name}[ A-Z]*` .*", doc("docs/playing.md"), re.M)
        assert row, name
        options = {p.opts[0] for p in command.params if isinstance(p, click.Option)} - {"--game"}
        assert all(option in row[0] for option in options), name


def test_every_route_is_documented(app):
    for rule in app.url_map.iter_rules():
        if rule.endpoint in ("static", "openapi.spec"):
            continue
        if not rule.rule.startswith("/api/v1/"):
            assert f"`{rule.rule}`" in doc("docs/playing.md")
            continue
        path = rule.rule.removeprefix("/api/v1").replace("<", "{").replace(">", "}")
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            assert re.search(rf"`{method} {re.escape(path)}[?`]", doc("docs/api.md")), path


def test_every_read_has_an_example_that_runs(app, game):
    client = app.test_client()
    reads = [path for path, methods in app.spec["paths"].items() if "get" in methods]
    assert client.get("/api").text.count("data-run") == len(reads)
    for example in game.about.api_examples:
        assert client.get(f"/api/v1/{example}").status_code == 200, example


def test_every_setting_is_documented():
    code = "".join(
        path.read_text("utf-8") for p in ("kb", "mkrules") for path in (ROOT / p).rglob("*.py")
    )
    assert set(re.findall(r"MKRULES_\w+", code)) == set(
        re.findall(r"^\| `(MKRULES_\w+)`", doc("docs/hosting.md"), re.M)
    )


def test_every_limit_is_documented():
    table = doc("docs/hosting.md").partition("## Limits")[2]
    for name, value in vars(limits).items():
        if name.isupper() and not name.endswith("_BYTES"):
            assert re.search(rf" {value:,}\b", table), name


def test_the_readmes_examples_work(home):
    examples = re.findall(r"^\$ mkrules (.*)\n((?:[^$`].*\n)+)", doc("README.md"), re.M)
    assert len(examples) == 3
    for arguments, shown in examples:
        printed = CliRunner().invoke(main, shlex.split(arguments)).stdout.splitlines()
        assert set(shown.splitlines()) <= set(printed)


def test_the_format_examples_can_be_imported(library):
    house_rules, questions = re.findall(r"```yaml\n(.*?)```", doc("docs/formats.md"), re.S)
    assert "Added 2 of 2" in import_file(library, Upload(house_rules.encode(), "a"))[0]
    assert "2 rulings" in import_file(library, Upload(questions.encode(), "b", "lantern"))[1]


def test_links_between_the_docs_lead_somewhere():
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / target).exists(), (path.name, target)
