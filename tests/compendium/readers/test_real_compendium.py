import json
import re

import pytest

from compendium.files.yaml_files import read_yaml
from compendium.games import built_in_games
from compendium.readers.qa.layout import Layout
from compendium.readers.qa.reader import parse
from compendium.reading import read_document
from mkrules.presenting.markdown import render_markdown


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.fixture(scope="module")
def document(compendium_file):
    return read_document(compendium_file.read_text("utf-8"), "mage-knight")


@pytest.fixture(scope="module")
def outline(compendium_file):
    layout = read_yaml(built_in_games()["mage-knight"] / "layout.yaml", Layout)
    return parse(compendium_file.read_text("utf-8"), layout)


def test_entries_equal_the_independent_count(document, shared):
    ours = {r.id: list(r.original.lines) for r in document.rulings if "overview-" not in r.id}
    assert ours == {row["id"]: row["lines"] for row in rows(shared / "eval" / "entries.jsonl")}
    assert document.source.edition == "2020-01-01"


def test_the_index_has_52_topics(outline):
    assert sum(s.part.shape == "index" and not s.is_part for s in outline.sections) == 52


def test_list_items_equal_the_independent_count(document, shared):
    items = [item for references in document.lists for item in references.items]
    differing = {
        row["cited"]: item.target
        for item, row in zip(items, rows(shared / "eval" / "cross-references.jsonl"), strict=True)
        if item.target != row["target"]
    }
    assert differing == {
        "CITIES S34": "combat-s34",
        "Combat S1": "movement-s1",
        "Banner of Fortitude S1": "banner-of-fortitude-s2",
        "Common Rule Misunderstandings": "basic-rule-misunderstandings",
        "Tactic Cards all entries": "tactic-cards",
    }


def test_every_label_in_a_sentence_is_a_resolved_link(document):
    for ruling in document.rulings:
        spans = {link.span for link in ruling.original.links if link.target}
        assert {m.span() for m in re.finditer(r"\b[SQO]\d+\b", ruling.original.text)} <= spans
    assert sum(len(ruling.original.links) for ruling in document.rulings) > 200


def test_no_line_is_lost(document, outline, compendium_file):
    lines = compendium_file.read_text("utf-8").split("\n")
    roles = {line.first: role for line, role in outline.roles.items()}
    assert set(roles) == {number for number, line in enumerate(lines, 1) if line.strip()}
    # Nothing is set aside as furniture but the front matter and a page number.
    start = min(number for number, role in roles.items() if role != "furniture")
    furniture = [lines[n - 1] for n, role in roles.items() if role == "furniture" and n > start]
    assert furniture == ["p. 134"]
    assert not any(re.match(r"\W*[SQAO]\d+:", line) for line in lines[: start - 1])
    assert max(len(lines[n - 1]) for n, role in roles.items() if role == "heading") < 110

    def words(text):
        return set(re.findall(r"[a-z]{3,}", text.lower()))

    kept = set()
    for ruling in document.rulings:
        first, last = ruling.original.lines
        kept |= set(range(first, last + 1))
        ours = words(f"{ruling.title} {ruling.original.text} {ruling.corrections}")
        assert words(" ".join(lines[first - 1 : last]).replace("\\times", "")) <= ours, ruling.id
    assert {number for number, role in roles.items() if role == "entry"} <= kept


def test_no_markup_shows(document):
    for ruling in document.rulings:
        shown = ruling.title + str(render_markdown(ruling.original.text))
        assert not re.search(r"[*$\\]|~~|<pre", shown), ruling.id


def test_corrections_are_made_and_told(document):
    rulings = {ruling.id: ruling for ruling in document.rulings}
    assert rulings["banner-of-fear-q6"].references == ("combat-s23",)
    assert "Combat S7" in rulings["banner-of-fear-q6"].corrections[0]
    assert "an Attack 18" in rulings["maximal-effect-s6"].original.text
    assert rulings["endless-bag-of-gold-s3"].subjects == ("endless-gem-pouch",)
