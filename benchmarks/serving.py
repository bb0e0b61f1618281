"""A real server on loopback, for the benchmarks that need one."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

MKRULES = [sys.executable, "-m", "mkrules"]


class Server(NamedTuple):
    port: int
    key: str
    pid: int

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=120)

    def health(self) -> dict[str, object]:
        connection = self.connect()
        connection.request("GET", "/api/v1/health")
        health: dict[str, object] = json.load(connection.getresponse())
        return health

    def wait_until_warm(self) -> None:
        deadline = time.monotonic() + 600
        while self.health()["semantic"] == "warming" and time.monotonic() < deadline:
            time.sleep(0.2)

    def peak_megabytes(self) -> float | None:
        status = Path(f"/proc/{self.pid}/status")
        peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
        return int(peak[1]) / 1024 if peak else None


def environment(home: Path) -> dict[str, str]:
    return os.environ | {"MKRULES_HOME": str(home)}


@contextmanager
def serving(home: Path) -> Iterator[Server]:
    command = [*MKRULES, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, env=environment(home), stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout is not None
            printed = process.stdout.readline() + process.stdout.readline()
            found = re.search(r":(\d+)/unlock\?key=(\S+)", printed)
            assert found, printed
            yield Server(int(found[1]), found[2], process.pid)
        finally:
            process.kill()
