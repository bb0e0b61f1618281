"""A host and a guest in two network namespaces, joined by a veth pair and by nothing else."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import QUIET, SIZES

ADDRESSES = {"host": "192.0.2.1", "guest": "192.0.2.2"}


def ip(arguments):
    subprocess.run(["ip", *arguments.split()], check=True)


@pytest.fixture(scope="module")
def within():
    """For the host and the guest, the words that run a command there."""
    if sys.platform != "linux" or os.geteuid() != 0:
        pytest.skip("making network namespaces needs Linux and root")
    if not shutil.which("ip"):
        pytest.skip("making network namespaces needs iproute2, and `ip` is not on the PATH")
    names = {who: f"mkrules-{who}-{os.getpid()}" for who in ADDRESSES}
    with ExitStack() as made:
        for name in names.values():
            added = subprocess.run(["ip", "netns", "add", name], capture_output=True, text=True)
            if added.returncode:
                pytest.skip(f"this needs Linux and root with its full rights: {added.stderr}")
            made.callback(ip, f"netns delete {name}")
        ip(f"-n {names['host']} link add name wifi type veth peer name wifi netns {names['guest']}")
        for who, name in names.items():
            ip(f"-n {name} address add {ADDRESSES[who]}/30 dev wifi")
            ip(f"-n {name} link set dev wifi up")
            ip(f"-n {name} link set dev lo up")
        yield {who: ["ip", "netns", "exec", name] for who, name in names.items()}


@pytest.fixture(scope="module")
def table(within, serve, new_home):
    with serve(new_home(), "--lan", within=within["host"]) as server:
        server.lan = server.wait_for(r"can join at (http://\S+/)")[1]
        server.unlock = server.wait_for(r"unlock\?key=\S+")[0]
        yield server


@pytest.fixture(scope="module")
def browsers(within, browser, chromium, tmp_path_factory):
    with ExitStack() as opened:
        launched = {}
        for who, words in within.items():
            script = tmp_path_factory.mktemp(who) / "chromium"
            script.write_text(f'#!/bin/sh\nexec {shlex.join([*words, chromium])} "$@"\n')
            script.chmod(0o755)
            launched[who] = browser.browser_type.launch(
                executable_path=script, args=[*QUIET, "--no-proxy-server"]
            )
            opened.callback(launched[who].close)
        yield launched


def key_codes(page, server):
    page.goto(server + "join")
    assert page.locator("svg.qr", has_text=f"QR code of http://{ADDRESSES['host']}:").count() == 1
    return page.locator("svg.qr", has_text="table key").count()


def test_only_the_host_sees_the_keys_code(table, browsers):
    for server in (table.address, table.lan):
        host = browsers["host"].new_page()
        assert key_codes(host, server) == 0
        host.goto(server + table.unlock)
        assert key_codes(host, server) == 1

    guest = browsers["guest"].new_page(viewport=SIZES["phone"])
    assert key_codes(guest, table.lan) == 0
    guest.goto(table.lan + table.unlock)
    assert key_codes(guest, table.lan) == 0
    expect(guest.get_by_text("This browser has it")).to_be_visible()
    assert table.unlock.partition("=")[2] not in guest.content()


@pytest.mark.parametrize("path", ["sheet?with=fireball", "rulings/combat-s23"])
def test_a_guest_copies_a_link_over_plain_http(table, browsers, path):
    guest = browsers["guest"].new_page(viewport=SIZES["phone"])
    guest.goto(table.lan + path)
    assert guest.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    guest.get_by_role("button", name=re.compile("^Copy.* link")).click()
    expect(guest.get_by_role("button", name="Copied")).to_be_visible()
    guest.goto(table.lan + "search")
    guest.get_by_role("searchbox").press("Control+V")
    expect(guest.get_by_role("searchbox")).to_have_value(re.compile(re.escape(table.lan + path)))
