"""Every word of a file ends in exactly one entry, or is counted as left out under its reason.

Each word of content is made unique, so that it can be followed. None may pass for a label.
"""

import csv
import io
import json
import re
from collections import Counter
from itertools import count
from unittest.mock import patch

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium import reading
from compendium.files import accounting
from compendium.words import words
from tests.pdfs import printed
from tests.word_files import docx

PROSE = [
    "# {}", "## {} {}", "### {}", "{} {}", "**{}**", "{} {} {}.", "{} {}?", "Q: {} {}?", "A: {}.",
    "Q: {}? A: {}.", "**{} {}?** {}.", "**{}** - {} {}.", "- {} {}", "1. {}", "2. {}", "{}\t{}",
    "7.1a {} {}.", "7.1. {}", "TOLLS: {} {} {} {}.", "## Card clarifications", "{}: {} {}.",
    "{} " * 12, "# " + "{} " * 50, "", "", "===", "- {} {}?", "*{} {}?*", "Q: {}? {}.", "Q:",
    "Q: {}? A: {}. Q: {}? A: {}.", "{} {} {} {} {} {}\nand {}", "**{} {} {} {}.**", "#### Note",
    "| Question | Answer | Page |\n|-|-|-|\n| {}? | {}. | {} |", "{}.[^n]", "[^n]: {} {}",
]  # fmt: skip
HTML = [
    "<h1>{}</h1>", "<h2>{} {}?</h2>", "<p>{} {}.</p>", "<nav>{} <a href=/>{}</a></nav>",
    "<script>{}()</script>", "<!-- {} -->", "<footer>{}</footer>", "<main><p>{}.</p></main>",
    "<dl><dt>{}?<dd>{}.</dl>", "<details><summary>{}</summary>{}.</details>", "{} <br>",
    "<table><tr><td>{}<td>{}</table>", "<ol type=a><li>{}<li>{}</ol>", "<pre>{}\n{}</pre>",
    "<h3>{}?<i class=icon>{}</i></h3>", "<p>{} <a href='//host/{}'>{}</a></p>", "<title>{}</title>",
]  # fmt: skip
COMPENDIUM = [
    "{} {}", "S1:—*{}*—{} {}.", "Q2:—*{}*—{}?", "A2: {}.", "- {} {}.", " - {}.", "{} {} {}.", "12",
    "Cross References: {} S1.", "Spell Cards", "Easily Forgotten Rules", "Rule Summaries", "",
]  # fmt: skip
TYPESET = [
    "{}", "# S1:—{}—{} {}.1", "Q2:—{}—{}?", "A2: {}.", "p. 4 {}", "[PAGE 004]", "• {} {}", "o {}.",
    "Q2a:—{}—{}? A2a: {}.", "Cross References: {} S1.", "General Questions", "Endnotes",
]  # fmt: skip
FIELDS = ["question", "answer", "title", "text", "section", "dissent", "page"]
LAST = {"question": "Last?", "answer": "Done."}


def filled(shapes):
    fresh = (f"Zz{n}x" for n in count())
    return [shape.format(*(next(fresh) for _ in range(shape.count("{}")))) for shape in shapes]


def marks(texts):
    return Counter(re.findall(r"zz\d+x", " ".join(texts).lower()))


def check(content, data, game="g"):
    with (
        patch.object(accounting, "left_out", wraps=accounting.left_out) as of_the_document,
        patch.object(reading, "left_out", wraps=accounting.left_out) as of_the_file,
    ):
        file = reading.file_text(data, lambda *step: None)
        document = reading.read_document(file.text, game)
    parts = of_the_file.call_args.args[0] | of_the_document.call_args.args[0]
    told = {part.reason: part.words for part in (*file.left_out, *document.left_out)}
    assert told == {why: n for why, rest in parts.items() if (n := len(words(" ".join(rest))))}
    texts = [subject.introduction or "" for subject in document.subjects]
    headings = [subject.name for subject in document.subjects]
    for r in document.rulings:
        has_own_title = r.kind != "note" and not r.title.startswith("7.1")
        (texts if has_own_title else headings).append(r.title)
        texts += [r.original.text, r.dissent or "", "" if document.is_edition else r.question or ""]
        headings.append(r.section)
    named = (piece for why, rest in parts.items() if not why.startswith("labels") for piece in rest)
    held, set_aside = marks(dict.fromkeys(texts)), marks(named)
    assert set((held + set_aside).values()) <= {1}, content
    assert {*held, *set_aside, *marks(headings)} == set(marks(content)), content


def rows_of(shapes):
    return st.lists(st.sampled_from(shapes), max_size=25).map(filled)


@settings(max_examples=300)
@given(rows_of(PROSE))
def test_text_and_markdown(rows):
    check(rows, "\n".join(["", "Lantern", *rows, "", "Q: Last?", "A: Done."]).encode())


@settings(max_examples=20)
@given(rows_of(PROSE))
def test_pdf(rows):
    rows = [*(row for row in rows if "[^" not in row), "Q: Is this the last?", "A: It is done."]
    check(rows, printed("\n".join(rows)))


@settings(max_examples=150)
@given(rows_of(HTML))
def test_html(rows):
    check(rows, "\n".join(["<html>", *rows, "<main><h2>Last?</h2>Done.</main>"]).encode())


@given(st.lists(st.sampled_from(["Title", "Heading1", "Heading2", "x"]), max_size=12))
def test_docx(styles):
    header, comment, *rows = filled(["{} {}.", "{}", *["{} {}.", "{}?"] * 6][: len(styles) + 2])
    paragraphs = [*zip(styles, rows, strict=True), ("x", "Q: Last?"), ("x", "A: Done.")]
    check([header, comment, *rows], docx(*paragraphs, header1=header, comments=comment))


def as_csv(entries):
    output = io.StringIO()
    sheet = csv.DictWriter(output, FIELDS)
    sheet.writeheader()
    sheet.writerows([*entries, *[LAST] * len(entries), LAST])
    return output.getvalue()


@pytest.mark.parametrize(
    "write",
    [
        as_csv,
        lambda entries: json.dumps({"more": entries, "faq": [LAST]}),
        lambda entries: yaml.safe_dump({"more": entries, "rulings": [LAST], "format": 1}),
    ],
)
@given(st.lists(st.sets(st.sampled_from(FIELDS)), max_size=8))
def test_lists(write, keys):
    fresh = iter(filled(["{}\n{}é"] * 60))
    text = write([{key: next(fresh) for key in sorted(each)} for each in keys])
    check([text], text.encode())


@pytest.mark.parametrize(
    ("shapes", "first"), [(COMPENDIUM, "S1:—Wet."), (TYPESET, "# S1:—Wet—It is.")]
)
@settings(max_examples=25)
@given(st.data())
def test_the_compendium(shapes, first, data):
    rows = data.draw(rows_of(shapes))
    text = "\n".join(["A Title Page", "Clarifications by Mechanic", "Marsh", first, *rows])
    check(rows, text.encode(), "mage-knight")


def test_the_report_explains_and_gives_a_sample():
    text = "# Lantern FAQ\n\n## Moves\n\nQ: Fly?\nA: No.\n\nQ: Hop?\nA: Yes."
    parts = reading.read_document(text, "g").left_out
    assert [(part.words, part.sample) for part in parts] == [(2, "Lantern FAQ"), (4, "q, a")]
