from playwright.sync_api import expect


def search(page, words, kind=""):
    page.get_by_role("searchbox").fill(words)
    page.get_by_label("Kind").select_option(kind)
    with page.expect_navigation():
        page.get_by_role("button", name="Search").click()


def test_from_an_empty_form_through_a_typo_and_back(open_page):
    page = open_page()
    page.goto("/search")
    expect(page.locator(".hit")).to_have_count(0)
    search(page, "the posion", "trait")
    expect(page.get_by_text("“posion” as “poison”")).to_be_visible()
    assert {word.lower()[:6] for word in page.locator("mark").all_inner_texts()} == {"poison"}
    search(page, "mana", "site")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("the posion")
    expect(page.get_by_label("Kind")).to_have_value("trait")
    search(page, '"posion"')
    page.get_by_role("link", name='Did you mean "poison"?').click()
    expect(page.locator("mark").first).to_contain_text("poison", ignore_case=True)


def test_every_list_pages_both_ways(open_page):
    page = open_page()
    for path in ("/search?q=mana&", "/rulings?", "/subjects?"):
        page.goto(f"{path}limit=5")
        page.get_by_role("link", name="Next", exact=True).click()
        expect(page.get_by_text("6–10 of").first).to_be_in_viewport()
        page.get_by_role("link", name="Previous", exact=True).first.click()
        expect(page.get_by_text("1–5 of").first).to_be_visible()
        expect(page.locator("[rel=prev]")).to_have_count(0)
