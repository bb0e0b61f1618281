"""The processor time of one `mkrules house set`, with few house rules and with very many."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
from itertools import combinations, islice
from pathlib import Path

from benchmarks.serving import MKRULES, environment
from kb.game import Game
from kb.storage.house_rules import HouseStore

_MANY = 5000
_ROUNDS = 3


def _file(game: Game, count: int) -> str:
    """Half of the rulings by label, as people type them, and then pairs."""
    targets = [f"ruling: {json.dumps(ruling.label)}" for ruling in list(game.rulings.values())[::2]]
    targets += [f"pair: [{a}, {b}]" for a, b in islice(combinations(game.subjects, 2), count)]
    return "format: 1\nhouse_rules:\n" + "".join(
        f"- {target}\n  date: 2026-03-14\n  text: We settled this on evening {n}, by a vote.\n"
        for n, target in enumerate(targets[:count])
    )


def _seconds(home: Path, *arguments: str) -> float:
    before = os.times()
    subprocess.run([*MKRULES, *arguments], env=environment(home), capture_output=True, check=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def report(game: Game, warm_home: Path) -> None:
    print("\nHouse rules, processor time of the whole process")
    target = next(iter(game.rulings))
    for count in (1, _MANY):
        with tempfile.TemporaryDirectory() as folder:
            home = Path(folder)
            shutil.copytree(warm_home / "cache", home / "cache")
            store = HouseStore(home / "games" / game.slug)
            store.path.parent.mkdir(parents=True)
            store.path.write_text(_file(game, count), encoding="utf-8")
            _seconds(home, "show", target)
            saves = [_seconds(home, "house", "set", target, f"Take {n}.") for n in range(_ROUNDS)]
            assert len(store.rules()) == count
            print(
                f"  {count:5} rules: house set {statistics.median(saves):5.2f} s, "
                f"and the next command, which indexes them, {_seconds(home, 'show', target):5.2f} s"
            )
