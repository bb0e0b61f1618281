"""Waitress, set up for a table of phones."""

import logging
import socket
import sys
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress.adjustments import Adjustments
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from mkrules.web.bodies import largest_body

_THREADS = 8
# A browser keeps six open. Windows can watch 512 sockets at most.
CONNECTIONS = 500
_IDLE_SECONDS = 60


def run(app: WSGIApplication, listener: socket.socket) -> None:
    # A short queue is normal when several phones ask at once.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    _allow_open_files(2 * CONNECTIONS)
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=CONNECTIONS,
        channel_timeout=_IDLE_SECONDS,
        asyncore_use_poll=True,
    )
    cast(BaseWSGIServer, server).channel_class = _Channel
    server.run()


def _allow_open_files(wanted: int) -> None:
    """macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


class _Channel(HTTPChannel):
    """Waitress stores a whole body before it calls the application. This stores none too large."""

    unwanted = 0
    """The bytes still to come of a body that was refused."""

    def parser_class(self, adj: Adjustments) -> HTTPRequestParser:  # type: ignore[override]
        return _Parser(adj, self)


class _Parser(HTTPRequestParser):
    """Hands on an oversized request without its body, for the application to refuse in its words.

    The body is then dropped as it comes: hanging up would hide the reply from a browser.
    """

    def __init__(self, adj: Adjustments, channel: _Channel) -> None:
        super().__init__(adj)
        self._channel = channel

    def received(self, data: bytes) -> int:
        if dropped := min(self._channel.unwanted, len(data)):
            self._channel.unwanted -= dropped
            return dropped
        return super().received(data)

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        parsed: Any = self  # Waitress's type stubs have these attributes wrong.
        content_type = self.headers.get("CONTENT_TYPE", "")
        largest = largest_body(parsed.command, parsed.path, content_type)
        if self.chunked:
            parsed.body_rcv.buf = _CappedBuffer(self.adj.inbuf_overflow, largest + 1)
        elif self.content_length > largest:
            self._channel.unwanted = self.content_length
            # A client that waits for leave to send the body never sends it.
            parsed.headers["CONNECTION"] = "close" if self.expect_continue else "keep-alive"
            self.body_rcv, self.content_length, self.expect_continue = None, 0, False


class _CappedBuffer(OverflowableBuffer):
    """For a body that declares no length: one byte past the limit is enough to have it refused."""

    def __init__(self, overflow: int, size: int) -> None:
        super().__init__(overflow)
        self._size = size

    def append(self, s: bytes) -> None:
        super().append(s[: self._size - len(self)])
