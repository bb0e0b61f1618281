"""32 clients and 10,000 mixed requests, while an import and house-rule edits are under way."""

import json
import random
import statistics
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

from benchmarks.accuracy import timed_questions
from benchmarks.serving import MKRULES, Server, environment, serving
from kb.game import Game

_CLIENTS, _REQUESTS, _EDITS = 32, 10_000, 20
_EDITED = "easily-forgotten-rules-n63"
_FAQ = "\n\n".join(f"Q: Zyx{n} qwv{n}?\n\nA: Vvk{n}." for n in range(50))


def _addresses(game: Game) -> list[str]:
    ids, slugs = list(game.rulings)[::12], list(game.subjects)[::8]
    return [
        *(f"/api/v1/ask?q={quote(question.text)}" for question in timed_questions()),
        *(f"/?q={quote(question.text)}" for question in timed_questions()[::5]),
        *(f"{prefix}/rulings/{id_}" for id_ in ids for prefix in ("", "/api/v1")),
        *(f"/api/v1/rulings/{id_}/chain" for id_ in ids[::3]),
        *(f"/api/v1/interactions?a={slug}&b=shadow" for slug in slugs),
        *(f"/api/v1/suggest?q={slug[:4]}" for slug in slugs),
        *(f"/api/v1/search?q={slug}&limit=10" for slug in slugs[::2]),
        *(f"/subjects/{slug}" for slug in slugs[::3]),
    ]


def _fetch(server: Server, addresses: list[str]) -> list[tuple[int, bytes, float]]:
    connection, replies = server.connect(), []
    for address in addresses:
        start = time.perf_counter()
        connection.request("GET", address)
        reply = connection.getresponse()
        replies.append((reply.status, reply.read(), time.perf_counter() - start))
    return replies


def _write(server: Server, home: Path, statuses: list[int]) -> None:
    """The import goes into the game that is being asked, from another process."""
    (home / "faq.txt").write_text(_FAQ)
    command = [*MKRULES, "import", str(home / "faq.txt")]
    with subprocess.Popen(command, env=environment(home), stdout=subprocess.DEVNULL) as importing:
        headers = {"Authorization": f"Bearer {server.key}", "Content-Type": "application/json"}
        for edit in range(_EDITS):
            connection, body = server.connect(), json.dumps({"text": f"Vvk zyx{edit}."})
            connection.request("PUT", f"/api/v1/house-rules/{_EDITED}", body, headers)
            statuses.append(connection.getresponse().status)
            time.sleep(1)
    statuses.append(500 if importing.returncode else 200)


def report(game: Game, home: Path) -> None:
    addresses = _addresses(game)
    with serving(home) as server:
        server.wait_until_warm()

        def alone() -> dict[str, bytes]:
            return {a: r[1] for a, r in zip(addresses, _fetch(server, addresses), strict=True)}

        before, writes = alone(), list[int]()
        quiet_peak = server.peak_megabytes()
        mix = random.Random(1).choices(addresses, k=_REQUESTS)
        shares = [mix[client::_CLIENTS] for client in range(_CLIENTS)]
        writer = threading.Thread(target=_write, args=(server, home, writes))
        start = time.perf_counter()
        writer.start()
        with ThreadPoolExecutor(_CLIENTS) as pool:
            fetched = list(pool.map(lambda share: _fetch(server, share), shares))
        seconds = time.perf_counter() - start
        writer.join()
        after, peak = alone(), server.peak_megabytes()
    replies = [
        (address, *reply)
        for share, each in zip(shares, fetched, strict=True)
        for address, reply in zip(share, each, strict=True)
    ]
    unaffected = [(a, body) for a, _, body, _ in replies if before[a] == after[a]]
    errors = sum(status != 200 for status in [*writes, *(reply[1] for reply in replies)])
    times = statistics.quantiles([reply[3] * 1000 for reply in replies], n=100)
    print(f"\nLoad: {_CLIENTS} clients, {len(replies)} requests, {_EDITS} edits and an import")
    print(f"  {len(replies) / seconds:.0f}/s, median {times[49]:.0f} ms, p99 {times[98]:.0f} ms")
    print(f"  {errors} errors")
    differing = sum(body != before[address] for address, body in unaffected)
    print(f"  {differing} of {len(unaffected)} unaffected replies differ from a single client's")
    if peak and quiet_peak:
        print(f"  peak memory {quiet_peak:.0f} MB with one client, {peak:.0f} MB under this load")
