"""Every tuned number. `python -m benchmarks.tune` fits and cross-validates them."""

from typing import NamedTuple


class Weights(NamedTuple):
    ranking: dict[str, float]
    """For the evidence in `kb.evidence`."""
    confidence: dict[str, float]
    """For the signs in `kb.confidence`, as log-odds that the first result is right."""


BY_MEANING = Weights(
    ranking={
        "words": 6.8,
        "coverage": 1.8,
        "overall": 3.6,
        "nearest": 10.2,
        "cards": 2.9,
        "topics": 1.1,
        "mentions": 1.5,
        "traits": 1.9,
        "pair": 1.9,
        "other_card": -1.5,
    },
    confidence={
        "base": -6.3,
        "share": 5.1,
        "coverage": -0.9,
        "similarity": 7.2,
        "missing_cards": -1.1,
        "other_card": 0.7,
    },
)
BY_WORDS = Weights(
    ranking={
        "words": 12.0,
        "coverage": 0.5,
        "cards": 3.2,
        "topics": 1.2,
        "mentions": 2.0,
        "traits": 2.4,
        "pair": 0.9,
        "other_card": -2.1,
    },
    confidence={
        "base": -3.5,
        "share": 5.4,
        "coverage": 2.2,
        "missing_cards": -1.1,
        "other_card": -1.3,
    },
)

CONFIDENT = 0.8
"""From this chance of being right, the first result is given as the answer."""
HOPELESS = 0.25
"""With no name in a question and less of its words than this in the best ruling, none is near."""

FIELDS = {"heading": 1.0, "summary": 1.0, "asks": 1.0, "aside": 0.3, "original": 0.3}
"""The weight of a word in each part of a ruling, for questions."""
