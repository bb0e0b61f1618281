"""For each shortlisted ruling, the stored wording that is nearest to the question."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from indexer.fusion import fuse
from indexer.postings import Scores
from kb import weights
from kb.indexes.wordings import Overlap, Wordings


class Matches(NamedTuple):
    places: NDArray[np.intp]
    """Among all wordings, each ruling's best."""
    scores: dict[str, Scores]


def best_by_words(wordings: Wordings, overlap: Overlap) -> Scores:
    """For every ruling, how near its nearest wording is by words alone."""
    best: Scores = np.maximum.reduceat(np.sqrt(overlap.answered * overlap.reverse), wordings.starts)
    return best


def match(
    wordings: Wordings, overlap: Overlap, numbers: NDArray[np.intp], alike: Scores | None
) -> Matches:
    """`alike` is the similarity in meaning of each wording of these rulings."""
    places, offsets = wordings.places_of(numbers)
    scores = {name: each[places] for name, each in overlap._asdict().items()}
    if alike is not None:
        scores["alike"] = alike
    fused = fuse(scores, weights.WORDING)
    owners = np.repeat(np.arange(len(numbers)), wordings.counts[numbers])
    best = np.lexsort((-fused, owners))[offsets]
    return Matches(places[best], {name: each[best] for name, each in scores.items()})
