import pytest

from kb.settings import Settings
from mkrules.web.factory import create_app


@pytest.fixture(scope="module")
def client(new_sample_home):
    return create_app(Settings(new_sample_home(), semantic=False)).test_client()


def ids(reply):
    return [result["id"] for result in reply.json["results"]]


def test_a_ruling_has_the_published_fields(client):
    published = """id label section kind title question verdict summary standing dissent text
        subjects references referenced_by same_rule cites source house_rule"""
    assert set(published.split()) <= set(client.get("/api/v1/rulings/wading-s1").json)


def test_following_next_visits_every_ruling_once(client):
    seen, address = [], "/api/v1/rulings?limit=200"
    while address:
        reply = client.get(address)
        seen += ids(reply)
        address = reply.json["next"]
    assert len(set(seen)) == len(seen) == client.get("/api/v1/health").json["rulings"]


def test_search_filters_and_highlights(client):
    assert ids(client.get("/api/v1/search?q=boots&kind=skill")) == ["ember-s1"]
    reply = client.get("/api/v1/search?q=boot&subject=wading&kind=mechanic")
    assert ids(reply) == ["wading-s1"]
    assert {"text": "boots", "marked": True} in reply.json["results"][0]["passage"]


def test_chain_and_path(client):
    chain = client.get("/api/v1/rulings/glow-s1/chain?depth=1").json
    assert chain["edges"] == [
        {"source": "wading-q2", "target": "glow-s1", "kind": "cites", "basis": "citation"}
    ]
    path = client.get("/api/v1/path?from=Glow S2&to=glow-s1").json
    assert [node["id"] for node in path["nodes"]] == ["glow-s2", "wading-q2", "glow-s1"]


def test_an_unknown_name_is_a_404_with_suggestions(client):
    reply = client.get("/api/v1/interactions?a=Ferrymn&b=Glow")
    assert reply.status_code == 404
    assert "Ferrymen" in reply.json["error"]["suggestions"]


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("ask", 400, "q: Missing"),
        ("rulings?limit=201", 400, "limit"),
        ("rulings?kind=soup", 400, "no kind"),
        ("rulings/wading-s1/chain?depth=99", 400, "depth"),
        ("rulings/wading-s9", 404, "no ruling"),
        ("health?game=chess", 404, "no game"),
        ("health?game=../x", 400, "cannot name a game"),
        ("nowhere", 404, "Not Found"),
    ],
)
def test_errors_name_their_cause(client, address, status, cause):
    reply = client.get(f"/api/v1/{address}")
    assert reply.status_code == status
    assert cause in reply.json["error"]["message"]


def test_the_specification_covers_every_route(client):
    routes = {
        rule.rule.replace("<", "{").replace(">", "}")
        for rule in client.application.url_map.iter_rules()
        if rule.rule.startswith("/api/v1/")
    }
    assert routes == {*client.get("/api/v1/openapi.json").json["paths"], "/api/v1/openapi.json"}
