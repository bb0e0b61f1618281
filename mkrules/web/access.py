"""Who may talk to this server, and who may write to it."""

import hashlib
import hmac
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from flask import current_app, request

from compendium.errors import InputError
from mkrules.network import own_hosts
from mkrules.web.context import current_library

COOKIE = "mkrules_key"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class UnknownHostError(InputError):
    code = "unknown_host"


class NoKeyError(InputError):
    code = "unauthorized"


class ForgedError(InputError):
    code = "forbidden"


def refuse_unknown_hosts() -> None:
    """Stops a web page from reaching us under its own name, by DNS rebinding."""
    given, host = request.headers.get("Host", ""), ""
    with suppress(ValueError):
        host = (urlsplit(f"//{request.host}").hostname or "").rstrip(".")
    allowed = (name.lower() for name in current_library().settings.allowed_hosts)
    if host in _LOOPBACK or host in allowed:
        return
    name = socket.gethostname().lower()
    if host not in (name, f"{name}.local", *own_hosts()):
        raise UnknownHostError(
            f"This server does not answer to “{given[:100]}”. Its host can add the name to "
            "MKRULES_ALLOWED_HOSTS."
        )


def table_key() -> str | None:
    key: str | None = current_app.config["TABLE_KEY"]
    return key


def is_the_key(offered: str | None) -> bool:
    return _matches(offered, table_key())


def may_write() -> bool:
    return is_the_key(request.cookies.get(COOKIE))


def is_the_host() -> bool:
    return may_write() and request.remote_addr in (*_LOOPBACK, *own_hosts())


def csrf_token() -> str:
    return hmac.new((table_key() or "").encode(), b"form", hashlib.sha256).hexdigest()


def require_bearer() -> None:
    """The API takes no cookie, so another site cannot make a browser write through it."""
    offered = request.authorization
    if offered is None or offered.type != "bearer" or not is_the_key(offered.token):
        raise NoKeyError("Writing needs the table key as a bearer token. `mkrules key` prints it.")


def require_form() -> None:
    if not may_write():
        raise ForgedError("Writing needs the table key. Ask the host to show you its QR code.")
    if not _matches(request.form.get("csrf"), csrf_token()):
        raise ForgedError("This form did not come from one of our pages. Reload it and try again.")


def _matches(offered: str | None, secret: str | None) -> bool:
    if not offered or not secret:
        return False
    return hmac.compare_digest(offered.encode(errors="replace"), secret.encode())
