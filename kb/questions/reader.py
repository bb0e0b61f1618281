"""Read a question: repair its spelling, find the names in it, and translate players' words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from compendium.records import Record
from compendium.words import words
from indexer.fulltext import term_of
from kb.catalog.merging import Catalog
from kb.language import english
from kb.language.names import Match, Names, Token, tokenize
from kb.language.speller import Speller
from kb.questions.form import Form, essence_of, form_of

MOST_NAMES = 6
_LONGEST_SAYING = 4
_SEPARATOR = re.compile(r"[+,&/]|\b(?:vs|versus|with|and|against)\b", re.I)
_SENTENCE_END = re.compile(r"[.?!]")


class Correction(Record, frozen=True):
    typed: str
    read_as: str


class Concept(NamedTuple):
    """One thing that a question speaks of, as the ways in which a ruling might word it."""

    wordings: tuple[tuple[str, ...], ...]
    is_name: bool = False


class Question(NamedTuple):
    text: str
    """Repaired, and in the game's terms."""
    named: tuple[tuple[str, ...], ...]
    """For each name in it, the slugs of the subjects that bear it."""
    concepts: tuple[Concept, ...]
    corrections: tuple[Correction, ...]
    only_names: bool
    """Whether it asks nothing but what the named things do, or do to each other."""
    wants_a_value: bool
    """Whether it asks how many, which or what, and so is not answered by a yes or a no."""
    is_list: bool
    """Whether it is names set side by side, with no sentence around them."""
    besides: tuple[str, ...] = ()
    """Its terms other than filler and the names of things."""
    not_covered: str | None = None
    terms: tuple[str, ...] = ()
    form: Form = "keywords"
    essence: str = ""
    unknown: tuple[str, ...] = ()
    """Its words that no ruling has."""


class Gist(NamedTuple):
    terms: tuple[str, ...]
    form: Form
    essence: str
    things: tuple[str, ...] = ()


