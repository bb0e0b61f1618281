import re

from playwright.sync_api import expect


def test_ask_as_you_type_and_go_back(page):
    page.goto("/")
    box = page.get_by_label("Your question")
    box.press_sequentially("tremor + shadow")
    expect(page.locator(".via")).to_contain_text("Shadow has Arcane Immunity → Earthquake S6")
    expect(page).to_have_url(re.compile(r"q=tremor\+%2B\+shadow"))
    box.press("Enter")
    expect(box).not_to_be_focused()
    box.fill("frost bridge + flight")
    expect(page.get_by_role("heading", name="No ruling on this")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)
    page.go_back()
    expect(box).to_have_value("tremor + shadow")
    expect(page.locator(".via")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Settle it at the table")).to_be_visible()


def test_complete_names_by_pointer_and_by_keyboard(page):
    page.goto("/")
    page.get_by_label("A card, unit or enemy").press_sequentially("banner of fe")
    option = page.get_by_role("option", name="Banner of Fear artifact")
    option.tap() if page.viewport_size["width"] < 500 else option.click()
    other = page.get_by_label("Another")
    other.fill("sorc")
    expect(page.get_by_role("option")).to_have_text(["Sorcerersunit", "Sorcerersenemy"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        other.press(key)
    expect(other).to_have_value("Sorcerers (enemy)")
    other.press("Enter")
    expect(page.locator(".card").first).to_have_attribute("data-ruling", "banner-of-fear-q7")


def test_switch_to_the_other_reading(page):
    page.goto("/?q=Banner of Fear with Sorcerers")
    page.get_by_role("link", name="Did you mean Sorcerers the unit?").click()
    expect(page.locator(".reading")).to_contain_text("Sorcerers (unit)")


def test_follow_a_chain_three_deep_in_place(page):
    page.goto("/rulings/banner-of-fear-q6")
    for label in ("Combat S23", "Dueling S2", "Howl of the Pack S2"):
        page.locator(".card").last.get_by_role("link", name=label).first.click()
        expect(page.locator(".card").last.locator(".citation")).to_contain_text(label)
    expect(page.locator(".card .card .card .card")).to_have_count(1)
    expect(page).to_have_url(re.compile("banner-of-fear-q6$"))
    page.locator("[aria-expanded=true]").first.click()
    expect(page.locator(".card")).to_have_count(1)


def test_copy_a_citation(open_page, site):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/rulings/combat-s23")
    page.get_by_role("button", name="Copy citation and link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Combat S23, ") and copied.endswith(
        f"{site.address}rulings/combat-s23"
    )


def test_run_an_api_example(open_page):
    page = open_page()
    page.goto("/api")
    page.locator("[data-run]").first.click()
    expect(page.locator("pre")).to_contain_text('"status": "inferred"')


def test_record_a_house_rule_on_a_pair_and_remove_it(open_page, site):
    page = open_page()
    page.goto(site.wait_for(r"open (http\S+)")[1])
    page.goto("/?q=Rage vs Golden Grail")
    page.get_by_text("Add a house rule").click()
    page.get_by_label("How we play it").fill("Toast first.")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".house").first).to_contain_text("Toast first.")
    page.get_by_text("Edit our house rule").click()
    page.get_by_text("Remove…").click()
    page.get_by_role("button", name="Yes, remove it").click()
    expect(page.get_by_text("There are none yet.")).to_be_visible()
