"""Find subjects by name: in any case, in the plural, or run together. The longest name wins."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from compendium.records import Subject
from compendium.words import words
from kb.language.english import AROUND_NAMES

_TOKEN = re.compile(r"[^\W_]+(?:['’][^\W_]+)?|&")
_SEPARATOR = re.compile(r"[+,;?!]")
_ARTICLE = "the"
_LONGEST_NAME = 5


class Token(NamedTuple):
    word: str
    start: int
    end: int
    is_set_apart: bool
    """Whether punctuation stands before it that no name has, as in "Mana + Draw"."""


class Match(NamedTuple):
    """A name found in a row of tokens. It has several slugs where subjects share it."""

    first: int
    after: int
    slugs: tuple[str, ...]


def tokenize(text: str) -> list[Token]:
    tokens, last = [], 0
    for word in _TOKEN.finditer(text):
        start, end = word.span()
        is_set_apart = _SEPARATOR.search(text, last, start) is not None
        tokens.append(Token(_plain(word[0]), start, end, is_set_apart))
        last = end
    return tokens


@lru_cache(maxsize=20_000)
def _plain(word: str) -> str:
    return "".join(words(word))


def singular(word: str) -> str:
    if word.endswith("ies") and len(word) > 5:
        return f"{word[:-3]}y"
    return word[:-1] if word.endswith("s") and not word.endswith("ss") and len(word) > 3 else word


def name_key(name: str) -> str:
    return "".join(singular(word) for word in words(name) if word != _ARTICLE)


class Names:
    def __init__(self, subjects: Collection[Subject], everyday: Iterable[str] = ()) -> None:
        self._everyday = frozenset(map(name_key, everyday))
        self._slugs: dict[str, tuple[str, ...]] = {}
        self._spelled: dict[str, list[Subject]] = {}
        for subject in subjects:
            for name in (subject.name, *subject.aliases):
                self._spelled.setdefault(" ".join(words(name)), []).append(subject)
                self._register(name, subject)
        for subject in subjects:
            self._register(self.exact_name(subject), subject)
        self._prefixes = {key[:end] for key in self._slugs for end in range(1, len(key) + 1)}

    def _register(self, name: str, subject: Subject) -> None:
        for key in {name_key(name), singular("".join(words(name)))} - {""}:
            self._slugs[key] = tuple(dict.fromkeys((*self._slugs.get(key, ()), subject.slug)))

    def exact_name(self, subject: Subject) -> str:
        """A name that means no other subject: "Sorcerers (enemy)"."""
        is_shared = len(self.named(subject.name)) > 1
        return f"{subject.name} ({subject.kind.replace('-', ' ')})" if is_shared else subject.name

    def is_everyday(self, tokens: Sequence[Token], match: Match) -> bool:
        """Whether the name is mostly used as an ordinary word."""
        typed = (token.word for token in tokens[match.first : match.after])
        return name_key(" ".join(typed)) in self._everyday

    def named(self, name: str) -> tuple[str, ...]:
        return self._slugs.get(name_key(name), ())

    def find(self, tokens: Sequence[Token]) -> Iterator[Match]:
        first = 0
        while first < len(tokens):
            match = self._longest_at(tokens, first)
            if match:
                yield match
            first = match.after if match else first + 1

    def _longest_at(self, tokens: Sequence[Token], first: int) -> Match | None:
        key, longest = "", None
        for place in range(first, len(tokens)):
            word = tokens[place].word
            if key and tokens[place].is_set_apart:
                break
            if word == _ARTICLE and key and tokens[place - 1].word != _ARTICLE:
                continue
            key += singular(word)
            if key not in self._prefixes:
                break
            if key in self._slugs:
                longest = Match(first, place + 1, self._slugs[key])
        return longest

    def complete(self, text: str, limit: int, roles: Collection[str] = ()) -> list[Subject]:
        """Names that start with the text, then those with a word that does, then near misses."""
        typed = " ".join(words(text))
        if not typed:
            return []
        inside = f" {typed}"
        spelled = self._spelled
        if roles:
            kept = ((name, [s for s in all_ if s.role in roles]) for name, all_ in spelled.items())
            spelled = {name: subjects for name, subjects in kept if subjects}
        names = [name for name in spelled if name.startswith(typed) or inside in name]
        names.sort(key=lambda name: (not name.startswith(typed), len(name), name))
        if not names:
            near = process.extract(
                typed[:60], spelled.keys(), scorer=fuzz.QRatio, limit=limit, score_cutoff=55
            )
            names = [name for name, _, _ in near]
        subjects = {subject.slug: subject for name in names for subject in spelled[name]}
        return list(subjects.values())[:limit]

    def complete_sentence(self, text: str, limit: int) -> list[tuple[Subject, str]]:
        """Names that the last few words begin, each with the text as it would then read."""
        for token in tokenize(text)[-_LONGEST_NAME:]:
            head, typed = text[: token.start], " ".join(words(text[token.start :]))
            opens = not head.strip() or head.rstrip().endswith(("+", ","))
            if len(typed) < (2 if opens else 3) or (typed in AROUND_NAMES and not opens):
                continue
            found = [
                subject
                for subject in self.complete(typed, limit * 4)
                if f" {typed}" in f" {' '.join(words(subject.name))}"
                and (opens or (subject.is_component and subject.name[0].lower() == typed[0]))
            ]
            if found:
                completed = ((subject, head + self.exact_name(subject)) for subject in found)
                return [pair for pair in completed if words(pair[1]) != words(text)][:limit]
        return []
