"""Warm start-up, against the time that Python takes to import our dependencies."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.serving import MKRULES, environment, serving

_DEPENDENCIES = (
    "apiflask, click, filelock, flask, huggingface_hub, ifaddr, markdown_it, marshmallow, msgspec, "
    "networkx, numpy, onnxruntime, platformdirs, pypdfium2, rapidfuzz, rich.console, "
    "segno, tokenizers, waitress, whoosh.index, yaml"
)
_ROUNDS = 7


def report(home: Path) -> None:
    def run(*command: str) -> None:
        subprocess.run(command, env=environment(home), capture_output=True, check=True)

    def serve() -> None:
        with serving(home) as server:
            assert server.health()["ready"]

    tasks: dict[str, Callable[[], None]] = {
        "import dependencies": lambda: run(sys.executable, "-c", f"import {_DEPENDENCIES}"),
        "server ready": serve,
        "mkrules ask": lambda: run(*MKRULES, "ask", "may a wounded unit still block for me"),
        "mkrules --help": lambda: run(*MKRULES, "--help"),
    }
    times: dict[str, list[float]] = {name: [] for name in tasks}
    for name in list(tasks) * _ROUNDS:
        start = time.perf_counter()
        tasks[name]()
        times[name].append(time.perf_counter() - start)
    print("\nWarm start-up")
    for name, each in times.items():
        median, base = map(statistics.median, (each, times["import dependencies"]))
        print(f"  {name:24}{median:6.2f} s{median / base:6.2f} ×")
