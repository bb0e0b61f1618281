"""Accuracy and latency of ours, stock Whoosh and bm25s: one corpus, one run, no answer cache."""

import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial

import bm25s
from whoosh import fields, index, qparser

from benchmarks.questions import (
    Labelled,
    as_row,
    is_fully_labelled,
    judge,
    question_files,
    summarize,
)
from compendium.records import Ruling
from kb.asking import ask, interaction
from kb.game import Game
from kb.indexes.words import imported_fields, restated_fields

Engine = Callable[[str], tuple[Sequence[Ruling], bool]]
_RESULTS = 20
_ROUNDS = 3


def ours(game: Game) -> Engine:
    def run(text: str) -> tuple[Sequence[Ruling], bool]:
        answer = ask(game, text, _RESULTS)
        return [result.ruling for result in answer.results], answer.is_settled

    return run


def _corpus(game: Game) -> list[str]:
    layers = (restated_fields, imported_fields)
    return [" ".join(t for f in layers for t in f(r).values()) for r in game.numbering.rulings]


def stock_whoosh(game: Game, folder: str) -> Engine:
    """Its default analyzer, BM25F and query parser, with one searcher kept open."""
    built = index.create_in(folder, fields.Schema(text=fields.TEXT))
    with built.writer() as writer:
        for text in _corpus(game):
            writer.add_document(text=text)
    searcher = built.searcher()
    parser = qparser.QueryParser("text", built.schema, group=qparser.OrGroup, plugins=[])

    def run(text: str) -> tuple[Sequence[Ruling], bool]:
        hits = searcher.search(parser.parse(text), limit=_RESULTS)
        return [game.numbering.rulings[hit.docnum] for hit in hits], False

    return run


def stock_bm25s(game: Game) -> Engine:
    retriever = bm25s.BM25()
    retriever.index(bm25s.tokenize(_corpus(game), show_progress=False), show_progress=False)

    def run(text: str) -> tuple[Sequence[Ruling], bool]:
        tokens = bm25s.tokenize(text, show_progress=False)
        found, _ = retriever.retrieve(tokens, k=_RESULTS, show_progress=False)
        return [game.numbering.rulings[number] for number in found[0]], False

    return run


def median_ms(calls: Sequence[Callable[[], object]]) -> float:
    times = []
    for call in list(calls) * _ROUNDS:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def timed_questions() -> list[Labelled]:
    files = question_files()
    return files.get("questions") or files["held-out"]


def report(by_meaning: Game, by_words: Game) -> None:
    with tempfile.TemporaryDirectory() as folder:
        engines = {
            "ask": ours(by_meaning),
            "ask, semantic off": ours(by_words),
            "stock Whoosh": stock_whoosh(by_words, folder),
            "bm25s": stock_bm25s(by_words),
        }
        for file, questions in question_files().items():
            if is_fully_labelled(file):
                continue
            print(f"\n{file}.jsonl, {len(questions)} questions")
            for name, engine in engines.items():
                figures = summarize([judge(each, *engine(each.text)) for each in questions])
                shown = {k: v for k, v in figures.items() if "ask" in name or "hit" in k}
                print(f"  {name:20}{as_row(shown)}")
        _report_speed(by_meaning, engines)


def _report_speed(game: Game, engines: dict[str, Engine]) -> None:
    texts = [question.text for question in timed_questions()]
    named = [each.named for each in map(game.reader.read, texts) if len(each.named) > 1]
    starts = [game.subjects[slug].name[:4] for slug in list(game.subjects)[::3]]
    calls: dict[str, list[Callable[[], object]]] = {
        name: [partial(engine, text) for text in texts] for name, engine in engines.items()
    }
    calls["named pair"] = [partial(interaction, game, n[0][0], n[1][0]) for n in named]
    calls["completion"] = [partial(game.names.complete, start, 8) for start in starts]
    medians = {name: median_ms(each) for name, each in calls.items()}
    print("\nMedian latency")
    for name, median in medians.items():
        print(
            f"  {name:20}{median:7.2f} ms  {median / medians['stock Whoosh']:5.2f} × stock Whoosh"
        )
