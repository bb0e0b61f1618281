import re

import pytest
from playwright.sync_api import expect

from kb.storage.table_key import table_key

FAQ = b"Q: Is the marsh wet?\nA: Very."


@pytest.fixture(scope="module")
def table(serve, new_home):
    home = new_home()
    with serve(home) as server:
        yield server.address, table_key(home)


@pytest.fixture
def open_host(browser, table):
    """Not `open_page`, which takes a refusal's status for a fault."""
    contexts = []

    def open_(scripts=True):
        phone = {"width": 390, "height": 844}
        contexts.append(
            browser.new_context(base_url=table[0], viewport=phone, java_script_enabled=scripts)
        )
        contexts[-1].add_cookies([{"name": "mkrules_key", "value": table[1], "url": table[0]}])
        page = contexts[-1].new_page()
        page.goto("/sources")
        return page

    yield open_
    for context in contexts:
        context.close()


def upload(page, data, game=None, name="faq.txt"):
    page.locator("[name=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )
    if game:
        page.locator("[name=into]").fill(game)
    page.get_by_role("button", name="Import").click()


def test_the_original_text_is_a_tap_away(browser, serve, imported_library):
    with serve(imported_library.settings.home) as server, browser.new_page() as page:
        page.goto(f"{server.address}?q=Combat+S23")
        card = page.locator(".card").first
        expect(card.locator(".original")).to_be_hidden()
        card.get_by_text("Original text").click(timeout=5000)
        expect(card.locator(".original")).to_be_visible()
        expect(page.locator("footer")).to_contain_text("“Original text” under a summary")
        expect(page.locator("footer")).not_to_contain_text("import your own")


def test_before_an_import_the_footer_offers_one_without_a_command(open_page):
    bare = open_page()
    bare.goto("/")
    expect(bare.locator("footer")).to_contain_text("import your own copy")
    expect(bare.locator("footer")).not_to_contain_text("mkrules")


def test_uploads_stay_on_a_new_game_and_so_do_the_examples(open_host):
    page = open_host()
    upload(page, FAQ, "X-Wing")
    expect(page.get_by_role("status")).to_contain_text("Imported FAQ into X-Wing.")
    expect(page.get_by_role("status")).to_contain_text("1 ruling (1 answered question)")
    expect(page).to_have_url(re.compile(r"game=x-wing$"))
    page.reload()
    upload(page, b"Q: Is the moor dry?\nA: Never.", name="moor.txt")
    expect(page.get_by_role("status")).to_contain_text("Imported Moor into X-Wing.")
    page.goto("/api?game=x-wing")
    examples = [link.get_attribute("href") for link in page.locator("[data-run]").all()]
    replies = [page.request.get(example) for example in examples]
    assert all(reply.ok and "game=x-wing" in reply.url for reply in replies)
    assert "marsh" in next(reply for reply in replies if "/ask?" in reply.url).text()


def test_without_scripts_a_refusal_keeps_the_form_and_removal_asks_first(open_host):
    page = open_host(scripts=False)
    page.locator("[name=authority]").select_option("official")
    upload(page, b"eggs, milk", "Lost Legends")
    expect(page.get_by_role("alert")).to_contain_text("faq.txt was not imported")
    expect(page.locator("[name=into]")).to_have_value("Lost Legends")
    expect(page.locator("[name=authority]")).to_have_value("official")
    upload(page, FAQ)
    expect(page.locator(".brand")).to_have_text("Lost Legends Rulings")
    page.locator("[name=authority]").select_option("official")
    upload(page, FAQ)
    expect(page.get_by_role("status")).to_have_text("faq.txt is already imported, with 1 ruling.")
    confirm = page.locator("[name=remove]")
    expect(confirm).to_be_hidden()
    page.get_by_text("Remove…").click()
    expect(page.get_by_text("the whole game goes with it")).to_be_visible()
    first_tap = {"remove": "faq", "csrf": page.locator("[name=csrf]").first.input_value()}
    assert page.request.post("/sources?game=lost-legends", form=first_tap).ok
    confirm.click()
    expect(page.get_by_role("status")).to_have_text("The file is removed.")
    expect(page.get_by_role("link", name="Lost Legends")).to_have_count(0)
