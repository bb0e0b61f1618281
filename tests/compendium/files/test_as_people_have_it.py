import io
import re
import textwrap

import pytest
from reportlab.pdfgen.canvas import Canvas

from compendium.errors import InputError
from compendium.reading import read_document, text_of
from compendium.words import slugify
from tests.pdfs import printed


def wrapped(text, **options):
    return "\n".join(textwrap.fill(line, 80, **options) for line in text.split("\n"))


def folded(text):
    lines = (line[n : n + 80] for line in text.split("\n") for n in range(0, len(line) or 1, 80))
    return "\n".join(lines)


def pasted(text):
    return wrapped(text.replace("*", "")).replace("\n\n", "\n")


WAYS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252", errors="replace"),
    "wrapped": lambda text: wrapped(text).encode(),
    "wrapped at spaces": lambda t: wrapped(
        t, break_on_hyphens=False, break_long_words=False
    ).encode(),
    "folded in mid-word": lambda text: folded(text).encode(),
    "no asterisks": lambda text: text.replace("*", "").encode(),
    "straight quotes": lambda text: text.replace("“", '"').replace("”", '"').encode(),
    "curly apostrophes": lambda text: text.replace("'", "’").encode(),
    "double hyphens": lambda text: text.replace("—", "--").encode(),
    "pasted": lambda text: pasted(text).encode(),
    "all at once": lambda text: wrapped(text.replace("*", "").replace("—", "--")).encode("utf-16"),
    "PDF": printed,
}


def read(data):
    return read_document(text_of(data), "mage-knight")


def numbered(document):
    return {
        r.id: (
            slugify(r.label),
            slugify(r.title),
            r.references,
            bool(r.original.answer),
            r.original.reworded,
        )
        for r in document.rulings
        if r.kind != "note"
    }


@pytest.fixture(scope="module")
def clean(compendium_file):
    return read(compendium_file.read_bytes())


@pytest.mark.parametrize("way", WAYS)
def test_the_same_entries_come_from_every_form(clean, compendium_file, way):
    document = read(WAYS[way](compendium_file.read_text("utf-8")))
    assert len(numbered(document)) == 805
    assert numbered(document) == numbered(clean)
    assert {r.id for r in document.rulings if not r.is_overview} == {
        r.id for r in clean.rulings if not r.is_overview
    }
    assert [s.see_also for s in document.subjects] == [s.see_also for s in clean.subjects]
    assert document.missing is None


def test_a_pdf_keeps_its_italics_and_reports_progress(sample_file):
    pages = []
    text = text_of(printed(sample_file.read_text("utf-8")), lambda *step: pages.append(step))
    assert "With *Ember* it lights two spaces." in text
    assert pages == [(1, 2), (2, 2)]


def test_pdfs_that_cannot_be_read_name_the_cause():
    scan = io.BytesIO()
    canvas = Canvas(scan)
    canvas.rect(10, 10, 300, 300, fill=1)
    canvas.save()
    cases = {
        "no text layer": scan.getvalue(),
        "encrypted": printed("A secret rulebook", encrypt="password"),
        "damaged": printed("A rulebook")[:300],
    }
    for cause, data in cases.items():
        with pytest.raises(InputError, match=cause):
            text_of(data)


@pytest.mark.parametrize(
    ("share", "lacks"), [(0.14, "Spell Cards"), (0.7, "Skill Tokens"), (0.99, "rest of the index")]
)
def test_a_truncated_file_says_what_is_missing(compendium_file, share, lacks):
    data = compendium_file.read_bytes()
    assert lacks in read(data[: int(len(data) * share)]).missing


def folded_at_spaces(text):
    """As `fold -s -w 72` does: a row keeps its closing space, and a long address is cut."""
    return re.sub(r"(?m)(.{1,72}$)|(.{0,71} |.{72})", lambda row: row[1] or f"{row[2]}\n", text)


def unindented(text):
    return "\n".join(line.lstrip() for line in text.split("\n"))


@pytest.mark.parametrize("way", [folded_at_spaces, unindented])
def test_the_notes_stay_whole_and_keep_their_numbers(clean, compendium_file, way):
    def notes(document):
        return [(r.id, r.label, r.original.reworded) for r in document.rulings if r.kind == "note"]

    assert notes(read(way(compendium_file.read_text("utf-8")).encode())) == notes(clean)


def test_a_reference_is_followed_out_of_italics(clean, compendium_file):
    text = re.sub(r" for \*([A-Z][\w ]+)\*", r" for* \1*", compendium_file.read_text("utf-8"))
    assert " for* " in text
    assert numbered(read(text.encode())) == numbered(clean)
