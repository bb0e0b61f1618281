"""Building and asking, with a corpus ten times the size."""

import tempfile
import time
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from benchmarks.accuracy import median_ms, timed_questions
from compendium.built_in.loading import load_built_in, load_lore
from compendium.games import DEFAULT_GAME, built_in_games
from compendium.records import Document, Ruling
from kb.asking import ask
from kb.catalog.merging import Catalog, merge
from kb.game import Game
from kb.indexes.semantic import Model
from kb.storage.cache import Cache

_TIMES = 10


def _copy(ruling: Ruling, copy: int) -> Ruling:
    """The texts stay, so that the shipped vectors serve. Embedding takes the same for any text."""
    suffix = f"-copy{copy}" if copy else ""
    return replace(
        ruling,
        id=ruling.id + suffix,
        label=ruling.label + suffix,
        references=tuple(id_ + suffix for id_ in ruling.references),
        same_rule=tuple(id_ + suffix for id_ in ruling.same_rule),
    )


def _measure(documents: list[Document], copies: int, model: Model) -> dict[str, float]:
    grown = [
        replace(each, rulings=tuple(_copy(r, n) for n in range(copies) for r in each.rulings))
        for each in documents
    ]
    base = Catalog(lore=load_lore(built_in_games()[DEFAULT_GAME]))
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        game = Game(DEFAULT_GAME, merge(grown, base), Cache(Path(folder)), model)
        built = time.perf_counter()
        calls = [partial(ask, game, question.text) for question in timed_questions()]
        by_words = median_ms(calls)
        warming = time.perf_counter()
        game.meaning.warm_up()
        return {
            "graph and index, s": built - start,
            "loading vectors, s": time.perf_counter() - warming,
            "ask, ms": median_ms(calls),
            "ask, semantic off, ms": by_words,
        }


def report() -> None:
    documents, model = load_built_in(built_in_games()[DEFAULT_GAME]), Model(enabled=True)
    model.encoder()
    small, large = (_measure(documents, copies, model) for copies in (1, _TIMES))
    print(f"\nScale: the built-in edition, and {_TIMES} times as many rulings")
    for name, figure in small.items():
        print(f"  {name:24}{figure:8.2f}{large[name]:9.2f}{large[name] / figure:7.1f} ×")
