import pytest

from compendium import limits, reading
from compendium.errors import InputError, TooLargeError
from compendium.reading import read_document, text_of
from tests.word_files import docx, zipped

FAQ = [("Can the Otter dive?", "No, never."), ("Can it wade?", "Yes.")]
(Q1, A1), (Q2, A2) = FAQ


def read(data):
    return read_document(text_of(data.encode() if isinstance(data, str) else data), "g")


def pairs(data):
    return [(r.question or r.title, r.original.text) for r in read(data).rulings]


SAVED = {
    "page": "<!DOCTYPE html><title>x</title><script>go()</script><nav>Home</nav><h1>Weir</h1>"
    f"<h2>{Q1}</h2><p>No,\n  never.<h2><a href='#w'>{Q2}</a></h2><p>{A2}",
    "definitions": f"<dl><dt>{Q1}<dd>{A1}<dt>{Q2}<dd>{A2}</dl>",
    "folds": "".join(f"<details><summary>{q}</summary>{a}</details>" for q, a in FAQ),
    "layout table": f"<html><table><tr><td><h2>{Q1}</h2>{A1}<h2>{Q2}</h2>{A2}</table>",
    "labels": f"<p><b>Q:</b> {Q1}<br><b>A:</b>&nbsp;{A1}<p><b>Q: {Q2}</b><p>A: {A2}",
    "preformatted": f"<html><pre>\nQ: {Q1}\nA: {A1}\n\nQ: {Q2}\nA: {A2}\n</pre>",
    "docx": docx(("Title", "Weir"), ("Heading2", Q1), ("x", A1), ("Heading2", Q2), ("x", A2)),
    "csv": f'question,answer\n{Q1},"{A1}"\n{Q2},{A2}\n',
    "Excel": f"\ufeffsep=;\r\nWeir;\r\n;\r\nAnswer;Question\r\n{A1};{Q1}\r\n{A2};{Q2}\r\n;",
    "tabs": f"Q\tA\n{Q1}\t{A1}\n{Q2}\t{A2}".encode("utf-16"),
    "two lists": f'{{"a1":[{{"q":"{Q1}","a":"{A1}"}}],\t"b":{{"c":[{{"q":"{Q2}","a":"{A2}"}}]}}}}',
    "a faulty list": f'x: [{{q: "{Q1}", a: "{A1}"}}]\ny: [{{q: "{Q2}", a: {A2}}}, {{text: z}}]',
    "yaml in brackets": f'[{{q: "{Q1}", a: "{A1}"}}, {{q: "{Q2}", a: {A2}}},]',
    "accordion": "<html>"
    + "".join(f"<button>{q}<i class=icon>add</i></button><div hidden>{a}</div>" for q, a in FAQ),
    "wiki": "<html>"
    + "".join(f"<h2>{q}<span class=mw-editsection>[edit]</span></h2>{a}" for q, a in FAQ),
    "framed": f"<html><header>Shop</header><main><h2>{Q1}</h2>{A1}<h2>{Q2}</h2>{A2}</main><p>Legal",
    "table": "<table><tr><th>Question<th>Answer" + "".join(f"<tr><td>{q}<td>{a}" for q, a in FAQ),
    "labels in cells": "<table>" + "".join(f"<tr><td>Q:<td>{q}<tr><td>A:<td>{a}" for q, a in FAQ),
    "bold in pieces": f"<p><b>Can the </b><b><i>Otter</i></b><b> dive?</b> {A1}<p><b>{Q2}</b> {A2}",
    "numbered list": "<ol>" + "".join(f"<li><b>{q}</b><p>{a}" for q, a in FAQ),
    "csv with no header": f'{Q1},"{A1}"\n{Q2},{A2}\n',
    "csv in German": f"Frage;Antwort\n{Q1};{A1}\n{Q2};{A2}\n",
    "csv of rulings": f'Questions,Official Ruling\n{Q1},"{A1}"\n{Q2},{A2}\n',
    "json lines": "".join(f'{{"q": "{q}", "a": "{a}"}}\n' for q, a in FAQ),
    "questions as keys": f"{Q1}: {A1}\n{Q2}: {A2}\n",
    "entries by key": f"faq:\n one:\n  q: {Q1}\n  a: {A1}\n two:\n  q: {Q2}\n  a: {A2}",
    "text like a signature": f"BM rules\n\nQ: {Q1}\nA: {A1}\n\nQ: {Q2}\nA: {A2}",
}


@pytest.mark.parametrize("form", SAVED)
def test_every_form_gives_the_same_entries(form):
    assert pairs(SAVED[form]) == FAQ


def test_a_rulebook_that_opens_with_a_table_is_no_sheet():
    assert pairs(f"Title\tText\nOtter\tWades\n\nQ: {Q1}\nA: {A1}\n\nQ: {Q2}\nA: {A2}")[-2:] == FAQ


def test_a_sheets_answer_is_never_guessed_among_several_columns():
    assert pairs("Rules question,Official,Our ruling\nWet?,No,Yes.") == [
        ("Wet?", "Yes.\n\nOfficial: No")
    ]
    with pytest.raises(InputError, match="needs the columns"):
        read("Wet?,no,yes\nDry?,yes,no")


