"""The one module that touches Whoosh: analysis, indexing and highlighting.

Whoosh's searcher is slow, is wrong under threads and with a `limit`, and its files hold pickles.
So an index lives in memory only as long as it takes to read out every term's BM25F scores.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from whoosh import analysis, fields, formats, highlight, scoring
from whoosh.filedb.filestore import RamStorage
from whoosh.lang.porter2 import stem

from indexer.postings import Postings, PostingsBuilder

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_LONGEST_WORD = 40
_PASSAGE_LENGTH = 220
_SURROUND = 70

BREAK = "\x1e"
"""Stands between the parts of a field. No phrase runs across it."""

Phrases = Collection[Sequence[str]]


@lru_cache(maxsize=100_000)
def term_of(word: str) -> str:
    return str(stem(word[:_LONGEST_WORD].replace("’", "'"))).replace("'", "") or word


# No stop list: Whoosh's drops "not", "can" and "will", which rulings and card names need.
_ANALYZER = (
    analysis.RegexTokenizer(WORD)
    | analysis.LowercaseFilter()
    | analysis.StemFilter(term_of, cachesize=None)
)


class _WithoutRarity(scoring.BM25F):  # type: ignore[misc]
    """BM25F less its IDF factor, which `TermIndex` takes over all its segments together."""

    def idf(self, searcher: Any, fieldname: str, text: str) -> float:
        return 1.0


class _InMemory(RamStorage):  # type: ignore[misc]
    """Whoosh's own spills into one temporary folder, which builds share and a full disk lacks."""

    def temp_storage(self, name: str | None = None) -> Any:
        return RamStorage()


class Run(NamedTuple):
    """A stretch of a passage, and whether it matches the query."""

    text: str
    marked: bool


def terms(text: str) -> list[str]:
    """What the analyzer gives, in a fraction of its time."""
    return [term_of(word.lower()) for word in WORD.findall(text)]


def build_whoosh_index(documents: Sequence[Mapping[str, str | list[str]]]) -> Any:
    """A field is a text, or the terms of one."""
    names = sorted({name for document in documents for name in document})
    kind = fields.FieldType(formats.Frequency(), _ANALYZER, scorable=True)
    schema = fields.Schema(**dict.fromkeys(names, kind))
    index = _InMemory().create_index(schema)
    with index.writer(limitmb=256, compound=False) as writer:
        for document in documents:
            writer.add_document(**document)
    return index


def build(documents: Sequence[Mapping[str, str]], hidden: Collection[str] = ()) -> Postings:
    """Index documents given as field name to text. They are numbered in order.

    A hidden field's words are found, but not its phrases, since no reader could see them.
    """
    analysed = [{name: terms(text) for name, text in doc.items()} for doc in documents]
    builder = PostingsBuilder([_quotable(document, hidden) for document in documents])
    if documents:
        with build_whoosh_index(analysed).searcher(weighting=_WithoutRarity()) as searcher:
            for field, term in searcher.reader().all_terms():
                matcher = searcher.postings(field, term)
                builder.add(field, term.decode(), _scores(matcher))
    return builder.finish()


def _quotable(document: Mapping[str, str], hidden: Collection[str]) -> str:
    shown = BREAK.join(text for name, text in document.items() if name not in hidden)
    return " | ".join(" ".join(terms(part)) for part in shown.split(BREAK))


def _scores(matcher: Any) -> list[tuple[int, float]]:
    scores = []
    while matcher.is_active():
        scores.append((matcher.id(), matcher.score()))
        matcher.next()
    return scores


def phrase_spans(text: str, phrases: Phrases) -> list[tuple[int, int]]:
    """Where in `text` the phrases stand, in order."""
    words = list(WORD.finditer(text)) if phrases else []
    found = [term_of(word[0].lower()) for word in words]
    return sorted(
        (word.start(), words[place + len(phrase) - 1].end())
        for phrase in map(list, phrases)
        for place, word in enumerate(words)
        if found[place : place + len(phrase)] == phrase
    )


def marked(text: str, wanted: Collection[str], phrases: Phrases = ()) -> list[Run]:
    """All of `text`, with the phrases and the words that have a wanted term marked."""
    spans = [word.span() for word in WORD.finditer(text) if term_of(word[0].lower()) in wanted]
    runs, end = [], 0
    for start, stop in sorted(spans + phrase_spans(text, phrases), key=lambda s: (s[0], -s[1])):
        if stop > end:
            runs.append(Run(text[end:start], marked=False))
            runs.append(Run(text[max(start, end) : stop], marked=True))
            end = stop
    return [run for run in (*runs, Run(text[end:], marked=False)) if run.text]


def passage(text: str, wanted: Collection[str], phrases: Phrases = ()) -> list[Run]:
    """The stretch of `text` that matches best, or its start, with the matches marked."""
    start, end = 0, len(text)
    if end > 2 * _PASSAGE_LENGTH:
        first, last = _best_stretch(text, wanted, phrases)
        if last > _PASSAGE_LENGTH:
            start = first
        end = text.find(" ", max(last, start + _PASSAGE_LENGTH)) % (len(text) + 1)
    before, after = "…" if start else "", "…" if end < len(text) else ""
    return marked(before + text[start:end] + after, wanted, phrases)


def _best_stretch(text: str, wanted: Collection[str], phrases: Phrases) -> tuple[int, int]:
    if spans := phrase_spans(text, phrases):
        start, end = spans[0]
        return text.rfind(" ", 0, max(0, start - _SURROUND)) + 1, end
    tokens = highlight.set_matched_filter(_ANALYZER(text, chars=True), frozenset(wanted))
    fragmenter = highlight.ContextFragmenter(_PASSAGE_LENGTH, surround=_SURROUND)
    fragments = fragmenter.fragment_tokens(text, tokens)
    best = max(fragments, key=highlight.BasicFragmentScorer(), default=None)
    return (0, 0) if best is None else (best.startchar, best.endchar)
