"""`serve`."""

import errno
import io
import logging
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
_THREADS = 8
_READ_ONLY = "The data folder is read-only, so nothing can be saved."


@click.command()
@click.option("--host", help=f"The address to listen on.  [default: {_LOOPBACK}]")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--lan", is_flag=True, help="Let phones on this network join, and print a QR code.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(host: str | None, port: int, lan: bool, no_browser: bool) -> None:
    """Serve the pages and the API."""
    from waitress.server import create_server

    from kb.settings import Settings
    from mkrules.presenting.addresses import unlock_address
    from mkrules.web.factory import LARGEST_REQUEST, create_app

    host = host or (_EVERYWHERE if lan else _LOOPBACK)
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    settings = Settings.from_environment()
    app = create_app(replace(settings, allowed_hosts=(*settings.allowed_hosts, host)))
    key = app.config["TABLE_KEY"]
    here = _address(_LOOPBACK if host in (_EVERYWHERE, "::") else host, port)
    say(f"Serving on {here} (Ctrl+C stops it)")
    say(f"To write house rules, open {unlock_address(here, key)}" if key else _READ_ONLY)
    if lan:
        app.config["LAN_ADDRESS"] = _announce(host, port)
    if not no_browser and _has_a_screen():
        threading.Thread(
            target=webbrowser.open, args=(unlock_address(here, key),), daemon=True
        ).start()
    # A short queue is normal when several phones ask at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # A little over our own limit, so that a file just past it gets our message.
    largest = 2 * LARGEST_REQUEST
    create_server(app, sockets=[listener], threads=_THREADS, max_request_body_size=largest).run()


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

    hosts = lan_hosts() if host == _EVERYWHERE else [host]
    if not hosts:
        say("This computer is on no network, so no phone can join.")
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
