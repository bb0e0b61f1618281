import json
import os
import socket
import sys

import pytest
from click.testing import CliRunner

from mkrules.cli.main import main
from mkrules.web.factory import create_app


@pytest.fixture
def run(home):
    return lambda *arguments: CliRunner().invoke(main, arguments)


def test_ask_and_show_print_the_same_ruling_plainly(run):
    asked, shown = run("ask", "Earthquake + Demolish").stdout, run("show", "Earthquake Q2").stdout
    # The headline differs: an answer leads with the topic, and `show` with the ruling's question.
    ruling = "\n".join(shown.splitlines()[1:3])
    assert "Cast Earthquake before Demolish" in ruling and ruling in asked
    assert "\x1b" not in asked + shown


def test_no_ruling_prints_no_verdict(run):
    printed = run("ask", "Frost Bridge + Flight").stdout
    assert "No ruling on this." in printed and "? Yes" not in printed


def test_json_is_the_apis_object(run, library):
    client = create_app(library.settings).test_client()
    printed = json.loads(run("ask", "Tremor vs Shadow", "--json").stdout)
    assert printed == client.get("/api/v1/ask?q=Tremor vs Shadow").json


def test_an_unknown_id_gets_suggestions(run):
    result = run("show", "combat-s230")
    assert result.exit_code == 1 and "combat-s23, " in result.stderr


def test_a_busy_port_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--port", str(taken.getsockname()[1]))
    assert result.exit_code == 1 and "is already in use" in result.stderr


def test_lan_prints_the_address_and_a_qr_code(serve, home):
    with serve(home, "--lan", "--host", "127.0.0.1") as server:
        assert f"QR code of {server.address}" in server.get("join").decode()
        assert f"join at {server.address}" in server.log() and "█▀" in server.log()


@pytest.mark.skipif(os.name == "nt", reason="needs a script as the browser")
def test_serve_opens_the_browser(serve, home, tmp_path, monkeypatch):
    script = tmp_path / "browser"
    script.write_text(f"#!{sys.executable}\nimport sys; print('opened', sys.argv[1])\n")
    script.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(script))
    with serve(home, browser=True) as server:
        server.wait_for(f"opened {server.address}")
