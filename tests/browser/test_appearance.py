from itertools import combinations

import pytest
from axe_playwright_python.sync_playwright import Axe

PAGES = [
    "/",
    "/?q=does baner of fear stop sorcerers",
    "/?q=Frost Bridge vs Flight",
    "/search?q=knockout&limit=5",
    "/rulings/combat-s23",
    "/rulings/combat-s23/chain?depth=1",
    "/path?from=chivalry&to=dueling-s2",
    "/rulings?standing=open&limit=5",
    "/subjects/heroes-enemy",
    "/subjects?kind=tactic",
    "/browse",
    "/checklist",
    "/sheet?with=tremor&with=shadow",
    "/fight",
    "/fight?enemy0=orc-summoners&enemy0.summoned0=hydra&enemy1.armor=4&enemy1.attack0=3&enemy2=volkare"
    "&unit0=peasants&site=keep&attack0.targets=1&attack0.with0.card=rage&effect0=chill&effect0.targets=1",
    "/join",
    "/house-rules",
    "/sources",
    "/api",
]

# Links inside a sentence are exempt, as in WCAG. A checkbox or radio button is tapped by its label.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter(e => !e.closest(".prose") && e.checkVisibility() && e.type !== "hidden")
    .map(e => ["checkbox", "radio"].includes(e.type) ? e.closest("label") : e)
    .filter(e => { const box = e.getBoundingClientRect(); return box.height < 43.5
        || (box.width < 43.5 && getComputedStyle(e).display !== "inline"); })
    .map(e => e.outerHTML)"""

# Sifted in the page: handing axe's whole report over to Python is slow.
SERIOUS_FINDINGS = """async only => (await axe.run({resultTypes: ["violations"], ...only}))
    .violations
    .filter(f => ["serious", "critical"].includes(f.impact))
    .map(f => [f.id, f.nodes[0].html])"""


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_every_kind_of_page_is_usable(open_page, size):
    page = open_page(size)
    page.add_init_script(Axe().axe_script)
    for address in PAGES:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
        assert page.evaluate(SMALL_TARGETS) == [], address
        assert page.evaluate(SERIOUS_FINDINGS, {}) == [], address
        # The dark theme changes colours and nothing else.
        page.emulate_media(color_scheme="dark")
        assert page.evaluate(SERIOUS_FINDINGS, {"runOnly": ["cat.color"]}) == [], address
        page.emulate_media(color_scheme="light")


def test_the_longest_answers_fit_a_phone_without_scrolling(open_page, game):
    page = open_page()
    longest = sorted(game.rulings.values(), key=lambda r: -len(r.question + r.summary))[:5]
    for question in ["tremor with shadow", "baner of fear + shadow", *(r.id for r in longest)]:
        page.goto(f"/?q={question.replace('+', '%2B')}")
        citation = page.locator(".citation").first.bounding_box()
        menu = page.get_by_role("navigation", name="Main").bounding_box()
        assert citation["y"] + citation["height"] <= menu["y"], question


@pytest.mark.parametrize("id_", ["combat-s23", "miscellaneous-s9"])
def test_chain_labels_stay_in_boxes_that_do_not_overlap(page, id_):
    page.goto(f"/rulings/{id_}/chain?depth=3")
    sides = "e => { const b = e.getBBox(); return [b.x, b.y, b.x + b.width, b.y + b.height]; }"
    boxes, labels = (
        page.locator(f".diagram:visible {tag}").evaluate_all(f"all => all.map({sides})")
        for tag in ("rect", "text")
    )
    assert len(boxes) == page.locator(".tree a").count() > 15
    assert all(label[2] <= box[2] for label, box in zip(labels, boxes, strict=True))
    for one, other in combinations(boxes, 2):
        assert any(one[n + 2] <= other[n] or other[n + 2] <= one[n] for n in (0, 1))


def test_an_answer_page_weighs_under_100_kb(open_page):
    page, replies = open_page(), []
    page.on("response", lambda reply: replies.append(reply))
    page.goto("/?q=how does pvp combat work in detail", wait_until="networkidle")
    assert len(replies) > 5
    assert sum(len(reply.body()) for reply in replies) < 100_000
