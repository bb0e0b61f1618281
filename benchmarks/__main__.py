"""`make bench`. It works in a data folder of its own, with nothing imported."""

import tempfile
from pathlib import Path

from benchmarks import accuracy
from kb.library import Library
from kb.settings import Settings

with tempfile.TemporaryDirectory() as folder:
    home = Path(folder)
    by_meaning = Library(Settings(home)).game()
    by_meaning.meaning.warm_up()
    print(f"Semantic ranking is {by_meaning.meaning.state}.")
    accuracy.report(by_meaning, Library(Settings(home, semantic=False)).game())
