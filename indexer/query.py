"""Plain full-text queries: words and "quoted phrases". Nothing else is syntax."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from indexer.fulltext import terms
from indexer.postings import TermIndex

_PHRASE = re.compile(r'["“”]([^"“”]+)["“”]')


class Query(NamedTuple):
    terms: tuple[str, ...]
    phrases: tuple[tuple[str, ...], ...]


def parse_query(text: str) -> Query:
    phrases = (tuple(terms(phrase)) for phrase in _PHRASE.findall(text))
    return Query(tuple(dict.fromkeys(terms(text))), tuple(dict.fromkeys(filter(None, phrases))))


def unquoted(text: str) -> str:
    return _PHRASE.sub(" ", text)


def run_query(
    index: TermIndex, query: Query, fields: Mapping[str, float], allowed: NDArray[np.bool_]
) -> list[int]:
    """Documents with every phrase, best first: those with every word, or failing that, any."""
    total = np.zeros(index.size, np.float32)
    has_all = np.ones(index.size, np.bool_)
    for term in query.terms:
        scores = index.score(term, fields)
        total += scores
        has_all &= scores > 0
    has_any = allowed & (total > 0)
    for phrase in query.phrases:
        has_any &= index.has_phrase(phrase)
    has_all &= has_any
    found = np.flatnonzero(has_all if has_all.any() else has_any)
    return [int(number) for number in found[np.argsort(-total[found], kind="stable")]]
