"""Put players' words into the game's terms."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.words import words
from indexer.fulltext import term_of
from kb.catalog.merging import Catalog
from kb.language import english
from kb.language.names import Match, Token
from kb.language.speller import Speller

_LONGEST_SAYING = 4


class Concept(NamedTuple):
    """One thing that a question speaks of, as the ways in which a ruling might word it."""

    wordings: tuple[tuple[str, ...], ...]
    is_name: bool = False


class Translator:
    def __init__(self, catalog: Catalog, speller: Speller) -> None:
        self._subjects, self._speller, lexicon = catalog.subjects, speller, catalog.lore.lexicon
        self._exactly: dict[str, str] = {}
        self._sayings: dict[tuple[str, ...], list[str]] = {}
        for term in lexicon.words:
            for saying in lexicon.words[term]:
                self._sayings.setdefault(terms_of(words(saying)), []).append(term)
                self._exactly[saying.lower()] = term

    def translated(
        self, tokens: Sequence[Token], names: Sequence[Match]
    ) -> tuple[list[str], list[Concept]]:
        """The question's words in the game's terms, and the concepts among them."""
        name_at = {match.first: match for match in names}
        terms = terms_of([token.word for token in tokens])
        pieces: list[str] = []
        concepts: list[Concept] = []
        place = 0
        while place < len(tokens):
            after, meanings = self._saying_at(terms, place)
            match = name_at.get(place)
            name = self._full_name(tokens, match) if match and match.after >= after else None
            if match and name:
                after, meanings = match.after, [name]
            typed = [token.word for token in tokens[place:after]]
            # "Tap" and "tapped" have one stem, and two meanings.
            meanings = sorted(meanings, key=self._exactly.get(" ".join(typed), "").__ne__)
            pieces += meanings[:1] or typed
            if meanings:
                wordings = (typed, *map(words, meanings))
                concepts.append(
                    Concept(tuple(dict.fromkeys(map(telling_terms, wordings))), bool(name))
                )
            else:
                concepts += [Concept(((term,),)) for term in telling_terms(typed)]
            place = after
        return pieces, concepts

    def _full_name(self, tokens: Sequence[Token], match: Match) -> str | None:
        """A component's name, or one run together. Other names are words like the rest."""
        subject = self._subjects[match.slugs[0]]
        is_known = self._speller.knows(tokens[match.first].word)
        return subject.name if subject.is_component or not is_known else None

    def _saying_at(self, terms: tuple[str, ...], place: int) -> tuple[int, list[str]]:
        for after in range(min(len(terms), place + _LONGEST_SAYING), place, -1):
            if meanings := self._sayings.get(terms[place:after]):
                return after, meanings
        return place + 1, []


def terms_of(typed: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(term_of, typed))


def telling_terms(typed: Sequence[str]) -> tuple[str, ...]:
    return terms_of([word for word in typed if word not in english.FILLER])
