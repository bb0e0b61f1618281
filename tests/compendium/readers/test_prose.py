"""Rulebooks and FAQs of other games, as people lay them out."""

import textwrap
from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium.reading import read_document
from compendium.words import words

RULES = """1. Walking

101. Paths

101.1. A walker follows a path unless it flies. See rule 702.19a.

101.2. A path ends at water. See rules 101.1 and 702.19b, and rule 999.9.
Example: A walker stops at the ford, 101.1 paces from home.

702. Talents

702.19. Flight

702.19a A walker with flight ignores paths. See rule 101.

702.19b It may cross water, as rule 702.19 allows.

702.20. A walker may have several talents.
"""


def entries(text):
    return [(r.question or r.title, r.original.text) for r in read_document(text, "g").rulings]


@pytest.mark.parametrize(
    "text",
    [
        "Can it fly? Or hop?\nNo.\n\nCan it swim?\nYes.",
        "Can it fly?\nOr hop?\nNo.\nCan it swim?\nYes.",
        "Can it fly? Or\nhop?\n\nNo.\n\nCan it swim?\n\nYes.",
        "Can it fly? Or hop? No.\n\nCan it swim? Yes.",
        "- Can it fly? Or hop? No.\n- Can it swim? Yes.",
        "Q: Can it fly? Or hop? A: No.\nQ: Can it swim? A: Yes.",
        "**Q:** Can it fly? Or hop? **A:** No.\n\n**Q:** Can it swim? **A:** Yes.",
        "Q: Can it fly?\nOr hop?\nA: No.\n\nQ: Can it swim?\nA: Yes.",
        "Q: Can it fly?\nOr hop? A: No.\n\nQ: Can it swim?\nA: Yes.",
        "# Birds\n\n## Moves\n\nQ: Can it fly? Or hop?\nA: No.\n\n"
        "## Water\n\n### Lakes\n\nQ: Can it swim?\nA: Yes.",
    ],
)
def test_questions_however_they_are_marked(text):
    assert entries(text) == [("Can it fly? Or hop?", "No."), ("Can it swim?", "Yes.")]


@pytest.mark.parametrize("width", [45, 60, 72, 200])
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_bare_questions_are_whole_at_any_width(width, gap):
    pairs = [
        (
            f"If my {bird} carries two lanterns over deep water at night, may I light the other?",
            f"No. The {bird} needs both wings for that, so it has to land on a bank beforehand.",
        )
        for bird in ("heron", "owl", "kingfisher", "cormorant")
    ]
    text = gap.join("\n".join(textwrap.fill(part, width) for part in pair) for pair in pairs)
    assert entries(text) == pairs


def test_an_answer_may_ask_back():
    text = "1. Can I buy?\nYes. Why not?\n\n2. Can I lend?\nNever"
    assert entries(text) == [("Can I buy?", "Yes. Why not?"), ("Can I lend?", "Never")]


def test_a_lone_question_in_a_rulebook_is_text():
    text = "SETUP\nDeal five cards.\nSo who starts the game, you ask?\nRoll.\n\nEND\nCount coins."
    assert "So who starts the game, you ask?" in dict(entries(f"# A\nOne.\n# B\n{text}"))["B"]