def test_nested_entries_stand_under_the_name_of_what_holds_them():
    text = "".join(
        f"- name: {name}\n  text: A bird.\n  faq: [{{q: 'Can it fly?', a: {answer}}}]\n"
        for name, answer in (("Heron", "Never"), ("Owl", "Always"))
    )
    asked = [(r.section, r.body) for r in read(text).rulings if r.question]
    assert asked == [("Heron", "Never"), ("Owl", "Always")]


@pytest.mark.parametrize(
    ("tags", "text"),
    [
        ("2<sup>3</sup> or <strike>9</strike>", "2³ or ~~9~~"),
        ("Pay 3 <img src=c> and 1 <img alt=oil>.", "Pay 3 [picture] and 1 [oil]."),
        ("Pay 2 <i title=oil></i> or <svg><title>wax</title></svg>.", "Pay 2 [oil] or [wax]."),
        ("<ol type=a><li>Move<li>Draw</ol>", "- a) Move\n- b) Draw"),
        ("No.<sup><a href=#n>1</a></sup>", "No. [Save at night.]"),
        (
            "<table><tr><th>A<th>B<tr><td rowspan=2>5<td>9<tr><td>7</table>",
            "| A | B |\n| --- | --- |\n| 5 | 9 |\n| 5 | 7 |",
        ),
    ],
)
def test_an_answer_in_html_keeps_its_meaning(tags, text):
    page = f"<h2>{Q1}</h2>{tags}<h2>{Q2}</h2>{A2}<ol><li id=n>Save at night.</ol>"
    assert pairs(page)[0] == (Q1, text)


def test_html_in_markdown_gives_text():
    text = (
        '<p align="center"></p>\n\n## <a name="s" class="n">1.0</a> Setup\n\n'
        "Deal &amp; cut.<br>Name <player> or `<b>`.\n\n![rule](d.png)\n\n"
        "## Play\n\n<details><summary>Hint</summary>Take turns.</details>"
    )
    found = dict(pairs(text))
    assert found["Setup"] == "Deal & cut.\n\nName <player> or `<b>`."
    assert found["Play"] == "Hint\n\nTake turns."


@pytest.mark.parametrize(
    "typed", ["10:30", "010", "1.50", "false", "0x1F", "1_000", "=", "~", "null", "Card #3."]
)
def test_yaml_scalars_stay_as_typed(typed):
    assert pairs(f"- q: When?\n  a: {typed}") == [("When?", typed)]


@pytest.mark.parametrize("typed", ["1.50", "1e3", "true", "9" * 5000])
def test_json_scalars_stay_as_typed(typed):
    assert pairs(f'[{{"q": "When?", "a": {typed}}}]') == [("When?", typed)]


REFUSED = {
    "XLSX.*as CSV": zipped({"xl/workbook.xml": ""}),
    "ZIP.*Unpack": zipped({"faq.txt": "x"}),
    "RTF.*as DOCX": rb"{\rtf1\ansi Wade}",
    "DOC .*as DOCX": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(512, b"\0") + b"\xec\xa5\xc1\0\0",
    "PNG.*OCR": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "cut short": SAVED["docx"][:90],
    "DOCX file is damaged": zipped({"word/document.xml": "<a"}),
    "unpack to": zipped({"word/document.xml": " " * (limits.DOCX_XML_MEGABYTES * 2**20 + 1)}),
    "nested 200 deep": "<div>" * 2000 + "x",
    "JSON can be nested": '{"a":' * 5000,
    "JSON, line 2": '[{"q": "x",\n"a" "y"}]',
    "given twice": '[{"q": "x", "a": "y", "a": "z"}]',
    "line 2: there are more cells": f"q,a\n{Q1},{A1}",
    "line 3.*quotes": f'q,a\n{Q2},{A2}\n{Q1},"{A1}\n',
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_the_cause(message):
    with pytest.raises(InputError, match=message):
        read(REFUSED[message])


@pytest.mark.parametrize(
    "entry",
    [
        "Q: Wet?\nA: Yes.\n",
        "## Wet\n\nYes.\n",
        "- q: Wet?\n  a: x\n",
        "Wet?\nYes.\n",
        "7.1a Wade.\n",
    ],
)
def test_too_many_entries_are_refused_before_any_reader_runs(entry, monkeypatch):
    monkeypatch.delattr(reading, "_listing")
    with pytest.raises(TooLargeError, match="entries"):
        read(entry * (limits.FILE_ENTRIES + 1))


@pytest.mark.parametrize("saved", ["page", "docx"])
def test_too_many_entries_are_refused_before_a_file_is_converted(saved, monkeypatch):
    monkeypatch.delattr("bs4.BeautifulSoup")
    monkeypatch.delattr("mammoth.convert_to_html")
    rows = [("x", "Wet?"), ("x", "Yes.")] * (limits.FILE_ENTRIES + 1)
    with pytest.raises(TooLargeError, match="entries"):
        read(docx(*rows) if saved == "docx" else "".join(f"<p>{text}</p>" for _, text in rows))
