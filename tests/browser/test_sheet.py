from playwright.sync_api import expect


def add(page, name):
    page.get_by_label("Add a card or an enemy").fill(name)
    page.get_by_role("button", name="Update").click()


def test_make_a_sheet_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/sheet")
    page.get_by_label("Krang").check()
    add(page, "minotar")
    expect(page.get_by_label("Krang")).to_be_checked()
    page.get_by_role("link", name="Minotaur", exact=True).first.click()
    page.get_by_text("Minotaur + Battle Hardened").wait_for()
    expect(page.locator("[data-ruling=battle-hardened-q1]")).to_have_count(1)
    add(page, "sorcerers")
    expect(page.locator(".in-print")).to_contain_text("Sorcerers (enemy)")
    page.get_by_label("Sorcerers (enemy)").uncheck()
    add(page, "")
    expect(page.locator(".picker label", has_text="Sorcerers")).to_have_count(1)


def test_a_sheet_starts_with_the_set_up_and_is_copied_kept_and_printed(open_page):
    page = open_page()
    # As over plain HTTP, where a browser has no clipboard API.
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto("/sheet")
    page.get_by_label("Scenario").select_option(label="Full Conquest")
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Krang").check()
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator(".set-up th")).to_have_text(["", "3 players"])
    expect(page.locator("#sheet > h2").first).to_have_text("Set-up: Full Conquest")
    field = page.get_by_label("Add a card or an enemy")
    field.press("ControlOrMeta+V")
    assert field.input_value() == page.url
    assert page.url.endswith("/sheet?with=full-conquest&players=3&with=krang")

    page.goto("/browse")
    page.get_by_role("link", name="Tonight").click()
    expect(page.get_by_label("Krang")).to_be_checked()
    page.wait_for_load_state()
    facts = page.locator("[data-ruling=facts-krang]")
    expect(facts).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(facts).to_be_visible()
    page.get_by_role("link", name="Start again").click()
    page.wait_for_url("**/sheet?with=")
    assert page.evaluate("localStorage.length") == 0


def test_the_checklist_keeps_an_early_tick_counts_and_clears(open_page):
    page, held = open_page(), []
    page.route("**/checklist.js*", lambda route: held.append(route))
    page.goto("/checklist", wait_until="commit")
    page.get_by_label("Crystal limit").check()
    held[0].continue_()
    page.wait_for_load_state()
    page.unroute("**/checklist.js*")
    page.reload()
    expect(page.get_by_role("status")).to_have_text("1 of 64")
    expect(page.get_by_role("heading", name="Mana")).to_contain_text("1 of 5")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Clear ticks").click()
    page.reload()
    expect(page.get_by_role("status")).to_have_text("0 of 64")
