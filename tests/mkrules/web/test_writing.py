import io
import re

import pytest

from mkrules.web.factory import create_app

RULE = "/api/v1/house-rules/combat-s23"


@pytest.fixture
def app(library):
    app = create_app(library.settings)
    app.config["LAN_ADDRESS"] = "http://localhost/"
    return app


@pytest.fixture
def bearer(app):
    return {"Authorization": f"Bearer {app.config['TABLE_KEY']}"}


@pytest.fixture
def host(app):
    client = app.test_client()
    client.get("/unlock", query_string={"key": app.config["TABLE_KEY"]})
    return client


def form(client, **fields):
    return fields | {
        "csrf": re.search(r'name="csrf" value="(\w+)"', client.get("/sources").text)[1]
    }


def test_the_api_writes_only_with_the_key(app, host, bearer):
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer é"}):
        assert host.put(RULE, json={"text": "Ours."}, headers=headers).status_code == 401
    client = app.test_client()
    assert client.put(RULE, json={"text": "Ours."}, headers=bearer).status_code == 200
    assert client.get("/api/v1/rulings/combat-s23").json["house_rule"]["text"] == "Ours."
    assert client.delete(RULE, headers=bearer).status_code == 200
    assert client.delete(RULE, headers=bearer).status_code == 404


def test_a_form_needs_both_the_key_and_its_token(app, host):
    fields = form(host, target="combat-s23", text="Ours.")
    assert app.test_client().post("/house-rules", data=fields).status_code == 403
    assert host.post("/house-rules", data=fields | {"csrf": "forged"}).status_code == 403
    page = host.post("/house-rules", data=fields, follow_redirects=True).text
    assert page.index("Ours.") < page.index("summoned monster is drawn")


def test_a_refused_form_keeps_what_was_typed(host):
    host.post("/house-rules", data=form(host, target="mana-s6", text="First.", replaces=""))
    reply = host.post(
        "/house-rules", data=form(host, target="mana-s6", text="Second.", replaces="")
    )
    assert reply.status_code == 409 and "Second.</textarea>" in reply.text


def test_only_the_host_sees_the_keys_qr_code(app, host):
    assert "QR code of the table key" in host.get("/join").text
    assert "QR code of the table key" not in app.test_client().get("/join").text
    phone = host.get("/join", environ_base={"REMOTE_ADDR": "192.0.2.9"})
    assert "QR code of the table key" not in phone.text


@pytest.mark.parametrize("name", ["rebound.example", "localhost.rebound.example:8000", "[", ""])
def test_unknown_hosts_are_refused(app, name):
    assert app.test_client().get("/", headers={"Host": name}).status_code == 400


def test_a_file_can_be_uploaded_and_removed(app, host, bearer):
    file = (io.BytesIO(b"Q: Wet?\nA: Very."), "../../faq.txt")
    assert "Imported FAQ" in host.post("/sources", data=form(host, file=file, into="marsh")).text
    assert "/rulings/faq-wet?game=marsh" in host.get("/?q=wet&game=marsh").text
    assert host.get("/api/v1/sources?game=marsh").json["results"][0]["file_name"] == "faq.txt"
    assert host.delete("/api/v1/sources/faq?game=marsh", headers=bearer).status_code == 200
    assert host.get("/api/v1/games").json["total"] == 1
    reply = host.post("/api/v1/sources?name=faq.txt", data=b"eggs, milk", headers=bearer)
    assert "not recognised" in reply.json["error"]["message"]


def test_a_form_sent_twice_succeeds_twice(host, library):
    save = form(host, target="mana-s6", text="Ours.", replaces="")
    for fields, left in ((save, 1), (save | {"replaces": "Ours.", "remove": ""}, 0)):
        assert [host.post("/house-rules", data=fields).status_code for _ in "12"] == [303, 303]
        assert len(library.house("mage-knight").rules()) == left


def test_a_pair_with_a_shared_name_can_have_a_rule(host):
    for name in ("Sorcerers (enemy)", "Sorcerers (unit)"):
        page = host.get("/", query_string={"q": f"Rage + {name}"}).text
        target = re.search(r'name="target" value="(.+?)"', page)[1]
        fields = form(host, target=target, text=f"On {name}.", replaces="")
        reply = host.post("/house-rules", data=fields, follow_redirects=True)
        assert reply.status_code == 200 and f"On {name}." in reply.text


def test_a_page_without_the_key_has_no_token_and_a_wrong_key_writes_nothing(app, library):
    client = app.test_client()
    assert 'name="csrf"' not in client.get("/rulings/mana-s6").text
    for key in ("", "wrong"):
        reply = client.post("/house-rules", data={"target": "mana-s6", "text": "Ours.", "key": key})
        assert reply.status_code == 403 and 'name="csrf"' not in reply.text
    assert library.house("mage-knight").rules() == []


@pytest.mark.parametrize(
    "back", ["//a.example", "/\\a.example", "/\t/a.example", "http://a.example"]
)
def test_the_key_returns_only_to_our_own_pages(app, back):
    reply = app.test_client().post("/unlock", data={"key": app.config["TABLE_KEY"], "next": back})
    assert reply.location == "/"