def test_bold_openings_among_questions_are_entries():
    text = (
        "**Can I sell it?** No.\n\n**Note:** Nor lend it.\n\n"
        "**Can I build? There is no card.** Yes.\n\n**Heron** - It carries one walker."
    )
    assert entries(text) == [
        ("Can I sell it?", "No.\n\n**Note:** Nor lend it."),
        ("Can I build? There is no card.", "Yes."),
        ("Heron", "It carries one walker."),
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_the_steps_of_a_list_are_no_headings(gap):
    steps = "1. Ring the Bell\n2. Open the Gate\n3. Walk out, if any lantern of yours is still lit."
    text = f"1. Leaving\nDo this in order:\n{steps}\n\n2. Passing\nYou may pass.".replace("\n", gap)
    assert entries(text) == [
        ("Leaving", f"Do this in order:\n\n{steps}"),
        ("Passing", "You may pass."),
    ]


def test_a_run_in_heading_opens_a_section_and_an_aside_does_not():
    text = "SETUP\nDeal.\n\nTOLLS: Pay two coins at a gate.\n\nNOTE: The bank never runs out.\n\n"
    assert [title for title, _ in entries(text + "END\nCount.")] == ["Setup", "Tolls", "End"]


@pytest.mark.parametrize("text", [RULES, RULES.replace("\n\n", "\n")])
def test_numbered_rules_are_linked_entries(text):
    found = {
        r.id.removeprefix("document-"): (r.section, [to[9:] for to in r.references])
        for r in read_document(text, "g").rulings
    }
    assert found == {
        "101-1": ("Paths", ["702-19a"]),
        "101-2": ("Paths", ["101-1", "702-19b"]),
        "702-19a": ("Flight", ["101-1"]),
        "702-19b": ("Flight", ["702-19a"]),
        "702-20": ("Talents", []),
    }


def test_a_pointer_is_a_link_where_it_stands():
    original = read_document(RULES, "g").rulings[0].original
    assert [original.text[slice(*link.span)] for link in original.links] == ["702.19a"]


def test_a_heading_keeps_its_id_when_run_in_headings_take_its_text():
    text = "BOARD\nTOLLS: Pay two coins at a gate.\n\nEND\nCount."
    assert [r.id for r in read_document(text, "g").rulings] == ["document-board", "document-end"]


def test_the_official_faq(shared):
    found = entries((shared / "books/official-faq-2014.txt").read_text(encoding="utf-8"))
    asked = [(question, answer) for question, answer in found if "?" in question]
    assert len(asked) == 61
    assert all(q[0].isupper() and answer and "?" not in answer for q, answer in asked)


SHAPES = [
    "# {}", "## {} {}", "### {}", "{} {}", "**{}**", "{} {} {}.", "{} {}?", "Q: {} {}?", "A: {}.",
    "Q: {}? A: {}.", "**{} {}?** {}.", "**{}** - {} {}.", "- {} {}", "1. {}", "2. {}", "{}\t{}",
    "7.1a {} {}.", "7.1. {}", "TOLLS: {} {} {} {}.", "## Card clarifications", "{}: {} {}.",
    "{} " * 12, "# " + "{} " * 50, "", "", "===",
]  # fmt: skip


@settings(max_examples=200)
@given(st.lists(st.sampled_from(SHAPES), max_size=25))
def test_every_word_is_in_one_entry_or_counted(shapes):
    fresh = (f"Zz{n}x" for n in count())
    rows = [shape.format(*(next(fresh) for _ in range(shape.count("{}")))) for shape in shapes]
    text = "\n".join([*rows, "", "Q: Last?", "A: Done."])
    document = read_document(text, "g")
    texts = [subject.introduction or "" for subject in document.subjects]
    for r in document.rulings:
        is_numbered = r.title.startswith("7.1")
        texts += ["" if is_numbered else r.title, r.question or "", r.original.text]
    held = Counter(word for word in words(" ".join(texts)) if word.startswith("zz"))
    assert set(held.values()) <= {1}, text
    sections = words(" ".join(r.section for r in document.rulings))
    lost = {word for word in words(text) if word.startswith("zz")} - {*held, *sections}
    in_headings = sum(part.words for part in document.left_out if part.reason.startswith("head"))
    # Only a heading is ever left out, and never passed off as a label.
    assert len(lost) <= in_headings, text


def test_what_is_left_out_is_counted_and_explained():
    document = read_document(
        "# Lantern FAQ\n\n## Moves\n\nQ: Fly?\nA: No.\n\nQ: Hop?\nA: Yes.", "g"
    )
    assert [(part.words, part.sample) for part in document.left_out] == [
        (2, "Lantern FAQ"),
        (4, "q, a"),
    ]
