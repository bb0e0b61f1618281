from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from whoosh.query import Term

from indexer import fulltext
from indexer.postings import Segment, TermIndex
from indexer.query import parse_query, run_query

TEXTS = ["black mana is not wild", "mana turns black at night", "blocking attacks", "Will Focus"]
DOCUMENTS = [{"body": text} for text in TEXTS]


@pytest.fixture(scope="module")
def index():
    return TermIndex([Segment(fulltext.build(DOCUMENTS), range(4))], 4)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("blocked attack", [2]),
        ('"black mana"', [0]),
        ("“mana black”", []),
        ("will", [3]),
        ("NOT OR mana", [0, 1]),
        ("wild?", [0]),
        ('"', []),
    ],
)
def test_queries(index, query, expected):
    assert run_query(index, parse_query(query), {"body": 1}, np.ones(4, bool)) == expected


def test_scores_equal_whooshs_own(index):
    with fulltext.build_whoosh_index(DOCUMENTS).searcher() as searcher:
        theirs = {h.docnum: h.score for h in searcher.search(Term("body", "mana"), limit=None)}
    ours = index.score("mana", {"body": 1})
    assert {n: ours[n] for n in np.flatnonzero(ours)} == pytest.approx(theirs)


def test_builds_do_not_collide():
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(fulltext.build, [DOCUMENTS] * 8)
    assert others == [first] * 7


def test_passage_is_cut_around_the_match():
    runs = fulltext.passage("filler " * 90 + "blocked here" + " filler" * 90, ["block"])
    assert [run.text for run in runs if run.marked] == ["blocked"]
    assert sum(len(run.text) for run in runs) < 240
