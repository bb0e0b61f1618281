"""The first start, with an empty data folder and the model already downloaded."""

import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from benchmarks.serving import serving

_LONGEST_WAIT = 300


def report() -> None:
    start, slowest = time.perf_counter(), 0.0
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        serves = time.perf_counter() - start
        while (
            server.health()["semantic"] == "warming" and time.perf_counter() - start < _LONGEST_WAIT
        ):
            asked = time.perf_counter()
            urlopen(f"http://127.0.0.1:{server.port}/?q=may+a+hurt+unit+block").close()
            slowest = max(slowest, time.perf_counter() - asked)
            time.sleep(0.5)
        state, ready = server.health()["semantic"], time.perf_counter() - start
        print(f"\nCold start\n  pages after {serves:.1f} s, semantic {state} after {ready:.1f} s")
        print(
            f"  slowest page meanwhile {slowest:.2f} s, "
            f"peak memory {server.peak_megabytes() or 0:.0f} MB"
        )
