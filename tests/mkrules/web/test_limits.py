"""The limits on requests, through one real server."""

import json
import mimetypes
import re
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from compendium import limits
from mkrules import network
from mkrules.cli.commands.serve import _announce
from mkrules.web.bodies import LARGEST_REQUEST
from mkrules.web.factory import create_app

JSON, FORM = "application/json", "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=b"
RULE = "/api/v1/house-rules/combat-s23"


@pytest.fixture(scope="module")
def server(serve, new_home):
    with serve(new_home()) as server:
        yield server
        assert "Traceback" not in server.log()


@pytest.fixture
def connection(server):
    with closing(HTTPConnection(urlsplit(server.address).netloc, timeout=60)) as connection:
        yield connection


@pytest.fixture
def send(server, connection):
    key = server.wait_for(r"key=(.+)")[1]

    def send(method, path, content_type=JSON, body=None, **headers):
        headers = {name.replace("_", "-"): str(value) for name, value in headers.items()}
        keys = {"Authorization": f"Bearer {key}", "Cookie": f"mkrules_key={key}"}
        connection.request(method, path, body, keys | {"Content-Type": content_type} | headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()

    return send


@pytest.mark.parametrize("expect", [{}, {"Expect": "100-continue"}])
@pytest.mark.parametrize(
    ("method", "path", "content_type", "largest", "named"),
    [
        ("POST", "/api/v1/sources?name=a.txt", "text/plain", LARGEST_REQUEST, "50 MB"),
        ("POST", "/sources", MULTIPART, LARGEST_REQUEST, "50 MB"),
        ("POST", "/sources", FORM, limits.FORM_BYTES, "1 MB"),
        ("POST", "/house-rules", FORM, limits.FORM_BYTES, "1 MB"),
        ("POST", "/house-rules", MULTIPART, limits.FORM_BYTES, "1 MB"),
        ("POST", "/unlock", FORM, limits.FORM_BYTES, "1 MB"),
        ("POST", "/api/v1/fight", JSON, limits.FORM_BYTES, "1 MB"),
        ("PUT", RULE, JSON, limits.FORM_BYTES, "1 MB"),
        ("DELETE", RULE, JSON, limits.FORM_BYTES, "1 MB"),
    ],
)
def test_a_body_past_its_limit_is_refused_before_it_is_sent(
    send, method, path, content_type, largest, named, expect
):
    status, text = send(method, path, content_type, Content_Length=largest + 1, **expect)
    assert status == 413 and named in text


@pytest.mark.parametrize("manner", ["keep-alive", "close"])
def test_a_client_that_sends_it_all_gets_the_refusal_and_can_go_on(send, manner):
    body = b"x" * (LARGEST_REQUEST + 1)
    status, text = send("POST", "/api/v1/sources?name=a.txt", body=body, Connection=manner)
    assert status == 413 and "50 MB" in json.loads(text)["error"]["message"]
    assert send("GET", "/api/v1/health")[0] == 200


@pytest.mark.parametrize(
    ("path", "content_type", "megabytes", "named"),
    [
        ("/unlock", FORM, 1, "1 MB"),
        ("/unlock", FORM, 60, "1 MB"),
        ("/api/v1/fight", JSON, 60, "1 MB"),
        ("/api/v1/sources?name=a.txt", "text/plain", 60, "50 MB"),
    ],
)
def test_a_body_that_declares_no_length_has_the_same_limit(
    send, path, content_type, megabytes, named
):
    status, text = send("POST", path, content_type, iter([b"key=", *[b"x" * 2**20] * megabytes]))
    assert status == 413 and named in text
    assert send("GET", "/api/v1/health")[0] == 200


def test_a_body_that_declares_no_length_is_read_whole(send):
    status, text = send("PUT", RULE, JSON, iter([b'{"text": "In two', b' parts."}']))
    assert status == 200 and "In two parts." in text


def test_a_form_at_the_limit_is_read(send):
    status, text = send("POST", "/unlock", FORM, "key=".ljust(limits.FORM_BYTES, "x"))
    assert status == 403 and "not the table key" in text


def test_an_upload_may_be_larger_than_a_form(send):
    token = re.search(r'name="csrf" value="(\w+)"', send("GET", "/sources")[1])[1]
    part = '--b\r\nContent-Disposition: form-data; name="{}"\r\n\r\n{}\r\n'.format
    file = part('other"; filename="a.txt', "x" * 2 * limits.FORM_BYTES)
    status, text = send("POST", "/sources", MULTIPART, f"{part('csrf', token)}{file}--b--\r\n")
    assert status == 400 and "Choose a file" in text


@pytest.mark.parametrize("depth", [limits.YAML_DEPTH + 1, 1400, 100_000])
@pytest.mark.parametrize("shape", [("[", "]"), ('{"text":', "}")])
@pytest.mark.parametrize(
    "route", [("PUT", RULE), ("POST", "/api/v1/fight"), ("POST", "/api/v1/sources?name=a.json")]
)
def test_deeply_nested_json_is_refused(send, route, shape, depth):
    status, text = send(*route, body=f"{shape[0] * depth}1{shape[1] * depth}")
    assert status == 413 and f"nested {limits.YAML_DEPTH} deep" in text


def test_fifty_idle_phones_leave_room_for_another(send, connection):
    with ExitStack() as idle:
        for _ in range(50 * 6):
            idle.enter_context(socket.create_connection((connection.host, connection.port), 20))
        connection.timeout = 20
        assert send("GET", "/api/v1/health")[0] == 200


def test_every_body_is_described(server):
    paths = json.loads(server.get("api/v1/openapi.json"))["paths"]
    assert "application/octet-stream" in paths["/api/v1/sources"]["post"]["requestBody"]["content"]
    assert paths["/api/v1/house-rules/{target}"]["put"]["requestBody"]["required"]
    cards = server.get("api").decode().split("<section")
    put, post = (next(c for c in cards if n in c) for n in ("PUT /api", "POST /api/v1/sources"))
    assert "<code>text</code> <small>required" in put and "<code>replaces</code></dt>" in put
    assert "own bytes" in post


def test_static_files_keep_their_types_whatever_the_system_says(built_in_library, monkeypatch):
    client = create_app(built_in_library.settings).test_client()
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    types = {"main.js": "text/javascript", "theme.css": "text/css", "crystals.svg": "image/svg+xml"}
    for name, expected in (types | {"absent.js": "text/html"}).items():
        with client.get(f"/static/{name}") as reply:
            assert reply.mimetype == expected


def test_a_server_on_all_of_ipv6_answers_at_the_address_that_it_prints(serve, home):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    with serve(home, "--host", "::") as server:
        assert json.loads(server.get("api/v1/health"))["rulings"]


@pytest.mark.parametrize(("host", "shown"), [("::", "[fd00::5]"), ("0.0.0.0", "192.168.1.5")])
def test_phones_are_given_an_address_of_the_version_that_is_served(host, shown, monkeypatch):
    own = {"127.0.0.1", "::1", "fe80::5", "fd00::5", "192.168.1.5"}
    monkeypatch.setattr(network, "own_hosts", lambda: own)
    assert _announce(host, 8000) == f"http://{shown}:8000/"
