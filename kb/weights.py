"""Every tuned number. `python -m benchmarks.tune` fits and cross-validates them."""

from typing import NamedTuple


class Weights(NamedTuple):
    ranking: dict[str, float]
    """For the evidence in `kb.evidence`."""
    confidence: dict[str, float]
    """For the signs in `kb.confidence`, as log-odds that the first result is right."""


BY_MEANING = Weights(
    ranking={
        "words": 4.2,
        "coverage": 4.7,
        "overall": 4.7,
        "nearest": 10.1,
        "cards": 2.6,
        "topics": 1.0,
        "mentions": 1.3,
        "traits": 1.8,
        "pair": 1.9,
        "other_card": -0.8,
    },
    confidence={
        "base": -5.4,
        "share": 5.3,
        "coverage": -1.1,
        "similarity": 5.6,
        "missing_cards": -1.1,
        "other_card": -0.2,
    },
)
BY_WORDS = Weights(
    ranking={
        "words": 10.9,
        "coverage": 2.5,
        "cards": 3.2,
        "topics": 1.1,
        "mentions": 1.9,
        "traits": 2.4,
        "pair": 0.9,
        "other_card": -2.0,
    },
    confidence={
        "base": -3.2,
        "share": 4.8,
        "coverage": 2.4,
        "missing_cards": -1.0,
        "other_card": -1.6,
    },
)

CONFIDENT = 0.8
"""From this chance of being right, the first result is given as the answer."""
HOPELESS = 0.03
"""Below this, there is not even a nearest ruling."""

FIELDS = {"heading": 1.0, "summary": 1.0, "asks": 1.0, "aside": 0.3, "original": 0.3}
"""The weight of a word in each part of a ruling, for questions."""
