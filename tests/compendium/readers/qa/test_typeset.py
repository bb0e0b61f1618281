import io
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from compendium.reading import read_document, text_of

TEXT = (Path(__file__).parents[3] / "fixtures" / "typeset-compendium.txt").read_text("utf-8")


def printed(text):
    """Row for row, with each endnote number raised and small."""
    output = io.BytesIO()
    canvas = Canvas(output)
    for page in text.split("[PAGE ")[1:]:
        for place, row in enumerate(page.strip().split("\n")[1:]):
            words = row.rstrip("0123456789") if row[-3:].rstrip("0123456789")[-1:] == "." else row
            line = canvas.beginText(30, 800 - 13 * place)
            line.setFont("Times-Roman", 10)
            line.textOut(words)
            line.setFont("Times-Roman", 7)
            line.setRise(3)
            line.textOut(row[len(words) :])
            line.setRise(0)
            canvas.drawText(line)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


@pytest.fixture(scope="module", params=["text", "crlf", "pdf"])
def entries(request):
    data = {"text": TEXT.encode(), "crlf": TEXT.replace("\n", "\r\n").encode()}.get(request.param)
    document = read_document(text_of(data or printed(TEXT)), "mage-knight")
    return {ruling.id: ruling for ruling in document.rulings if not ruling.is_overview}


def test_each_entry_is_under_its_section_with_our_id(entries):
    assert list(entries) == [
        *("setup-s1", "setup-q2", "mana-q1", "mana-q2", "mana-s3", "combat-q1", "combat-q2"),
        *("veil-of-mists-s1", "heroes-s1", "heroes-s3"),
    ]


@pytest.mark.parametrize(
    ("id_", "ending"),
    [
        (
            "setup-s1",
            "invented scenarios alike it is dealt no lantern, no wick and no oil, and it "
            "is never counted among the walking tiles.",
        ),
        (
            "setup-q2",
            "stands for Block 3. Nobody has ever asked for more than that. See Mana S3 "
            "and Combat S1, Q2.",
        ),
        ("mana-q1", "is left face-up, and which costs one step."),
        ("mana-q2", "A2a: No.\n\n(b) Dry Wicks—Does a dry one? A2b: Yes."),
        ("mana-s3", "keeps a hand cupped around it. Two things put it out:\n- Rain.\n- A sneeze."),
        ("combat-q1", "the invented Lost Legion p. 5 shows."),
        ("veil-of-mists-s1", "weighs 1.5 times as much as a dry one."),
    ],
)
def test_no_header_endnote_or_hyphen_is_left_in_the_text(entries, id_, ending):
    assert entries[id_].original.text.endswith(ending)


def test_terse_references_and_the_new_mark_are_read(entries):
    assert entries["setup-q2"].references == ("mana-s3", "combat-q1", "combat-q2")
    assert [id_ for id_, ruling in entries.items() if ruling.original.new] == ["setup-q2"]
