"""Every term's score in every document, as arrays: quick, and safe to share between threads."""

from array import array
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Scores = NDArray[np.float32]


class Postings(Struct, frozen=True):
    """The stored form, which holds plain data only."""

    spans: dict[str, dict[str, tuple[int, int]]]
    """For each field and term, its stretch of `documents` and `scores`."""
    documents: bytes
    scores: bytes
    stemmed: list[str]
    """Each document's terms in order, for phrases."""


class PostingsBuilder:
    def __init__(self, stemmed: list[str]) -> None:
        self._stemmed = [f" {text} " for text in stemmed]
        self._spans: dict[str, dict[str, tuple[int, int]]] = {}
        self._documents, self._scores = array("i"), array("f")

    def add(self, field: str, term: str, scores: Iterable[tuple[int, float]]) -> None:
        start = len(self._documents)
        for document, score in scores:
            self._documents.append(document)
            self._scores.append(score)
        self._spans.setdefault(field, {})[term] = (start, len(self._documents))

    def finish(self) -> Postings:
        return Postings(self._spans, bytes(self._documents), bytes(self._scores), self._stemmed)


class TermIndex:
    def __init__(self, postings: Postings) -> None:
        self._spans = postings.spans
        self._stemmed = postings.stemmed
        self._documents = np.frombuffer(postings.documents, np.intc)
        self._scores = np.frombuffer(postings.scores, np.float32)
        self.size = len(postings.stemmed)

    def score(self, term: str, fields: Mapping[str, float]) -> Scores:
        """The term's BM25F score in each document, summed over the weighted fields."""
        total = np.zeros(self.size, np.float32)
        for field, weight in fields.items():
            if span := self._spans.get(field, {}).get(term):
                start, end = span
                total[self._documents[start:end]] += weight * self._scores[start:end]
        return total

    def has_phrase(self, phrase: Sequence[str]) -> NDArray[np.bool_]:
        wanted = f" {' '.join(phrase)} "
        return np.fromiter((wanted in text for text in self._stemmed), np.bool_, self.size)
