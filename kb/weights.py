"""Every tuned number. `python -m benchmarks.tune` fits and cross-validates them."""

from typing import NamedTuple


class Weights(NamedTuple):
    ranking: dict[str, float]
    """For the evidence in `kb.evidence`."""
    confidence: dict[str, float]
    """For the signs in `kb.confidence`, as log-odds that the first result is right."""


BY_MEANING = Weights(ranking={'words': 7.2, 'coverage': 1.3, 'overall': 8.1, 'nearest': 10.4, 'cards': 1.1, 'topics': 0.6, 'mentions': 0.5, 'traits': 2.4, 'pair': 1.4, 'other_card': -2.2}, confidence={'base': -5.4, 'share': 5.1, 'coverage': 0.4, 'similarity': 4.5, 'missing_cards': -1.4, 'other_card': -0.0})
BY_WORDS = Weights(ranking={'words': 13.5, 'coverage': -0.8, 'cards': 1.1, 'topics': 0.9, 'mentions': 0.5, 'traits': 2.3, 'pair': 0.9, 'other_card': -2.8}, confidence={'base': -3.1, 'share': 4.7, 'coverage': 2.1, 'missing_cards': -1.7, 'other_card': -1.0})

CONFIDENT = 0.8
"""From this chance of being right, the first result is given as the answer."""
HOPELESS = 0.25
"""With no name in a question and less of its words than this in the best ruling, none is near."""

FIELDS = {"heading": 1.0, "summary": 1.0, "asks": 1.0, "aside": 0.3, "original": 0.3}
"""The weight of a word in each part of a ruling, for questions."""
