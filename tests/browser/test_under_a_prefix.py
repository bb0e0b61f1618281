import threading

from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from mkrules.web.factory import create_app


def test_scripts_work_under_a_prefix(built_in_library, browser):
    site = DispatcherMiddleware(NotFound(), {"/rules": create_app(built_in_library.settings)})
    server = make_server("127.0.0.1", 0, site, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        with browser.new_page(base_url=f"http://127.0.0.1:{server.port}/rules/") as page:
            page.goto("rulings/banner-of-fear-q6")
            page.locator(".card").get_by_role("link", name="Combat S23").first.click()
            expect(page.locator(".card .card")).to_have_count(1)
            page.goto("./")
            page.get_by_label("Your question").fill("tranq")
            expect(page.get_by_role("option").first).to_contain_text("Tranquility")
    finally:
        server.shutdown()
