"""Every tuned number. `python -m benchmarks.tune` fits and cross-validates them."""

from typing import NamedTuple


class Weights(NamedTuple):
    ranking: dict[str, float]
    """For the evidence in `kb.evidence`."""
    confidence: dict[str, float]
    """For the signs in `kb.confidence`, as log-odds that the first result is right."""


BY_MEANING = Weights(
    ranking={
        "words": 6.9,
        "coverage": 2.4,
        "overall": 3.8,
        "nearest": 10.2,
        "cards": 3.2,
        "topics": 1.2,
        "mentions": 1.5,
        "traits": 1.7,
        "settles_pair": 6.2,
        "pair": -3.3,
        "other_card": -1.5,
    },
    confidence={
        "base": -6.7,
        "share": 5.6,
        "coverage": -1.0,
        "similarity": 7.2,
        "missing_cards": -1.1,
        "other_card": 0.7,
    },
)
BY_WORDS = Weights(
    ranking={
        "words": 12.1,
        "coverage": 0.9,
        "cards": 3.4,
        "topics": 1.2,
        "mentions": 2.0,
        "traits": 2.2,
        "settles_pair": 6.4,
        "pair": -4.5,
        "other_card": -2.1,
    },
    confidence={
        "base": -3.2,
        "share": 5.4,
        "coverage": 1.8,
        "missing_cards": -1.2,
        "other_card": -1.4,
    },
)

CONFIDENT = 0.8
"""From this chance of being right, the first result is given as the answer."""
HOPELESS = 0.2
"""With no name in a question and less of its words than this in the best ruling, none is near."""

FIELDS = {"heading": 1.0, "summary": 1.0, "asks": 1.0, "aside": 0.3, "original": 0.3}
"""The weight of a word in each part of a ruling, for questions."""
