from playwright.sync_api import expect


def test_run_the_apis_fight(open_page):
    page = open_page()
    page.goto("/api")
    page.locator("[data-post] button").click()
    expect(page.locator("pre")).to_contain_text('"defeated": true')
