"""`make bench`, or some of it: `make bench ARGS="accuracy load"`.

It works in a data folder of its own, with nothing imported.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import accuracy, cold_start, fights, first_screen, house_rules, load, scale, startup
from kb.library import Library
from kb.settings import Settings

with tempfile.TemporaryDirectory() as folder:
    home = Path(folder)
    game = Library(Settings(home)).game()
    parts: dict[str, Callable[[], None]] = {
        "first-screen": lambda: first_screen.report(
            game, Library(Settings(home, semantic=False)).game()
        ),
        "accuracy": lambda: accuracy.report(game, Library(Settings(home, semantic=False)).game()),
        "cold-start": cold_start.report,
        "startup": lambda: startup.report(home),
        "load": lambda: load.report(game, home),
        "scale": scale.report,
        "house-rules": lambda: house_rules.report(game, home),
        "fights": lambda: fights.report(game),
    }
    if unknown := set(sys.argv[1:]) - parts.keys():
        sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(parts)}.")
    game.meaning.warm_up()
    print(f"Semantic ranking is {game.meaning.state}.")
    for name in sys.argv[1:] or parts:
        parts[name]()
