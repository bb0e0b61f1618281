"""`serve`."""

import errno
import io
import os
import socket
import sys
import threading
import webbrowser
from dataclasses import replace

import click

from compendium.errors import InputError
from mkrules.cli.common import say

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
# A listener on every address has those of its own IP version only.
_WILDCARDS = {_EVERYWHERE: (4, _LOOPBACK), "::": (6, "::1")}
_READ_ONLY = "The data folder is read-only, so nothing can be saved."


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {_LOOPBACK}]")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--lan", is_flag=True, help="Let phones on this network join, and print a QR code.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(host: str | None, port: int, lan: bool, no_browser: bool) -> None:
    """Serve the pages and the API."""
    from kb.settings import Settings
    from mkrules.presenting.addresses import unlock_address
    from mkrules.web import server
    from mkrules.web.factory import create_app

    host = host or (_EVERYWHERE if lan else _LOOPBACK)
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    host = bound if bound in _WILDCARDS else host
    settings = Settings.from_environment()
    app = create_app(replace(settings, allowed_hosts=(*settings.allowed_hosts, host)))
    key = app.config["TABLE_KEY"]
    here = _address(_WILDCARDS[host][1] if host in _WILDCARDS else host, port)
    say(f"Serving on {here} (Ctrl+C stops it)")
    say(f"To write house rules, open {unlock_address(here, key)}" if key else _READ_ONLY)
    if lan:
        app.config["LAN_ADDRESS"] = _announce(host, port)
    if not no_browser and _has_a_screen():
        threading.Thread(
            target=webbrowser.open, args=(unlock_address(here, key),), daemon=True
        ).start()
    server.run(app, listener)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=256)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InputError(
                f"Port {port} is already in use. Stop the program that has it, or choose another "
                "with --port."
            ) from error
        raise InputError(f"Cannot listen on {host}, port {port}: {error}") from error


def _address(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def _announce(host: str, port: int) -> str | None:
    import segno

    from mkrules.network import lan_hosts

    hosts = lan_hosts(_WILDCARDS[host][0]) if host in _WILDCARDS else [host]
    if not hosts:
        network = "IPv6 network" if host == "::" else "network"
        say(f"This computer is on no {network}, so no phone can join.")
        return None
    first, *others = (_address(each, port) for each in hosts)
    code = io.StringIO()
    segno.make(first, micro=False).terminal(code, compact=True)
    say(f"Phones on this network can join at {first}\n{code.getvalue()}")
    if others:
        say(f"If that fails, try {' or '.join(others)}")
    return first


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser over our own output."""
    return sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
