import shutil

import pytest
from playwright.sync_api import sync_playwright

SIZES = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1280, "height": 800}}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def chromium():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    executable = next(found, None)
    if executable is None:
        pytest.skip("the browser tests need Chromium, and none is on the PATH")
    return executable


@pytest.fixture(scope="session")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="session")
def site(serve, new_home):
    with serve(new_home(), "--lan", "--host", "127.0.0.1") as server:
        yield server


@pytest.fixture
def open_page(browser, site):
    """Opens pages, and fails the test on any console error or request to another host."""
    contexts, complaints = [], []

    def open_(size="phone", **options):
        options |= {"viewport": SIZES[size], "has_touch": size == "phone", "base_url": site.address}
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("console", lambda message: message.type == "error" and complaints.append(message))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda r: r.url.startswith(site.address) or complaints.append(r.url))
        return page

    yield open_
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture(params=SIZES)
def page(open_page, request):
    return open_page(request.param)
