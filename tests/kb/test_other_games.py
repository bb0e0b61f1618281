import pytest

from compendium.errors import NotFoundError
from kb.asking import ask
from kb.importing import Upload, import_file, remove_source
from kb.library import Library
from kb.manage.house_editing import set_house_rule
from kb.settings import Settings
from tests.pdfs import printed

RULEBOOK = """# Lantern Quest

## Wading

Deep water stops a walker unless the Heron carries them across the ford.

## Card clarifications

**HERON** – it carries one walker, and never a lit lantern.

**WILL-O-WISP** – it leads any walker one space astray.

## FAQ

Q: Can lanterns be shared?

A: No. Each walker holds their own.
"""
PLAIN = RULEBOOK.replace("## Card clarifications", "CARD CLARIFICATIONS").replace("#", "")
FORMS = {
    "markdown": RULEBOOK.encode(),
    "plain": PLAIN.replace("**", "").replace("\n ", "\n").lstrip().encode(),
    "pdf": printed(PLAIN.replace("\n ", "\n").lstrip()),
}


@pytest.mark.parametrize("form", FORMS)
def test_sections_cards_questions_and_mentions(library, form):
    import_file(library, Upload(FORMS[form], "rules.bin", "lantern"))
    game = library.game("lantern")
    assert game.subjects["heron"].kind == "card"
    assert "heron" in game.rulings["rules-wading"].mentions
    question = game.rulings["rules-can-lanterns-be-shared"]
    assert (question.verdict, question.body) == ("no", "No. Each walker holds their own.")
    assert library.game().find("heron") == [] and game.find("mana") == []


def test_a_yaml_list_keeps_keys_that_we_do_not_know(library):
    import_file(library, Upload(b"- {q: 'Wet?', a: Yes, rules: ['2.1']}\n", "faq.txt", "lantern"))
    assert library.game("lantern").rulings["faq-wet"].body == "Yes\n\nRules: 2.1"


def test_importing_again_changes_nothing_and_removing_undoes_it(library, home):
    import_file(library, Upload(FORMS["markdown"], "rules.md", "lantern"))
    stamp = library.store("lantern").stamp()
    assert (
        "is already imported"
        in import_file(library, Upload(FORMS["markdown"], "copy.md", "lantern"))[0]
    )
    assert library.store("lantern").stamp() == stamp
    remove_source(library, "lantern", "rules")
    assert library.games() == ["mage-knight"]
    assert not [*home.glob("games/*/files/*"), *home.glob("cache/lantern/*")]


def test_a_new_version_replaces_its_file_but_a_namesake_does_not(library):
    for data in (FORMS["markdown"], FORMS["markdown"] + b"Or two.", b"Q: Wet?\nA: Very."):
        import_file(library, Upload(data, "rules.md", "lantern"))
    assert list(library.game("lantern").sources) == ["rules", "rules-2"]
    assert library.game("lantern").rulings["rules-can-lanterns-be-shared"].body.endswith("Or two.")


@pytest.fixture(scope="module")
def shelf(shared, new_home):
    library = Library(Settings(new_home(), semantic=False))
    for file, game, authority in [
        ("sources/heroes-rulebook.txt", "heroes", "official"),
        ("sources/village-of-legends-rulebook.txt", "village", "official"),
        ("sources/lost-legends-summary.txt", "lost-legends", "community"),
        ("sources/lost-legends-rulebook.txt", "lost-legends", "official"),
        ("outside/xwing-rulings.md", "x-wing", "official"),
        ("outside/root-faq.yml", "root", "official"),
        ("outside/mage-knight-rulebook.md", "mage-knight", "official"),
    ]:
        import_file(library, Upload((shared / file).read_bytes(), file, game, authority))
    return library


@pytest.mark.parametrize(
    ("game", "question", "titles"),
    [
        ("heroes", "Griffin + Wall of fire", ["Griffin", "Wall of Fire"]),
        ("heroes", "Fireball", ["Fireball"]),
        ("village", "does damage from a heavy weapon carry over", ["Heavy Weapons"]),
        ("lost-legends", "do I get gold for enhancing a skill", ["Enhance individual skills"]),
        ("lost-legends", "points for experience at the end", ["End of the Game and Final Scoring"]),
        ("lost-legends", "Copy Weapon", ["Copy Weapon (Level 3)", "Copy Weapon (L3)"]),
    ],
)
def test_real_rulebooks(shelf, game, question, titles):
    rulings = [result.ruling for result in ask(shelf.game(game), question).results]
    assert [ruling.title for ruling in rulings[: len(titles)]] == titles
    assert rulings[0].source.authority == "official"


@pytest.mark.parametrize(("game", "count"), [("x-wing", 47), ("root", 46)])
def test_real_faqs(shelf, game, count):
    assert [ruling.kind for ruling in shelf.game(game).rulings.values()] == ["question"] * count


def test_the_rulebook_stands_beside_the_rulings_without_crowding_them(shelf, game):
    assert shelf.game().ruling("Mage Knight Rulebook: Combat Outcomes").original
    questions = [ruling.question for ruling in game.rulings.values()][::10]
    assert all(ask(shelf.game(), question).results[0].ruling.summary for question in questions)


def test_a_house_rule_does_not_move_to_a_new_section_with_the_same_heading(library):
    first = f"{RULEBOOK}\n## Example\n\nAda wades in.\n\n## Example\n\nBo flies over.\n"
    import_file(library, Upload(first.encode(), "rules.md", "lantern"))
    target = library.game("lantern").find("Ada")[0].id
    set_house_rule(library, "lantern", target, "Ours.")
    second = first.replace("## Wading", "## Example\n\nCy waits.\n\n## Wading")
    import_file(library, Upload(second.encode(), "rules.md", "lantern"))
    assert [r.body for r in library.game("lantern").rulings.values() if r.house_rule] == [
        "Ada wades in."
    ]


def test_an_import_reports_what_it_left_out_and_links_numbered_rules(library):
    text = b"# Lantern Law\n## Paths\n1.1. Walk on paths. See rule 1.2a.\n\n1.2a A ford is a path."
    report = import_file(library, Upload(text, "law.md", "lantern"))
    assert (
        "Left out: 2 words of headings with no text of their own, such as “Lantern Law”." in report
    )
    assert library.game("lantern").rulings["law-1-1"].references == ("law-1-2a",)


@pytest.mark.parametrize("manifest", [None, "format: 1\nsources: []\n"])
def test_an_import_killed_before_its_manifest_leaves_no_game(library, manifest):
    folder = library.settings.home / "games" / "new"
    (folder / "files").mkdir(parents=True)
    (folder / "files" / ("a" * 64)).write_text("Q: Is it kept?\nA: No.\n")
    if manifest:
        (folder / "sources.yaml").write_text(manifest)
    assert library.games() == ["mage-knight"]
    with pytest.raises(NotFoundError) as refusal:
        library.game("new")
    assert "new" not in refusal.value.suggestions
    (folder / "sources.yaml").write_text("format: [")
    assert library.games() == ["mage-knight", "new"]
