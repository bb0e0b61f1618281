import pytest

from compendium.reading import read_document
from compendium.records import Citation
from mkrules.presenting.markdown import render_markdown


@pytest.fixture(scope="module")
def document(sample_file):
    return read_document(sample_file.read_text("utf-8"), "mage-knight")


@pytest.fixture(scope="module")
def rulings(document):
    return {ruling.id: ruling for ruling in document.rulings}


@pytest.fixture(scope="module")
def subjects(document):
    return {subject.slug: subject for subject in document.subjects}


def test_edition_is_the_date_on_the_title_page(document):
    assert document.source.edition == "2021-03-03"


@pytest.mark.parametrize(
    ("id_", "title", "start"),
    [
        ("overview-n1-2021", "Is this a real game?", "No. It exists"),
        ("easily-forgotten-rules-n2-2021", "Lighting", "Wicks:"),
        ("rule-summaries-n1-2021", "Crossing a Marsh", "- Light a lantern"),
        ("wading-s4", "Reeds", "Reeds hide whoever stands among them"),
        ("wading-o5", "Fog", "Nobody has settled"),
        ("wading-q6", "Order of Play", "Take these steps"),
        ("glow-bright-glow-s2", "Timing", "*Bright Glow* lasts"),
        ("ember-s1", "Heat", "An ember"),
    ],
)
def test_title_and_text(rulings, id_, title, start):
    assert rulings[id_].title == title
    assert rulings[id_].original.text.startswith(start)


def test_a_bare_line_of_body_text_is_no_heading(rulings, subjects):
    assert "Tall Boots Help" in rulings["wading-s1"].original.text
    assert "tall-boots-help" not in subjects


def test_question_and_answer_stand_apart(rulings):
    original = rulings["basic-rule-misunderstandings-n1-2021"].original
    assert (original.question, original.answer) == (
        "May I borrow a wick?",
        "No, wicks are personal.",
    )
    assert rulings["wading-o5"].original.answer is None


def test_new_marks(rulings):
    new = [id_ for id_, ruling in rulings.items() if ruling.original.new]
    assert new == ["wading-s3", "wading-s4", "ferrymen-q1"]


def test_asides_are_outermost_brackets_but_not_footnote_marks(rulings):
    assert rulings["wading-q2"].original.asides == ("A few groups say it floats [briefly].",)
    assert rulings["wading-s1"].original.asides == ()


def test_page_citations(rulings):
    assert rulings["wading-s1"].cites == (Citation("Lost Legion", 4), Citation("Walkthrough", 7))


def test_headings_give_kind_hero_and_subjects(rulings, subjects):
    assert (rulings["ember-s1"].section_kind, rulings["ember-s1"].hero) == ("skill", "Tovak")
    assert rulings["glow-bright-glow-s1"].subjects == ("glow", "bright-glow")
    assert subjects["spark"].see_also == ("ember-s1",)
    assert (subjects["ferrymen"].kind, subjects["ferrymen-enemy"].kind) == ("unit", "enemy")


@pytest.mark.parametrize(
    ("id_", "references"),
    [
        ("wading-s1", ("wading-q2",)),
        ("wading-q2", ("glow-s1", "glow-s2")),
        ("wading-s3", ("wading-s1", "wading-q2")),
        ("wading-s4", ("ember-s1",)),
        ("glow-bright-glow-s2", ("ember-s1",)),
        ("glow-s2", ("wading-s1",)),
    ],
)
def test_references_in_sentences(rulings, id_, references):
    assert rulings[id_].references == references


def test_list_items_resolve_by_number_alias_or_section(subjects):
    assert subjects["wading"].see_also == ("glow-s1", "ember-s1", "wading-s3")
    assert subjects["glow"].see_also == ("wading-q2",)
    assert subjects["glow"].see_sections == ("basic-rule-misunderstandings",)


def test_a_reference_under_an_unknown_name_stays_unresolved(sample_file):
    text = sample_file.read_text("utf-8").replace("Q2 just below", "Q2 under Swimming")
    rulings = {r.id: r for r in read_document(text, "mage-knight").rulings}
    assert [link.target for link in rulings["wading-s1"].original.links] == [None]


@pytest.mark.parametrize(
    ("id_", "html"),
    [
        ("wading-s3", "costs 2 × (1 + 2) = 6 coins, <s>paid twice</s>"),
        ("wading-s1", "<p><sup>†</sup> Stilts"),
        ("wading-q6", "<ul><li>a. Use a stick.</li></ul>"),
        ("easily-forgotten-rules-n2-2021", "<li>Trim them at dawn.<ul><li>Never at dusk."),
    ],
)
def test_rendering(rulings, id_, html):
    assert html in str(render_markdown(rulings[id_].original.text)).replace("\n", "")
