"""Rulebooks and FAQs of other games, as people lay them out."""

import textwrap

import pytest

from compendium.reading import read_document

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
        "- Can it fly? Or hop?\n  - No.\n- Can it swim?\n  - Yes.",
        "• Can it fly? Or hop?\nNo.\n\n• Can it swim?\nYes.",
        "1.1 Can it fly? Or hop?\n-> No.\n\n1.2 Can it swim?\n-> Yes.",
        "*Can it fly? Or hop?*\n\nNo.\n\n> Can it swim?\n\nYes.",
        "1. **Can it fly?\nOr hop?**\n   No.\n2. __Can it swim__? Yes.",
        "***Can it fly? Or hop?*** No.\n\n**Can *it* swim?** Yes.",
        "Q) Can it fly? Or hop?\nA) No.\n\n2. Q - Can it swim?\nA - Yes.",
        "Q1.1:Can it fly? Or hop?\nA1.1:No.\n\nQuestion:\nCan it swim?\nAnswer:\nYes.",
        "> **Q:** Can it fly? Or hop?\n>\n> **A:** No.\n\nQ:\tCan it swim?\nA:\tYes.",
        "Q: Can it fly? Or hop? A: No. Q: Can it swim? A: Yes.",
        "Q: Can it fly? Or hop? No.\nQ: Can it swim? Yes.",
        "Q: Can it fly? Or hop?\nA: No.\n4\n[PAGE 5]\nQ: Can it swim?\nA: Yes.",
        "== Can it fly? Or hop? ==\nNo.\n\n## Can it swim? {#swim}\nYes.",
        "| Question | Answer |\n|-|-|\n| Can it fly? Or hop? | No. |\n| Can it swim? | Yes. |",
        "# FAQ & Errata\n\n**Q:** Can it fly? Or hop?\n\n**A:** No.\n\nQ: Can it swim?\nA: Yes.",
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


@pytest.mark.parametrize(
    "asked",
    [
        "May I play the card that is called the\nHeron by night?",
        "Can it swim?\nAnd if it can, may it carry a lantern\ntoo?",
        "I am lost.\nIt is dark.\nCan I move?",
    ],
)
def test_a_bare_question_starts_where_its_paragraph_does(asked):
    found = entries(f"Can it fly?\nNo.\n\n{asked}\nYes.")
    assert found == [("Can it fly?", "No."), (asked.replace("\n", " "), "Yes.")]


def test_a_heading_that_asks_may_head_sections():
    text = "# How do I win?\n\n## Short\n\nReach the mill.\n\n## Long\n\nCome back."
    assert [r.section for r in read_document(text, "g").rulings] == ["How do I win?"] * 2


def test_rules_need_no_full_stop_and_an_aside_renames_none():
    text = (
        "6.0 MOVING\n\n6.1 Stop when:\n\n6.1.1 You sink; or\n\nDESIGN NOTE\nWe like mud.\n\n"
        "**6.2 Bridges.** They are free (see 6.1)"
    )
    assert entries(text) == [
        ("6.1 Moving", "Stop when:"),
        ("6.1.1 Moving", "You sink; or"),
        ("Design Note", "We like mud."),
        ("6.2 Bridges", "**Bridges.** They are free (see 6.1)"),
    ]


@pytest.mark.parametrize(
    "rows", ["- 1.5 VP by day.\n- 0.5 VP at night.", "1.1 Go . . . . 2\n\n1.2 Rest . . . . 3"]
)
def test_amounts_and_contents_are_no_rules(rows):
    assert entries(f"[[Games]]\n\n# Scores\n\n{rows}\n\n# End\n\nStop.")[1] == ("Scores", rows)


def test_an_answer_may_ask_back():
    text = "1. Can I buy?\nYes. Why not?\n\n2. Can I lend?\nNever"
    assert entries(text) == [("Can I buy?", "Yes. Why not?"), ("Can I lend?", "Never")]


@pytest.mark.parametrize(
    ("asked", "answer", "text"),
    [
        ("### {}", "**No**\n\nIt wades.", "**No**\n\nIt wades."),
        ("### {}", "No.\n\n#### Exception\n\nAt night.", "No.\n\n**Exception**\n\nAt night."),
        ("**{}**", "No.\n\n**Example:**\n\nIt stops.", "No.\n\n**Example:**\n\nIt stops."),
        ("Q: {}", "A: It reads:\nLow Tide\nWade on.", "It reads:\n\nLow Tide\n\nWade on."),
        ("Q: {}", "A. By oil\nB. By coin", "A. By oil\n\nB. By coin"),
        ("Q: {}", "A: Twice.\nLIT: You may move on.", "Twice.\n\nLIT: You may move on."),
        ("### {}", "It varies.\n\n**Lit**: always.", "It varies.\n\n**Lit**: always."),
        ("**{}**", "As follows.\n\n**Lit** - always.", "As follows.\n\n**Lit** - always."),
        ("{}", "No.\n\nThe second printing says so.", "No.\n\nThe second printing says so."),
        ("Q: {}", "A: No.[^1]", "No. [Save at night.]"),
    ],
)
def test_an_answer_stays_whole(asked, answer, text):
    ask = asked.format
    file = f"## Birds\n\n{ask('Can it fly?')}\n{answer}\n\n{ask('Can it hop?')}\nYes.\n\n"
    assert entries(file + "[^1]: Save at night.")[0] == ("Can it fly?", text)


def test_a_list_of_contents_doubles_no_question():
    text = "1. Can it fly?\n\n2. Can it hop?\n\n1. Can it fly?\nNo.\n\n2. Can it hop?\nYes."
    assert [pair for pair in entries(text) if "?" in pair[0]] == [
        ("Can it fly?", "No."),
        ("Can it hop?", "Yes."),
    ]


def test_a_question_with_no_answer_is_open():
    first, second = read_document("Q: Can it fly?\nA:\n\nQ: Can it hop?\nA: Yes.", "g").rulings
    assert (first.kind, first.standing, first.body, second.body) == ("open", "open", "", "Yes.")


def test_a_rulebooks_title_is_in_no_section():
    text = "# Lantern Walk\n\n# Setup\n\nDeal.\n\n# End\n\nCount."
    assert entries(text) == [("Setup", "Deal."), ("End", "Count.")]


def test_narrow_rows_are_joined():
    text = "SETUP\nEach walker takes one lantern\nand lights it.\n\nEND\nCount coins."
    assert entries(text)[0] == ("Setup", "Each walker takes one lantern and lights it.")


def test_rules_in_brackets_and_numbered_headings_are_linked():
    text = "[1.0] MOVES\n\n[1.1] Walk (2.1).\n\n[1.2] Water\nWade.\n\n[2.1] Burn oil. See rule 1.2."
    found = {r.id[9:]: (r.body, r.references) for r in read_document(text, "g").rulings}
    assert found == {
        "1-1": ("Walk (2.1).", ("document-2-1",)),
        "water": ("Wade.", ()),
        "2-1": ("Burn oil. See rule 1.2.", ("document-water",)),
    }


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


def test_a_line_that_may_have_been_an_entry_leads_to_its_holder_unless_it_repeats():
    text = "Q: Rest?\nA: Twice.\nDawn: at once.\nCost: none.\n\nQ: Trade?\nA: Yes.\nCost: oil."
    former = read_document(text, "g").former_ids
    assert former["document-dawn"] == "document-rest" and "document-cost" not in former
