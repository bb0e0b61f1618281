from playwright.sync_api import expect


def test_the_empty_path_form_completes_labels_and_finds_a_short_path(open_page):
    page = open_page()
    page.goto("/path")
    for field, typed, label in (
        ("From", "volkare s2", "Volkare S2"),
        ("To", "volkare s2", "Volkare S22"),
    ):
        page.get_by_role("combobox", name=field).fill(typed)
        page.get_by_role("option", name=f"{label} ruling").click()
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Find").click()
    expect(page.locator(".path .badge")).to_have_text(["Shared subject"] * 2)
    expect(page.get_by_text("No chain of citations joins them")).to_be_visible()
    assert all(step.bounding_box()["width"] > 300 for step in page.locator(".path a").all())


def test_the_diagram_fits_a_phone_at_any_depth(open_page):
    page = open_page()
    page.goto("/rulings/combat-s23/chain?depth=6")
    diagram = page.locator(".diagram:visible")
    assert diagram.evaluate("e => e.scrollWidth <= e.clientWidth")
    assert diagram.locator("rect").first.bounding_box()["height"] > 40


def test_a_shelf_counts_what_the_page_lists_exceptions_included(open_page):
    page = open_page()
    for kind, slug in (("enemy", "shadow"), ("skill", "source-freeze")):
        page.goto(f"/subjects?kind={kind}&limit=200")
        link = page.locator(f'.shelf a[href="/subjects/{slug}"]')
        count = int(link.locator("small").inner_text().split()[0])
        link.click()
        expect(page.locator("main .card, main .hit")).to_have_count(count)
    expect(page.locator('.hit a[href="/rulings/skill-tokens-s4"]')).to_be_visible()
