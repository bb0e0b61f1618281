import json
from html import unescape
from urllib.parse import urlsplit

import pytest

from mkrules.presenting.fight_address import fight_of
from tests.fights import cut_to

ROUTE = "/api/v1/fight"


def test_the_reference_fights_come_out_as_expected(client, shared):
    cases = map(json.loads, (shared / "eval/fights.jsonl").read_text("utf-8").splitlines())
    for case in cases:
        reply = client.post(ROUTE, json=case["request"]).json
        assert cut_to(reply, case["expect"]) == case["expect"], case["id"]


def test_the_example_runs_from_any_origin_without_a_key(client, game):
    preflight = client.options(ROUTE).headers
    assert preflight["Access-Control-Allow-Methods"] == "POST"
    assert preflight["Access-Control-Allow-Headers"] == "Content-Type"
    assert game.about.fight_example in unescape(client.get("/api").text)
    reply = client.post(ROUTE, data=game.about.fight_example)
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert reply.json["enemies"][0]["defeated"]
    assert reply.json["needs"][0]["attack"]["physical"] == 8
    assert client.options("/api/v1/sources").headers["Access-Control-Allow-Methods"] == "GET"


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        ("", 400, "JSON"),
        (b'{"site": "\xff"}', 400, "JSON"),
        ("{}", 400, "enemies"),
        ('{"enemies": [{"armor": "x"}]}', 400, "enemies[0].armor"),
        ('{"enemies": [{"name": "shadow"}], "blocks": [{"enemy": 4}]}', 400, "blocks[0].enemy"),
        ('{"enemies": [{"armor": 5000}]}', 413, "enemies[0].armor"),
        ("[" * 200_000, 413, "nested"),
        ('{"enemies":' * 300 + "1" + "}" * 300, 413, "nested"),
        (" " * 2_000_000, 413, "1 MB"),
    ],
    ids=range(9),
)
def test_a_bad_fight_is_refused_by_its_cause(client, body, status, named):
    reply = client.post(ROUTE, data=body)
    assert reply.status_code == status
    assert named in reply.json["error"]["message"]
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


def test_the_description_has_every_field_of_the_reply(client):
    schemas = client.get("/api/v1/openapi.json").json["components"]["schemas"]
    reply = client.post(ROUTE, json={"enemies": [{"name": "shadow"}]}).json
    assert set(schemas["Outcome.FightReply"]["required"]) == set(reply)
    assert schemas["Fight.Fight"]["required"] == ["enemies"]


def test_a_question_offers_a_fight_that_can_be_posted_or_opened(client):
    query = {"q": "white city, guardsmen armor 7, i have siege 7. dead?"}
    offer = client.get("/api/v1/ask", query_string=query).json["fight"]
    assert not client.post(ROUTE, json=offer["request"]).json["enemies"][0]["defeated"]
    assert fight_of(urlsplit(offer["url"]).query).site == "white-city"
    page = unescape(client.get("/", query_string=query).text)
    assert page.index(offer["outcome"]) < page.index(offer["url"]) < page.index("Closest rulings")
    assert 'class="verdict' not in page


def test_every_enemy_says_what_it_takes_or_what_that_depends_on(client, game):
    for enemy in (each for each in game.subjects.values() if each.role == "opponent"):
        page = client.get(f"/subjects/{enemy.slug}").text
        assert "What you need" in page and "/fight?" in page, enemy.slug
    assert "What you need" in client.get("/?q=shadow").text
    for slug, cause in [
        ("volkare", "die"),
        ("orc-summoners", "drawn"),
        ("elementalist-faction-leader", "level"),
    ]:
        depends = client.get(f"/subjects/{slug}").text.partition("you need depends on")[2]
        assert cause in depends.partition(".")[0]
