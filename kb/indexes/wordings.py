"""Every stored wording of every question, by its terms and by its essence."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, get_args

import msgspec
import numpy as np
from numpy.typing import NDArray

from compendium.records import Record, Ruling, ShortQuestion
from indexer.postings import Scores
from indexer.vectors import stretches
from kb.questions.form import Form
from kb.questions.reader import Gist, Question, QuestionReader
from kb.storage.cache import Cache, digest, package_digest

_FORMS: tuple[Form, ...] = get_args(Form)


class Wording(NamedTuple):
    text: str
    line: ShortQuestion | None
    """The short question that it is a wording of, if it has an answer of its own."""


def wordings_of(ruling: Ruling) -> list[Wording]:
    """Never empty, so that each ruling has a stretch of every array."""
    answered = [Wording(text, line) for line in ruling.short_questions for text in line.wordings]
    texts = {wording.text for wording in answered}
    others = (ruling.question or ruling.title or ruling.section, *ruling.asks)
    return answered + [Wording(text, None) for text in others if text not in texts]


class _Analysed(Record, frozen=True):
    postings: dict[str, bytes]
    """For each term, the wordings that have it."""
    answer_postings: dict[str, bytes]
    """For each term, the wordings whose question has it in any wording or in its answer."""
    rarity: dict[str, float]
    weights: bytes
    forms: bytes
    essences: list[int]
    naming: dict[str, bytes]
    """For each subject, the wordings of the questions that name it."""


class Overlap(NamedTuple):
    """For each wording."""

    said: Scores
    """The share of what the player said that it has."""
    answered: Scores
    """The same, counting its other wordings and its answer."""
    reverse: Scores
    """The share of it that the player said. What they did not say marks a narrower case."""
    same_form: Scores
    unasked_name: Scores
    """Whether it names a card, site or scenario that the player did not."""


class Wordings:
    def __init__(self, rulings: Sequence[Ruling], reader: QuestionReader, cache: Cache) -> None:
        bundles = [wordings_of(ruling) for ruling in rulings]
        self.all = [wording for bundle in bundles for wording in bundle]
        self.counts = np.array([len(bundle) for bundle in bundles], np.intp)
        self.starts = np.cumsum(self.counts) - self.counts
        self.owners = np.repeat(np.arange(len(bundles)), self.counts)
        # A house rule on a pair is left blank, so that saving one reads nothing again.
        kept = [
            w
            for r, bundle in zip(rulings, bundles, strict=True)
            if not r.is_house_only
            for w in bundle
        ]
        ours = [w for r, ws in zip(rulings, bundles, strict=True) if r.is_restated for w in ws]

        def analyse() -> _Analysed:
            # Kept apart, so that an import has only its own wordings read.
            known = cache.get(
                "gists", _key(ours), dict[str, Gist], lambda: _gists(ours, reader, {})
            )
            return _analysed(kept, _gists(kept, reader, known))

        self._read = cache.get("wordings", _key(kept), _Analysed, analyse)
        blank = (0, len(self.all) - len(kept))
        self._weights = np.pad(
            np.frombuffer(self._read.weights, np.float32), blank, constant_values=1
        )
        self._forms = np.pad(np.frombuffer(self._read.forms, np.uint8), blank)
        self._names = np.zeros(len(self.all), np.int16)
        for places in self._read.naming.values():
            self._names[np.frombuffer(places, np.int32)] += 1
        self._essences = np.array(self._read.essences, np.int64)

    def rarity(self, term: str) -> float:
        return self._read.rarity.get(term) or math.log(len(self.all) + 2)

    def overlap(self, question: Question) -> Overlap:
        shared, answered = np.zeros((2, len(self.all)), np.float32)
        for term in question.terms:
            rarity = self.rarity(term)
            shared[np.frombuffer(self._read.postings.get(term, b""), np.int32)] += rarity
            answered[np.frombuffer(self._read.answer_postings.get(term, b""), np.int32)] += rarity
        whole = np.float32(sum(map(self.rarity, question.terms)) or 1)
        same_form = (self._forms == _FORMS.index(question.form)).astype(np.float32)
        unasked = self._names.copy()
        for slug in {slug for slugs in question.named for slug in slugs}:
            unasked[np.frombuffer(self._read.naming.get(slug, b""), np.int32)] -= 1
        has_unasked = (unasked > 0).astype(np.float32)
        return Overlap(
            shared / whole, answered / whole, shared / self._weights, same_form, has_unasked
        )

    def same_as(self, question: Question) -> Iterator[tuple[int, ShortQuestion]]:
        """Each stored question that is this very one, with the number of its ruling."""
        for place in np.flatnonzero(self._essences == _hashed(question.essence)):
            if line := self.all[place].line:
                yield int(self.owners[place]), line

    def places_of(self, numbers: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The wordings of some rulings, and where in that list each ruling's begin."""
        return stretches(self.starts[numbers], self.counts[numbers])


def _hashed(essence: str) -> int:
    return int.from_bytes(digest([essence.encode(errors="replace")])[:7])


def _texts(wordings: Iterable[Wording]) -> list[str]:
    return [text for w in wordings for text in ((w.text, w.line.text) if w.line else (w.text,))]


def _key(wordings: Sequence[Wording]) -> bytes:
    code = map(package_digest, ("compendium", "kb"))
    return digest([*code, msgspec.msgpack.encode([wording.text for wording in wordings])])


def _gists(
    wordings: Iterable[Wording], reader: QuestionReader, known: Mapping[str, Gist]
) -> dict[str, Gist]:
    return {text: known.get(text) or reader.gist(text) for text in dict.fromkeys(_texts(wordings))}


def _packed(postings: Mapping[str, list[int]]) -> dict[str, bytes]:
    return {key: np.array(places, np.int32).tobytes() for key, places in postings.items()}


def _analysed(wordings: Sequence[Wording], gists: Mapping[str, Gist]) -> _Analysed:
    read = [gists[wording.text] for wording in wordings]
    of_lines: dict[ShortQuestion | str, set[str]] = {}
    for wording, gist in zip(wordings, read, strict=True):
        if (key := wording.line or wording.text) not in of_lines:
            of_lines[key] = set(gists[wording.line.text].terms if wording.line else ())
        of_lines[key].update(gist.terms)
    postings, answer_postings, naming = defaultdict(list), defaultdict(list), defaultdict(list)
    for place, (wording, gist) in enumerate(zip(wordings, read, strict=True)):
        for term in gist.terms:
            postings[term].append(place)
        for slug in set(gists[wording.line.wordings[0]].things if wording.line else gist.things):
            naming[slug].append(place)
        for term in of_lines[wording.line or wording.text]:
            answer_postings[term].append(place)
    rarity = {
        term: math.log((len(read) + 2) / (len(postings.get(term, ())) + 1))
        for term in answer_postings
    }
    weights = [sum(rarity[term] for term in gist.terms) or 1 for gist in read]
    return _Analysed(
        _packed(postings),
        _packed(answer_postings),
        rarity,
        np.array(weights, np.float32).tobytes(),
        bytes(_FORMS.index(gist.form) for gist in read),
        [_hashed(gist.essence) for gist in read],
        _packed(naming),
    )
