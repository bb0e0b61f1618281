"""Repair typos, towards names first. A transposition counts as one edit."""

from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from indexer.fulltext import term_of
from kb import weights
from kb.language.dictionary import is_english


class Speller:
    def __init__(self, name_words: Iterable[str], counts: dict[str, int]) -> None:
        self._names = frozenset(name_words)
        self._counts = Counter(counts)
        self._words = known = self._names | counts.keys()
        self._terms = frozenset(map(term_of, known))
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(known):
            self._by_initial.setdefault(word[0], []).append(word)

    def knows(self, word: str) -> bool:
        return term_of(word) in self._terms

    def repairs(self, word: str) -> list[str]:
        """Known words that an unknown one is near, the likeliest first."""
        if len(word) < weights.SHORTEST_TYPO - 1 or not word.isalpha() or word in self._words:
            return []
        edits = 2 if len(word) >= weights.TWO_EDITS_FROM - 2 else 1
        near = process.extract(
            word,
            self._by_initial.get(word[0], ()),
            scorer=OSA.distance,
            score_cutoff=edits,
            limit=20,
        )
        near.sort(key=lambda n: (n[1], n[0] not in self._names, -self._counts[n[0]]))
        repairs = [candidate for candidate, _, _ in near if term_of(candidate) != term_of(word)]
        # A known stem is mostly a real word in a new form, but "fortifed" has one too.
        return (
            [r for r in repairs if r in self._names and len(r) > 6] if self.knows(word) else repairs
        )

    def is_slip(self, word: str, repair: str) -> bool:
        """Whether to trust a repair on its own. An English word is never taken for a typo."""
        edits = OSA.distance(word, repair)
        if len(word) < weights.SHORTEST_TYPO or is_english(word):
            return False
        if edits > 1:
            return len(word) >= weights.TWO_EDITS_FROM
        # A short word with a letter changed may be any name. The rest are the slips of a thumb.
        is_substituted = len(word) == len(repair) and set(word) != set(repair)
        return not is_substituted or len(word) >= weights.SAFE_TO_SUBSTITUTE
