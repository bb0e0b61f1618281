"""Every tuned number. `python -m benchmarks.tune` fits and cross-validates them."""

from typing import NamedTuple


class Weights(NamedTuple):
    ranking: dict[str, float]
    """For the evidence in `kb.answers.ranking.evidence`."""
    confidence: dict[str, float]
    """For the signs in `confidence.py`, as log-odds that the first result is right."""
    confident: float
    """From this chance of being right, the first result is given as the answer. Not fitted."""


BY_MEANING = Weights(
    ranking={
        "words": 2.8,
        "coverage": 4.6,
        "overall": 5.8,
        "nearest": 16.5,
        "cards": 1.7,
        "topics": 0.4,
        "cited": 1.5,
        "traits": 1.2,
        "pair": 0.4,
        "other_card": -0.2,
        "asked": 5.9,
        "said": 0.0,
        "answered": -0.9,
        "reverse": -0.7,
        "same_form": 0.3,
        "alike": -4.3,
        "unmet": -1.0,
        "unasked_name": -0.7,
        "settles_pair": 4.2,
        "explains": 0.5,
        "facts": -0.6,
        "base_rule": 0.9,
        "base_rule_unnamed": -0.7,
    },
    confidence={
        "base": -9.6,
        "share": 3.1,
        "lead": 0.1,
        "coverage": 2.7,
        "similarity": 8.7,
        "alike": -3.7,
        "overall": 1.1,
        "said": 0.9,
        "answered": 0.1,
        "reverse": 0.7,
        "same_form": 0.4,
        "words": -0.6,
        "wrong_form": -0.3,
        "name_alone": 0.8,
        "missing_cards": 0.0,
        "other_card": -0.4,
        "unmet": -0.0,
        "asked": -1.7,
        "by_words_too": 0.2,
        "unknown": -0.3,
        "keywords": 0.6,
        "yes_no": 0.3,
        "length": 1.4,
        "facts": -0.9,
        "base_rule": -0.5,
    },
    confident=0.87,
)
BY_WORDS = Weights(
    ranking={
        "words": 6.8,
        "coverage": 2.0,
        "cards": 1.8,
        "topics": 0.9,
        "cited": 1.2,
        "traits": 1.8,
        "pair": -0.1,
        "other_card": -0.5,
        "asked": 9.6,
        "said": 1.6,
        "answered": -2.1,
        "reverse": 0.6,
        "same_form": 0.7,
        "unmet": -0.9,
        "unasked_name": -1.3,
        "settles_pair": 3.7,
        "explains": 0.6,
        "facts": -0.1,
        "base_rule": 0.8,
        "base_rule_unnamed": -0.6,
    },
    confidence={
        "base": -7.3,
        "share": 3.0,
        "lead": -0.0,
        "coverage": 1.8,
        "said": 1.5,
        "answered": 0.6,
        "reverse": 2.3,
        "same_form": 0.3,
        "words": -0.8,
        "wrong_form": -0.5,
        "name_alone": 0.4,
        "missing_cards": -0.5,
        "other_card": -0.6,
        "unmet": -0.3,
        "asked": 0.3,
        "by_words_too": 0.5,
        "unknown": -0.3,
        "keywords": 0.3,
        "yes_no": 0.2,
        "length": 1.4,
        "facts": -0.8,
        "base_rule": -0.7,
    },
    confident=0.85,
)

# For a game with no short questions. Fitted before rulings had them, and kept as they were.
IMPORTS_BY_MEANING = Weights(
    ranking={
        "words": 6.9,
        "coverage": 1.6,
        "overall": 8.9,
        "nearest": 10.9,
        "cards": 1.4,
        "topics": 0.3,
        "cited": 3.8,
        "traits": 2.3,
        "pair": 1.4,
        "other_card": -1.7,
    },
    confidence={
        "base": -4.7,
        "share": 5.4,
        "coverage": -1.4,
        "similarity": 5.6,
        "wrong_form": -2.8,
        "name_alone": -1.7,
        "missing_cards": -1.9,
        "other_card": -0.6,
    },
    confident=0.87,
)
IMPORTS_BY_WORDS = Weights(
    ranking={
        "words": 13.0,
        "coverage": 0.0,
        "cards": 1.4,
        "topics": 0.7,
        "cited": 2.8,
        "traits": 2.2,
        "pair": 0.9,
        "other_card": -2.7,
    },
    confidence={
        "base": -2.8,
        "share": 5.6,
        "coverage": 1.0,
        "wrong_form": -2.5,
        "name_alone": -0.7,
        "missing_cards": -1.6,
        "other_card": -0.9,
    },
    confident=0.83,
)

WORDING = {
    "alike": 1.0,
    "said": 0.2,
    "answered": 0.35,
    "reverse": 0.25,
    "same_form": 0.04,
    "unasked_name": -0.15,
}
"""How a ruling's nearest wording is chosen. Not fitted."""

HOPELESS = 0.25
"""With no name in a question and less of its words than this in the best ruling, none is near."""

FAR = 0.5
"""Nor is any, with a word that no ruling has and less similarity than this."""

FIELDS = {"heading": 0.7, "summary": 1.5, "asks": 1.0, "aside": 0.3, "original": 0.3, "house": 3.0}
"""The weight of a word in each part of a ruling, for questions."""

CONFIDENT_IN_IMPORTS = 0.92
"""The fit saw only restated rulings, so an imported section has to be surer."""

OFFICIAL_REACH = 7.0
"""An imported rulebook leads an unofficial document that outscores it by less than this."""

OFFICIAL_MARGIN = 2.0
"""How far ahead it is then put."""

SHORTLIST = 40
"""How many rulings are weighed closely."""

LEADERS = 3
"""How many of the likeliest rulings lend weight to what they cite."""

OTHER_SIDE = 0.5
"""What a ruling on a card's other side is worth, against one on the side that was named."""

BACKGROUND = 1.5
"""How much imported text beside a built-in edition is held back, against a special case."""

NARROW_TRAITS = 3
"""A ruling on more traits than this is a catch-all."""

SHORTEST_TYPO, SAFE_TO_SUBSTITUTE, TWO_EDITS_FROM = 4, 5, 8
"""The length from which a word is repaired at all, for a changed letter, and for two edits."""
