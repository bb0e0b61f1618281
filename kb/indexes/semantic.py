"""Ranking by meaning: the model, loaded once, and each game's vectors, cached by content."""

import re
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from compendium.records import Ruling
from indexer.embedding import MODEL, REVISION, Encoder, ModelUnavailableError
from indexer.packed_vectors import unpack
from indexer.vectors import Progress, StoredVectors, VectorIndex, embed_all
from kb.indexes.passages import plain
from kb.indexes.wordings import wordings_of
from kb.storage.cache import Cache

State = Literal["on", "warming", "off"]

_PARAGRAPHS = 30


class Model:
    """One try in a process's life, so that a failed download is repeated only at the next start."""

    def __init__(self, enabled: bool) -> None:
        self.why_off = None if enabled else "MKRULES_SEMANTIC is off"
        self._encoder: Encoder | None = None
        self._lock = threading.Lock()

    def encoder(self) -> Encoder | None:
        with self._lock:
            if self._encoder is None and self.why_off is None:
                try:
                    self._encoder = Encoder()
                except ModelUnavailableError as error:
                    self.why_off = f"the language model could not be fetched or loaded ({error})"
        return self._encoder


class Warm(NamedTuple):
    encoder: Encoder
    vectors: VectorIndex


class Meaning:
    def __init__(
        self, model: Model, rulings: Sequence[Ruling], cache: Cache, shipped: Path | None = None
    ) -> None:
        """`shipped` has vectors that were worked out beforehand, which spares the first start."""
        self._model, self._rulings, self._cache = model, rulings, cache
        self._shipped = shipped
        self._lock = threading.Lock()
        self.warm: Warm | None = None

    @property
    def state(self) -> State:
        if self.warm:
            return "on"
        return "off" if self._model.why_off or not self._rulings else "warming"

    @property
    def why_off(self) -> str | None:
        return self._model.why_off

    def warm_up(self, progress: Progress = lambda done, total: None) -> None:
        with self._lock:
            if self.warm or not self._rulings or not (encoder := self._model.encoder()):
                return
            bundles = [texts_of(ruling) for ruling in self._rulings]
            key = f"{MODEL}@{REVISION}".encode()
            known = self._cache.read("vectors", key, StoredVectors) or self._ready_made()
            texts = [text for bundle in bundles for text in bundle]
            vectors = embed_all(texts, known, encoder.encode, progress)
            if vectors is not known:
                self._cache.write("vectors", key, vectors)
            self.warm = Warm(encoder, VectorIndex(vectors, [len(bundle) for bundle in bundles]))

    def _ready_made(self) -> StoredVectors:
        return (
            unpack(self._shipped) if self._shipped and self._shipped.exists() else StoredVectors()
        )


def texts_of(ruling: Ruling) -> list[str]:
    """The original counts only where there is no summary: beside one it gains nothing."""
    house = [ruling.house_rule.text] if ruling.house_rule else []
    wordings = [wording.text for wording in wordings_of(ruling)]
    if ruling.short_questions and not ruling.states_facts:
        return [*wordings, *house]  # The summary would add a third to the wait, and nothing else.
    if ruling.summary:
        return [*wordings, ruling.summary, *ruling.points, *house]
    paragraphs = filter(None, map(plain, re.split(r"\n\n|\n(?= *- )", ruling.body, maxsplit=99)))
    return [*wordings, *house, *(f"{ruling.title}: {text[:800]}" for text in paragraphs)][
        :_PARAGRAPHS
    ]
