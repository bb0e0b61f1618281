"""Every term's score in every document, as arrays: quick, and safe to share between threads."""

import math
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


class Segment:
    """Postings, with the number that each of their documents has in the whole index."""

    def __init__(self, postings: Postings, numbers: Sequence[int]) -> None:
        self.spans = postings.spans
        self.stemmed = list(zip(numbers, postings.stemmed, strict=True))
        self.documents = np.asarray(numbers, np.intp)[np.frombuffer(postings.documents, np.intc)]
        self.scores = np.frombuffer(postings.scores, np.float32)


class TermIndex:
    """Segments are built apart, so that a change to one costs nothing in the others."""

    def __init__(self, segments: Sequence[Segment], size: int) -> None:
        self._segments = segments
        self.size = size

    def strength(self, term: str, fields: Mapping[str, float]) -> Scores:
        """How strongly each document has the term, summed over the weighted fields."""
        total = np.zeros(self.size, np.float32)
        for segment in self._segments:
            for field, spans in segment.spans.items():
                if field in fields and (span := spans.get(term)):
                    found = slice(*span)
                    total[segment.documents[found]] += fields[field] * segment.scores[found]
        return total

    def rarity(self, strength: Scores) -> float:
        """The IDF of the term with these strengths, by Whoosh's formula."""
        return math.log(max(self.size, 1) / (np.count_nonzero(strength) + 1)) + 1

    def score(self, term: str, fields: Mapping[str, float]) -> Scores:
        strength = self.strength(term, fields)
        return strength * np.float32(self.rarity(strength))

    def has_phrase(self, phrase: Sequence[str]) -> NDArray[np.bool_]:
        wanted = f" {' '.join(phrase)} "
        found = np.zeros(self.size, np.bool_)
        found[
            [n for segment in self._segments for n, text in segment.stemmed if wanted in text]
        ] = True
        return found
