"""Read a question: repair its spelling, find the names in it, and translate players' words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from compendium.records import Record
from compendium.words import words
from kb.catalog.merging import Catalog
from kb.language import english
from kb.language.names import Match, Names, Token, tokenize
from kb.language.speller import Speller
from kb.questions.form import Form, essence_of, form_of
from kb.questions.naming import Naming
from kb.questions.repairing import Repairer, respelled
from kb.questions.translating import Concept, Translator, telling_terms, terms_of

MOST_NAMES = 6
_SEPARATOR = re.compile(r"[+,&/]|\b(?:vs|versus|with|and|against)\b", re.I)


class Correction(Record, frozen=True):
    typed: str
    read_as: str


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
        self._repairer = Repairer(names, self._speller, lexicon.slips)
        self._naming = Naming(names, catalog.subjects)
        self._translator = Translator(catalog, self._speller)
        self._printed = {
            name: frozenset(terms_of([*words(f"{name} {kind.printed}"), *english.LOOKING_UP]))
            for name, kind in catalog.lore.kinds.items()
            if kind.printed
        }
        self._not_covered = {
            f" {' '.join(words(name))} ": what
            for what, called in lexicon.not_covered.items()
            for name in called
        }

    def printed_terms(self, kind: str) -> frozenset[str]:
        return self._printed.get(kind, frozenset())

    def with_name_changed(self, text: str, slug: str, name: str) -> str | None:
        """The text with another name where it names this subject, however that was spelt."""
        tokens = self._repairer.repaired(tokenize(text))
        for match in self._names.find(tokens):
            if slug in match.slugs:
                return (
                    text[: tokens[match.first].start] + name + text[tokens[match.after - 1].end :]
                )
        return None

    def nearest(self, word: str) -> str | None:
        """The likeliest repair of a word, trusted or not."""
        return next(iter(self._speller.repairs(word)), None)

    def gist(self, text: str) -> Gist:
        """Of our own text, which needs no repair."""
        tokens = tokenize(text)
        names = [
            match for match in self._names.find(tokens) if self._naming.is_name(text, tokens, match)
        ]
        things = (s for match in names for s in match.slugs if self._subjects[s].role != "rule")
        return _gist(text, self._translator.translated(tokens, names)[0])._replace(
            things=tuple(things)
        )

    def read(self, text: str) -> Question:
        typed = tokenize(text)
        tokens = self._repairer.repaired(typed)
        matches = self._naming.as_meant(tokens, list(self._names.find(tokens)))
        only_names = _only_names(tokens, matches, english.AROUND_NAMES)
        is_list = _only_names(tokens, matches, english.LISTING)
        names = [match for match in matches if is_list or self._naming.is_name(text, tokens, match)]
        pieces, concepts = self._translator.translated(tokens, names)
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
            self._naming.without_owners([match.slugs for match in names])[:MOST_NAMES],
            tuple(dict.fromkeys(concepts)),
            tuple(dict.fromkeys(corrections)),
            only_names and names == matches,
            bool(english.ASKS_FOR_A_VALUE.search(text)),
            is_list and (len(names) == 1 or bool(_SEPARATOR.search(text))),
            telling_terms(words(" ".join(self._translator.translated(others, ())[0]))),
            next((what for name, what in self._not_covered.items() if name in spaced), None),
            *_gist(respelled(text, tokens), pieces)[:3],
            tuple(t.word for t in tokens if t.word.isalpha() and not self._speller.knows(t.word)),
        )


def _gist(text: str, pieces: Sequence[str]) -> Gist:
    translated, form = words(" ".join(pieces)), form_of(text)
    return Gist(tuple(dict.fromkeys(telling_terms(translated))), form, essence_of(translated, form))


def _only_names(tokens: Sequence[Token], matches: Sequence[Match], around: frozenset[str]) -> bool:
    named = {place for match in matches for place in range(match.first, match.after)}
    return bool(matches) and all(
        place in named or token.word in around for place, token in enumerate(tokens)
    )
