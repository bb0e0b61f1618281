"""The site mounted under /rules, where nothing outside that prefix answers."""

import html
import re
from collections import Counter, deque
from urllib.parse import urlsplit

import pytest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from kb.importing import Upload, import_file
from kb.library import Library
from kb.settings import Settings
from mkrules.presenting.addresses import address
from mkrules.web.factory import create_app
from mkrules.web.pages.hosting import qr_code

IN_A_PAGE = re.compile(r'\b(?:href|src|action|data-link|data-suggest|data-rulings)="([^"#]+)')
IN_JSON = re.compile(r'(?:"(?:url|next)":"|\]\()([^")]+)')
VISITS_TO_A_ROUTE = 4


@pytest.fixture(scope="module")
def app(new_sample_home, sample_file):
    library = Library(Settings(new_sample_home(), semantic=False))
    import_file(library, Upload(sample_file.read_bytes(), sample_file.name, "other"))
    app = create_app(library.settings)
    app.config["LAN_ADDRESS"] = "http://localhost:8000/"
    app.wsgi_app = DispatcherMiddleware(NotFound(), {"/rules": app.wsgi_app})
    return app


@pytest.fixture
def host(app):
    client = app.test_client()
    reply = client.get("/rules/unlock", query_string={"key": app.config["TABLE_KEY"]})
    assert reply.location == "/rules/"
    return client


def links_in(reply):
    found = (IN_JSON if reply.is_json else IN_A_PAGE).findall(reply.text)
    links = (html.unescape(link).removeprefix("http://localhost") for link in found)
    return [link for link in links if not urlsplit(link).netloc]


@pytest.mark.parametrize("game", ["mage-knight", "other"])
def test_a_crawl_never_leaves_the_prefix(app, host, game):
    starts = ["", "api", "search?q=the", "rulings?limit=2", "api/v1/rulings?limit=200"]
    queue = deque(f"/rules/{s}{'&' if '?' in s else '?'}game={game}" for s in starts)
    seen, visits, routes = set(queue), Counter(), app.url_map.bind("localhost", "/rules")
    while queue:
        link = queue.popleft()
        path = urlsplit(link).path.removeprefix("/rules")
        if not routes.test(path):
            assert routes.test(path, "POST"), link
            continue
        endpoint, _ = routes.match(path)
        visits[endpoint] += 1
        if visits[endpoint] > VISITS_TO_A_ROUTE:
            continue
        with host.get(link) as reply:
            # A form's action, followed without its fields, is a 400.
            assert reply.status_code in (200, 400), link
            found = set() if endpoint == "openapi.spec" else set(links_in(reply))
        assert [each for each in found if not each.startswith("/rules/")] == [], link
        queue += sorted(found - seen)
        seen |= found
    assert {"references.ruling", "browsing.subject", "api.ask", "static"} <= set(visits)


def test_links_in_markdown_have_the_prefix(host):
    assert "[Q2](/rules/rulings/wading-q2)" in host.get("/rules/api/v1/rulings/wading-s1").text
    assert '<a href="/rules/rulings/wading-q2">Q2</a>' in host.get("/rules/rulings/wading-s1").text


def test_an_address_is_the_same_outside_a_request_but_for_the_prefix(app, host):
    for slug in ("mage-knight", "other"):
        game = app.extensions["library"].game(slug)
        for collection, key in (("rulings", "id"), ("subjects", "slug")):
            results = host.get(f"/rules/api/v1/{collection}?game={slug}").json["results"]
            assert results
            for each in results:
                assert each["url"] == "/rules" + address(game, each[key])


def test_a_suggestion_is_retried_under_the_prefix(host):
    reply = host.get("/rules/subjects/tranqility")
    assert reply.status_code == 404
    assert "/rules/subjects/Tranquility" in links_in(reply)


def test_the_key_stays_under_the_prefix_and_a_form_comes_back_to_it(host):
    assert host.get_cookie("mkrules_key", path="/rules")
    token = re.search(r'name="csrf" value="(\w+)"', host.get("/rules/sources").text)[1]
    fields = {"csrf": token, "target": "combat-s23", "text": "Ours."}
    assert host.post("/rules/house-rules", data=fields).location == "/rules/rulings/combat-s23"


def test_qr_codes_lead_under_the_prefix(app, host):
    page, site = host.get("/rules/join").text, "http://localhost:8000/rules/"
    assert qr_code(site, f"QR code of {site}") in page
    unlock = f"{site}unlock?key={app.config['TABLE_KEY']}"
    assert qr_code(unlock, "QR code of the table key") in page


def test_the_openapi_description_names_the_prefix(host):
    assert host.get("/rules/api/v1/openapi.json").json["servers"] == [{"url": "/rules"}]
