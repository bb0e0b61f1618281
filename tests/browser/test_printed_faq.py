import pytest

from compendium.reading import read_document, text_of


@pytest.mark.parametrize("count", [3, 48])
def test_a_page_of_short_rows_that_the_browser_prints_keeps_its_pairs(browser, tmp_path, count):
    answers = ("No.", "Yes, but only once in each round.")
    pairs = [(f"Can the Heron fly to tower {n}?", answers[n % 2]) for n in range(count)]
    file = tmp_path / "faq.html"
    file.write_text("<title>Lantern FAQ</title>" + "".join(f"<h3>{q}</h3><p>{a}" for q, a in pairs))
    with browser.new_page() as page:
        page.goto(file.as_uri())
        margin = dict.fromkeys(("top", "bottom", "left", "right"), "1.5cm")
        printed = page.pdf(display_header_footer=True, margin=margin)
    rulings = read_document(text_of(printed), "lantern").rulings
    assert [(ruling.question, ruling.body) for ruling in rulings] == pairs
