import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from compendium.files.pdf import read_pdf
from compendium.reading import read_document, text_of
from kb.importing import Upload, import_file

FULL = "Each rower takes one oar and lays it on the first plank of the raft, and"
LAST = "then the rower to the left pushes the raft two spaces down the stream."


def printed(pages, header=""):
    """A page is a list of columns, and a column a list of rows. A space indents a row."""
    output = io.BytesIO()
    canvas = Canvas(output)
    for number, columns in enumerate(pages, 1):
        canvas.setFont("Times-Roman", 8)
        if header:
            canvas.drawString(30, 820, header)
            canvas.drawString(280, 20, f"Page {number}")
        for side, rows in enumerate(columns):
            for place, row in enumerate(rows):
                left = 30 + 280 * side + 12 * row.startswith(" ")
                canvas.drawString(left, 790 - 10 * place, row.strip())
        canvas.showPage()
    canvas.save()
    return output.getvalue()


@pytest.mark.parametrize("answer", ["Yes.", "No", "4."])
def test_short_answers_stay_and_what_is_dropped_is_told(answer):
    rows = [row for n in range(12) for row in (f"Q: May raft {n} turn?", answer, "")]
    read = read_pdf(printed([[rows]] * 7, header="Raft FAQ"), lambda *step: None)
    assert read.text.split("\n").count(answer) == 84
    assert sorted(read.furniture) == [*(f"Page {n}" for n in range(1, 8)), *["Raft FAQ"] * 7]
    assert "Raft FAQ" not in read.text


def test_rules_that_differ_only_in_a_number_stay():
    pages = [
        [["", "", f"The {bird} lands.", f"It costs {n} oil."]] for n, bird in enumerate("abcd")
    ]
    assert text_of(printed(pages)).count("It costs") == 4


def test_a_rule_that_ends_each_short_page_stays():
    pages = [[[f"The {bird} lands.", FULL, LAST, "", "Victory: reach the mill"]] for bird in "abcd"]
    assert text_of(printed(pages)).count("Victory") == 4


@pytest.mark.parametrize("drawn", [0, 90, 180, 270])
@pytest.mark.parametrize("shown", [0, 90])
def test_a_turned_page_is_read_upright(drawn, shown):
    rows = ["Q: Can the Heron swim?", "A: Yes, by day.", "Q: Can the Otter fly?", "A: No, never."]
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=(600, 600))
    canvas.setPageRotation(shown)
    canvas.translate(300, 300)
    canvas.rotate(drawn)
    for place, row in enumerate(rows):
        canvas.drawString(-100, 100 - 14 * place, row)
    canvas.save()
    assert list(filter(None, text_of(output.getvalue()).split("\n"))) == rows


def test_two_pages_lose_their_running_head():
    pages = [[[f"Q: May the {boat} turn?", "A: It may."]] for boat in ("ark", "punt")]
    assert "Raft FAQ" not in text_of(printed(pages, header="Raft FAQ"))


def test_a_row_that_repeats_in_the_middle_of_each_page_stays():
    pages = [[[f"The {bird} lands.", "Example", f"The {bird} leaves."]] for bird in "abcde"]
    assert text_of(printed(pages)).count("Example") == 5


@pytest.mark.parametrize("is_one_page", [True, False])
def test_a_heading_atop_a_column_or_a_page_opens_a_section(is_one_page):
    body = [FULL, FULL, LAST]
    one, other = ["SETUP", *body, "", "RAPIDS", *body], ["LOCKS", *body, "", "SCORING", *body]
    text = text_of(printed([[one, other]] if is_one_page else [[one], [other]]))
    titles = [ruling.title for ruling in read_document(text, "rafts").rulings]
    assert titles == ["Setup", "Rapids", "Locks", "Scoring"]


def test_a_sentence_runs_on_into_the_next_column():
    assert text_of(printed([[[FULL, FULL], [LAST]]])).split("\n") == [FULL, FULL, LAST]


def test_a_row_that_stops_early_ends_its_paragraph():
    early = "then the rower to the left pushes the raft one space on."
    assert f"{early}\n\nIs a raft" in text_of(printed([[[FULL, early, "Is a raft a boat?"]]]))


def test_bullets_are_nested_within_their_own_column():
    column = ["- Take an oar.", " - Or a pole.", "- Push off."]
    assert text_of(printed([[column, column]])).split("\n") == column * 2


def test_bare_questions_stay_apart_across_rows_and_pages():
    asked = ["May a rower who holds no oar and stands on the last plank of the raft still", "push?"]
    rows = [
        *asked,
        FULL,
        LAST,
        "",
        "Is a raft a boat?",
        "No.",
        "",
        "Does a pole float?",
        FULL,
        LAST,
    ]
    other = [row.replace("raft", "punt").replace("pole", "plank") for row in rows]
    rulings = read_document(text_of(printed([[rows], [other]])), "rafts").rulings
    assert [ruling.original.question for ruling in rulings] == [
        *(" ".join(asked), "Is a raft a boat?", "Does a pole float?"),
        *(" ".join(other[:2]), "Is a punt a boat?", "Does a plank float?"),
    ]


def test_the_report_names_the_page_furniture(library):
    pages = [
        [[f"Q: May the {boat} turn?", f"A: The {boat} may."]] for boat in ("ark", "punt", "tub")
    ]
    upload = Upload(data=printed(pages, header="Raft FAQ"), file_name="faq.pdf", game="rafts")
    told = "Left out: 12 words of page headers, footers and numbers, such as “Raft FAQ, Page 1"
    assert any(line.startswith(told) for line in import_file(library, upload))
