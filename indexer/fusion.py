"""Fuse several kinds of evidence into one ranking."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from indexer.postings import Scores


def fuse(evidence: Mapping[str, Scores], weights: Mapping[str, float]) -> Scores:
    weighted = [weights[name] * scores for name, scores in evidence.items() if name in weights]
    return np.asarray(np.sum(weighted, axis=0), np.float32)


def best(scores: Scores, count: int) -> NDArray[np.intp]:
    """The places of the highest scores, highest first."""
    found = (
        np.argpartition(-scores, count)[:count] if count < len(scores) else np.arange(len(scores))
    )
    return found[np.lexsort((found, -scores[found]))]


def shares(scores: Scores) -> Scores:
    """Scores as probabilities that sum to 1."""
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum(), np.float32)
