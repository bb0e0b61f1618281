from playwright.sync_api import expect


def field(page):
    return page.get_by_role("combobox", name="Your question")


def test_a_tap_on_a_completed_question_gives_its_verdict(open_page):
    page = open_page()
    page.goto("/")
    field(page).press_sequentially("can damage be assigned to a spe")
    page.get_by_role("option", name="Can damage be assigned to a spent Unit?").tap()
    expect(page.locator(".verdict")).to_have_text("Yes")


def test_three_closest_rulings_fit_the_first_screen_without_a_verdict(open_page):
    page = open_page()
    question = "is it wise to keep wounds around for my units late in the game"
    page.goto(f"/?q={question}")
    expect(page.get_by_role("heading", name="Closest rulings")).to_be_visible()
    expect(page.locator(".asked")).to_contain_text(question)
    expect(page.locator(".verdict")).to_have_count(0)
    third = page.locator(".closest .hit").nth(2).bounding_box()
    assert (
        third["y"] + third["height"]
        <= page.get_by_role("navigation", name="Main").bounding_box()["y"]
    )


def test_an_old_answer_gives_way_to_waiting_and_then_to_the_failure(browser, site):
    page, held = browser.new_page(), []
    page.goto(f"{site.address}?q=tremor")
    page.route("**/?q=*", lambda route: held.append(route))
    field(page).fill("hydra")
    expect(page.get_by_role("status")).to_have_text("Looking it up…")
    expect(page.locator(".card")).to_have_count(0)
    while not held:
        page.wait_for_timeout(50)
    held[0].abort()
    expect(page.get_by_role("status")).to_contain_text("cannot be reached")
    page.close()


def test_the_other_meaning_keeps_the_rest_of_the_question(open_page):
    page = open_page()
    page.goto("/?q=can the sorcerors be hurt by poison")
    page.locator(".reading").get_by_role("link", name="Did you mean").click()
    assert field(page).input_value().startswith("can the Sorcerers (")
    assert field(page).input_value().endswith(") be hurt by poison")
    page.goto("/interactions?a=banner of fear&b=sorcerers")
    expect(page.locator(".reading")).to_contain_text(
        "Sorcerers (enemy). Did you mean Sorcerers the unit?"
    )


def test_the_home_page_offers_the_guides(open_page):
    page = open_page()
    page.goto("/")
    page.get_by_role("link", name="Combat", exact=True).click()
    assert page.locator(".guide > li").count() >= 4
