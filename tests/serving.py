"""A real `mkrules serve` on a free loopback port."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener


class Server:
    def __init__(self, process, log_file):
        self.process, self._log_file = process, log_file
        self.address = self.wait_for(r"Serving on (http://\S+/)")[1]

    def log(self):
        return self._log_file.read_text("utf-8")

    def wait_for(self, pattern):
        deadline = time.monotonic() + 90
        while not (found := re.search(pattern, self.log())):
            assert self.process.poll() is None and time.monotonic() < deadline, self.log()
            time.sleep(0.05)
        return found

    def get(self, path):
        with build_opener(ProxyHandler({})).open(self.address + path, timeout=60) as reply:
            return reply.read()


@contextmanager
def serving(home, *options, browser=False, within=()):
    command = [*within, sys.executable, "-m", "mkrules", "serve", "--port", "0", *options]
    environment = os.environ | {"MKRULES_HOME": str(home), "PYTHONUTF8": "1"}
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "log").open("w") as log:
        process = subprocess.Popen(
            command + ["--no-browser"] * (not browser), env=environment, stdout=log, stderr=log
        )
        try:
            yield Server(process, Path(log.name))
        finally:
            process.kill()
            process.wait()
