"""Writing house rules on a phone. Scripts are off, since none of it may need them."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def key(site):
    return site.wait_for(r"unlock\?key=(\S+)")[1]


@pytest.fixture
def phone(browser, site):
    """Not `open_page`, which takes a refusal's status for a fault."""
    size = {"width": 390, "height": 844}
    with browser.new_context(base_url=site.address, viewport=size, java_script_enabled=False) as it:
        it.set_default_timeout(10_000)
        yield it


def write(page, text):
    page.get_by_text("Add a house rule").click()
    page.get_by_label("How we play it").fill(text)


def press(page, name):
    page.get_by_role("button", name=name).click()


def remove(page):
    page.get_by_text("Edit our house rule").click()
    expect(page.get_by_role("button", name="Yes, remove it")).to_be_hidden()
    page.get_by_text("Remove…").click()
    press(page, "Yes, remove it")
    expect(page.get_by_text("The house rule is removed.")).to_be_visible()


def test_the_key_is_entered_beside_a_rule_on_a_pair_that_has_a_ruling(phone, key):
    page = phone.new_page()
    page.goto("/?q=Tremor vs Shadow")
    write(page, "It works on Sundays.")
    page.get_by_label("Table key").fill("wrong")
    press(page, "Save")
    expect(page.get_by_text("That is not the table key.")).to_be_visible()
    expect(page.get_by_label("How we play it")).to_have_value("It works on Sundays.")
    page.get_by_label("Table key").fill(key)
    press(page, "Save")
    expect(page.get_by_text("This browser can now write")).to_be_visible()
    expect(page.locator(".house").first).to_contain_text("It works on Sundays.")
    remove(page)


def test_the_key_on_the_join_page_returns_to_the_page_before(phone, site, key):
    page = phone.new_page()
    page.goto("/rulings/mana-s6")
    before = page.url
    page.get_by_role("link", name="Join", exact=True).click()
    for typed, said in (("wrong", "That is not the table key."), (key, "can now write")):
        page.get_by_label("Table key").fill(typed)
        press(page, "Unlock")
        expect(page.get_by_text(said)).to_be_visible()
    assert page.url == before


def test_a_conflict_between_two_repeats_of_a_ruling_ends(phone, key):
    first, second = phone.new_page(), phone.new_page()
    first.goto(f"/unlock?key={key}")
    for page, id_ in ((first, "combat-q22"), (second, "motivation-s4")):
        page.goto(f"/rulings/{id_}")
        write(page, f"Typed on {id_}.")
    press(first, "Save")
    expect(first.locator(".house")).to_contain_text("Typed on combat-q22.")
    press(second, "Save")
    expect(second.get_by_text("It now reads: “Typed on combat-q22.”")).to_be_visible()
    press(second, "Save")
    expect(second.locator(".house")).to_contain_text("Typed on motivation-s4.")
    remove(second)
