import re

from playwright.sync_api import expect


def outcome(page):
    return page.get_by_role("status")


def pick(within, label, typed, name):
    within.get_by_label(label).press_sequentially(typed)
    within.get_by_role("option", name=name).first.tap()


def test_a_simple_fight_takes_under_ten_taps_keys_included(open_page):
    page = open_page()
    page.goto("/fight")
    page.evaluate("""() => { window.taps = 0;
        for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => taps++); }""")
    page.get_by_label("Add an enemy").tap()
    page.keyboard.type("pr")
    page.get_by_role("option", name="Prowlers").tap()
    expect(page.locator(".needs")).to_be_in_viewport()
    expect(outcome(page)).to_contain_text("2 Wounds to hand")
    for label, digit in (("Block", "4"), ("Attack", "3")):
        page.get_by_role("textbox", name=label, exact=True).tap()
        page.keyboard.type(digit)
    expect(outcome(page)).to_contain_text(re.compile(r"Defeated: Prowlers\s+No Wounds\s+Fame \+2"))
    expect(outcome(page)).to_be_in_viewport()
    assert 0 < page.evaluate("taps") < 10


def test_an_update_keeps_the_focus_and_the_place_and_goes_into_the_address(open_page):
    page = open_page()
    page.goto("/fight?enemy0=prowlers")
    visits = page.evaluate("history.length")
    more = page.get_by_role("button", name="Attack: more", exact=True)
    more.scroll_into_view_if_needed()
    place = more.bounding_box()
    for count in (1, 2, 3):
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        expect(page).to_have_url(re.compile(f"with0={count}$"))
    expect(page).to_have_url(re.compile(r"\?enemy0=prowlers&attack0.targets=0&attack0.with0=3$"))
    expect(more).to_be_focused()
    assert abs(more.bounding_box()["y"] - place["y"]) < 2
    assert page.evaluate("history.length") == visits
    page.reload()
    expect(outcome(page)).to_contain_text("Defeated: Prowlers")


def test_completion_offers_only_enemies(open_page):
    page = open_page()
    page.goto("/fight")
    page.get_by_label("Add an enemy").fill("fire")
    expect(page.get_by_role("listbox").locator("small")).to_have_text(["enemy"] * 5)


def test_cards_and_units_by_name(open_page):
    page = open_page()
    page.goto("/fight?enemy0=prowlers")
    page.locator("#party summary").tap()
    pick(page, "Add a Unit", "peas", "Peasants")
    page.get_by_role("group", name="Who takes it").get_by_label("Peasants").tap()
    expect(outcome(page)).to_contain_text("Peasants: 1 Wound")
    pick(page.locator("#attack"), "Card, Skill, Unit", "rage", "Rage")
    expect(outcome(page)).to_contain_text("Attack 1 short")
    page.get_by_label("How Rage is played").select_option(index=1)
    expect(outcome(page)).to_contain_text("Defeated: Prowlers")


def test_it_works_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/fight")
    for name in ("diggers", "prowlers"):
        page.get_by_label("Add an enemy").fill(name)
        page.locator("#enemies").get_by_role("button", name="Add", exact=True).tap()
    page.locator("#block1").get_by_role("textbox", name="Block").fill("4")
    page.get_by_role("button", name="Remove Diggers").tap()
    page.get_by_role("textbox", name="Attack", exact=True).fill("3")
    page.get_by_role("button", name="Update").tap()
    expect(outcome(page)).to_contain_text(re.compile(r"Defeated: Prowlers\s+No Wounds"))


def test_an_old_outcome_gives_way_to_waiting_and_then_to_the_failure(browser, site):
    page, held = browser.new_page(), []
    page.goto(f"{site.address}fight?enemy0=prowlers")
    page.route("**/fight?*", lambda route: held.append(route))
    page.get_by_role("textbox", name="Block").fill("4")
    expect(page.locator(".tally")).to_be_hidden()
    expect(page.locator("#steps")).to_be_hidden()
    while not held:
        page.wait_for_timeout(50)
    held[0].abort()
    expect(outcome(page)).to_contain_text("cannot be reached")
    expect(page.locator("#steps")).to_be_hidden()
    page.unroute("**/fight?*")
    page.get_by_role("button", name="Update").click()
    expect(outcome(page)).to_contain_text("No Wounds")
    page.close()


def test_bad_input_keeps_the_form_and_names_the_field(open_page):
    page = open_page()
    page.goto("/fight?enemy0=diggers&enemy1=prowlers")
    field = page.locator("#block1").get_by_role("textbox", name="Block")
    field.fill("x")
    expect(outcome(page)).to_contain_text("Block 2, points 1, value: It must be a whole number.")
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_value("x")
    expect(field).to_be_focused()