class QuestionReader:
    def __init__(self, catalog: Catalog, names: Names) -> None:
        self._names, self._subjects = names, catalog.subjects
        lexicon = catalog.lore.lexicon
        called = [name for s in catalog.subjects.values() for name in (s.name, *s.aliases)]
        sayings = [saying for sayings in lexicon.words.values() for saying in sayings]
        common = dict.fromkeys((*words(" ".join(sayings)), *english.AROUND_NAMES), 1)
        self._speller = Speller(words(" ".join(called)), common | catalog.vocabulary)
        self._slips = lexicon.slips
        self._printed = {
            name: frozenset(_terms([*words(f"{name} {kind.printed}"), *english.LOOKING_UP]))
            for name, kind in catalog.lore.kinds.items()
            if kind.printed
        }
        self._not_covered = {
            f" {' '.join(words(name))} ": what
            for what, called in lexicon.not_covered.items()
            for name in called
        }
        self._exactly: dict[str, str] = {}
        self._sayings: dict[tuple[str, ...], list[str]] = {}
        for term in lexicon.words:
            for saying in lexicon.words[term]:
                self._sayings.setdefault(_terms(words(saying)), []).append(term)
                self._exactly[saying.lower()] = term

    def printed_terms(self, kind: str) -> frozenset[str]:
        return self._printed.get(kind, frozenset())

    def with_name_changed(self, text: str, slug: str, name: str) -> str | None:
        """The text with another name where it names this subject, however that was spelt."""
        tokens = self._repaired(tokenize(text))
        for match in self._names.find(tokens):
            if slug in match.slugs:
                return (
                    text[: tokens[match.first].start] + name + text[tokens[match.after - 1].end :]
                )
        return None

    def gist(self, text: str) -> Gist:
        """Of our own text, which needs no repair."""
        tokens = tokenize(text)
        names = [match for match in self._names.find(tokens) if self._is_name(text, tokens, match)]
        things = (s for match in names for s in match.slugs if self._subjects[s].role != "rule")
        return _gist(text, self._translated(tokens, names)[0])._replace(things=tuple(things))

    def read(self, text: str) -> Question:
        typed = tokenize(text)
        tokens = self._repaired(typed)
        matches = self._as_meant(tokens, list(self._names.find(tokens)))
        only_names = _only_names(tokens, matches, english.AROUND_NAMES)
        is_list = _only_names(tokens, matches, english.LISTING)
        names = [match for match in matches if is_list or self._is_name(text, tokens, match)]
        pieces, concepts = self._translated(tokens, names)
        things = [match for match in names if self._subjects[match.slugs[0]].role != "rule"]
        others = [
            t for n, t in enumerate(tokens) if not any(m.first <= n < m.after for m in things)
        ]
        spaced = f" {' '.join(words(text))} "
        corrections = (
            Correction(text[old.start : old.end], new.word)
            for old, new in zip(typed, tokens, strict=True)
            if old != new
        )
        return Question(
            " ".join(pieces) + ("?" if text.rstrip().endswith("?") else ""),
            self._without_owners([match.slugs for match in names])[:MOST_NAMES],
            tuple(dict.fromkeys(concepts)),
            tuple(dict.fromkeys(corrections)),
            only_names and names == matches,
            bool(english.ASKS_FOR_A_VALUE.search(text)),
            is_list and (len(names) == 1 or bool(_SEPARATOR.search(text))),
            _telling_terms(words(" ".join(self._translated(others, ())[0]))),
            next((what for name, what in self._not_covered.items() if name in spaced), None),
            *_gist(_respelled(text, tokens), pieces)[:3],
            tuple(t.word for t in tokens if t.word.isalpha() and not self._speller.knows(t.word)),
        )

    def _as_meant(self, tokens: Sequence[Token], matches: list[Match]) -> list[Match]:
        """ "My Fire Mages" are the Unit, and "Wolfhawk's howl" is a Skill of hers so named."""
        meant = []
        for match in matches:
            allies = tuple(slug for slug in match.slugs if self._subjects[slug].role == "ally")
            is_ours = match.first > 0 and tokens[match.first - 1].word in english.OWNING
            meant.append(match._replace(slugs=allies) if is_ours and allies else match)
            hero = self._subjects[match.slugs[0]]
            is_free = match.after < len(tokens) and all(m.first != match.after for m in matches)
            if (
                hero.role == "player"
                and is_free
                and (word := tokens[match.after].word) not in english.FILLER
            ):
                pieces = [
                    s
                    for s in self._subjects.values()
                    if hero.name in s.heroes and word in words(s.name)
                ]
                if pieces:
                    meant.append(Match(match.after, match.after + 1, tuple(s.slug for s in pieces)))
        return meant

    def _without_owners(self, named: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
        """A hero beside their own card or Skill only says whose it is."""
        owners = {hero for slugs in named for hero in self._subjects[slugs[0]].heroes}
        kept = (slugs for slugs in named if self._subjects[slugs[0]].name not in owners)
        return tuple(dict.fromkeys(kept))

    def _repaired(self, typed: Sequence[Token]) -> list[Token]:
        tokens = [token._replace(word=self._slips.get(token.word, token.word)) for token in typed]
        named = {place for match in self._names.find(typed) for place in range(*match[:2])}
        for place, token in enumerate(typed):
            if (
                place not in named
                and token.word not in self._slips
                and token.end - token.start == len(token.word)
                and (repairs := self._speller.repairs(token.word))
            ):
                trusted = [word for word in repairs if self._completes_a_name(tokens, place, word)]
                trusted += [word for word in repairs if self._speller.is_slip(token.word, word)]
                tokens[place] = token._replace(word=trusted[0]) if trusted else token
        return tokens

    def _completes_a_name(self, tokens: Sequence[Token], place: int, word: str) -> bool:
        before = tokens[max(0, place - 3) : place]
        around = [*before, tokens[place]._replace(word=word), *tokens[place + 1 : place + 4]]
        return any(
            match.first <= len(before) < match.after and match.after - match.first > 1
            for match in self._names.find(around)
        )

    def _is_name(self, text: str, tokens: Sequence[Token], match: Match) -> bool:
        """Tell the Keep from "keep my mana", and the spell Cure from "can I cure it"."""
        first = tokens[match.first]
        previous = tokens[match.first - 1] if match.first else None
        opens = previous is None or _SENTENCE_END.search(text, previous.end, first.start)
        if text[first.start].isupper() and not opens and not text.isupper():
            return True
        before = previous.word if previous else ""
        after = tokens[match.after].word if match.after < len(tokens) else ""
        if self._names.is_everyday(tokens, match):
            is_cued = before in english.BEFORE_A_NAME or after in english.AFTER_A_NAME or opens
            is_verb = before in english.BEFORE_A_VERB or after in english.AFTER_A_VERB
            return bool(is_cued) and not is_verb
        return not (before in english.BEFORE_A_VERB and after in english.AFTER_A_VERB)

    def _translated(
        self, tokens: Sequence[Token], names: Sequence[Match]
    ) -> tuple[list[str], list[Concept]]:
        """The question's words in the game's terms, and the concepts among them."""
        name_at = {match.first: match for match in names}
        terms = _terms([token.word for token in tokens])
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
                    Concept(tuple(dict.fromkeys(map(_telling_terms, wordings))), bool(name))
                )
            else:
                concepts += [Concept(((term,),)) for term in _telling_terms(typed)]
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


def _gist(text: str, pieces: Sequence[str]) -> Gist:
    translated, form = words(" ".join(pieces)), form_of(text)
    return Gist(
        tuple(dict.fromkeys(_telling_terms(translated))), form, essence_of(translated, form)
    )


def _respelled(text: str, tokens: Sequence[Token]) -> str:
    """The repaired words, with the punctuation as typed."""
    ends = [0, *(token.end for token in tokens)]
    return "".join(
        text[end : token.start] + token.word for end, token in zip(ends, tokens, strict=False)
    )


def _terms(typed: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(term_of, typed))


def _telling_terms(typed: Sequence[str]) -> tuple[str, ...]:
    return _terms([word for word in typed if word not in english.FILLER])


def _only_names(tokens: Sequence[Token], matches: Sequence[Match], around: frozenset[str]) -> bool:
    named = {place for match in matches for place in range(match.first, match.after)}
    return bool(matches) and all(
        place in named or token.word in around for place, token in enumerate(tokens)
    )
