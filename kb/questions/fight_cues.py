"""Cut a described fight into cues: numbers with what they are of, names, and whose they are."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, get_args

from compendium.records.facts import Element
from compendium.words import words
from kb.catalog.merging import Catalog
from kb.language.english import NUMBERS
from kb.language.names import Names, Token, tokenize
from kb.questions.reader import Correction

ELEMENTS = frozenset(get_args(Element))
STRIKES = frozenset(("attack", "hits", "damage", "ranged", "siege"))
_MEASURES = STRIKES | {"armor", "block", "level", "hand", "move"}
_NAMED = {"opponent", "ally", "trait", "place", "piece"}
_GLUED = re.compile(r"(?<=[a-z])(?=\d)|(?<=\d)(?=(?!st|nd|rd|th)[a-z])", re.I)
_LONGEST_PHRASE = 2
_LONGEST_NUMBER = 6


class Cue(NamedTuple):
    kind: str
    """A cue of the lexicon, a subject's role, "number", or "" for any other word."""
    typed: str
    is_set_apart: bool = False
    slugs: tuple[str, ...] = ()
    value: int = 0
    of: frozenset[str] = frozenset()
    """For a number, the cues that say what it is of."""


class CueReader:
    def __init__(self, catalog: Catalog, names: Names) -> None:
        self._names, self._subjects = names, catalog.subjects
        self._kinds = {
            tuple(words(phrase)): kind
            for kind, phrases in catalog.lore.lexicon.fight.items()
            for phrase in phrases
        }

    def read(self, text: str, corrections: Sequence[Correction] = ()) -> list[Cue]:
        repairs = {"".join(words(each.typed)): each.read_as for each in corrections}
        text = _GLUED.sub(" ", text).replace("+", " plus ").replace(".", ",")
        tokens = [
            t if (t.word,) in self._kinds else t._replace(word=repairs.get(t.word, t.word))
            for t in tokenize(text)
        ]
        if not self._kinds or all(_value(token.word) is None for token in tokens):
            return []
        return _with_measures(list(self._cues(text, tokens)))

    def _cues(self, text: str, tokens: Sequence[Token]) -> Iterator[Cue]:
        names = {
            match.first: match
            for match in self._names.find(tokens)
            if self._subjects[match.slugs[0]].role in _NAMED
        }
        place = 0
        while place < len(tokens):
            first, slugs = tokens[place], tuple[str, ...]()
            after, kind = self._phrase_at(tokens, place)
            match = names.get(place)
            if match and not self._are_all_cues(tokens[place : match.after]):
                after, slugs = match.after, match.slugs
                kind = self._subjects[slugs[0]].role
                if kind == "piece" and self._names.is_everyday(tokens, match):
                    kind = ""
            value = None if kind else _value(first.word)
            typed = text[first.start : tokens[after - 1].end]
            yield Cue(
                kind if value is None else "number", typed, first.is_set_apart, slugs, value or 0
            )
            place = after

    def _are_all_cues(self, name: Sequence[Token]) -> bool:
        """Fire Attack is a trait's name too, but here it is an element and a measure."""
        return all(self._kinds.get((token.word,)) in ELEMENTS | _MEASURES for token in name)

    def _phrase_at(self, tokens: Sequence[Token], place: int) -> tuple[int, str]:
        for after in range(min(len(tokens), place + _LONGEST_PHRASE), place, -1):
            if kind := self._kinds.get(tuple(token.word for token in tokens[place:after])):
                return after, kind
        return place + 1, ""


def _value(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) <= _LONGEST_NUMBER else NUMBERS.get(word)


def _with_measures(cues: list[Cue]) -> list[Cue]:
    """Each number swallows the words that say what it is of, from left to right."""
    done: list[Cue] = []
    while cues:
        cue, *cues = cues
        if cue.kind == "number":
            start = len(done) if cue.is_set_apart else _start_of_measure(done)
            before, after = done[start:], _measure(cues)
            rest = cues[len(after) :]
            is_counted = bool(cues) and cues[0].kind == "other" and not cues[0].is_set_apart
            if before and _opens_with_a_number(rest):
                # In "attack 3 fire block 4" the fire is the Block's, as players put it first.
                after = []
            if is_counted:
                before = []
            elif _is_another(before, after):
                after = []
            done, cues = done[: len(done) - len(before)], cues[len(after) :]
            parts = [*before, cue, *after]
            cue = cue._replace(
                typed=" ".join(part.typed for part in parts),
                is_set_apart=parts[0].is_set_apart,
                of=frozenset({"other"} if is_counted else {p.kind for p in (*before, *after)})
                - {"link"},
            )
        done.append(cue)
    return done


def _start_of_measure(done: Sequence[Cue]) -> int:
    end = len(done)
    while end and done[end - 1].kind == "link" and not done[end - 1].is_set_apart:
        end -= 1
    start = end
    while start and _extends(done[start:end], done[start - 1]):
        start -= 1
        if done[start].is_set_apart:
            break
    return start if start < end else len(done)


def _measure(cues: Sequence[Cue]) -> list[Cue]:
    run: list[Cue] = []
    for cue in takewhile(lambda cue: not cue.is_set_apart, cues):
        if not _extends(run, cue) or cue.kind == "hits":
            break
        run.append(cue)
    return run


def _extends(run: Sequence[Cue], cue: Cue) -> bool:
    """One measure has one element, and words of one family: "ranged fire attack"."""
    kinds = {each.kind for each in run}
    if cue.kind in ELEMENTS:
        return kinds.isdisjoint(ELEMENTS) and kinds <= STRIKES | {"block"}
    measures = kinds & _MEASURES
    return cue.kind in _MEASURES and (not measures or measures | {cue.kind} <= STRIKES)


def _is_another(before: Sequence[Cue], after: Sequence[Cue]) -> bool:
    kinds = {cue.kind for cue in (*before, *after)} & _MEASURES
    return len(kinds) > 1 and not kinds <= STRIKES


def _opens_with_a_number(cues: Sequence[Cue]) -> bool:
    """One that has no measure after it, and so needs the one before it."""
    for place, cue in enumerate(cues):
        if cue.is_set_apart or cue.kind != "link":
            is_number = cue.kind == "number" and not cue.is_set_apart
            return is_number and (not place or not _measure(cues[place + 1 :]))
    return False
