"""Documents as bundles of sentence vectors, of which the nearest to a question counts."""

import hashlib
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from indexer.embedding import DIMENSIONS, Vectors

Progress = Callable[[int, int], None]
"""Told how many texts are done, and of how many."""

_BATCH = 64


class StoredVectors(Struct, frozen=True):
    """Half-precision rows, each under a hash of its text."""

    keys: list[bytes] = []
    rows: bytes = b""

    def matrix(self) -> NDArray[np.float16]:
        return np.frombuffer(self.rows, np.float16).reshape(-1, DIMENSIONS)


def embed_all(
    texts: Sequence[str], known: StoredVectors, encode: Callable[[str], Vectors], progress: Progress
) -> StoredVectors:
    """A row for each text. Only those that `known` lacks are encoded."""
    keys = [hashlib.blake2b(text.encode(), digest_size=12).digest() for text in texts]
    if keys == known.keys:
        return known
    rows = dict(zip(known.keys, known.matrix(), strict=True))
    missing = list({k: text for k, text in zip(keys, texts, strict=True) if k not in rows}.items())
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        # In batches, so that Ctrl+C need not wait for every text.
        for start in range(0, len(missing), _BATCH):
            batch_keys, batch = zip(*missing[start : start + _BATCH], strict=True)
            vectors = (vector.astype(np.float16) for vector in pool.map(encode, batch))
            rows.update(zip(batch_keys, vectors, strict=True))
            progress(start + len(batch), len(missing))
    return StoredVectors(keys, b"".join(rows[key].tobytes() for key in keys))


def stretches(
    starts: NDArray[np.intp], counts: NDArray[np.intp]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The places in some stretches of an array, and where in that list each stretch begins."""
    offsets = np.cumsum(counts) - counts
    return np.repeat(starts - offsets, counts) + np.arange(counts.sum()), offsets


class VectorIndex:
    def __init__(self, stored: StoredVectors, counts: Sequence[int]) -> None:
        """`counts` says how many of the rows, in order, are each document's. None may be 0."""
        self._rows = stored.matrix().astype(np.float32)
        self._counts = np.asarray(counts, np.intp)
        self._starts = np.cumsum(self._counts) - self._counts
        sums = np.add.reduceat(self._rows, self._starts)
        self._centres: Vectors = sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def overall(self, query: Vectors) -> Vectors:
        """The similarity of each document as a whole."""
        # Not a BLAS call, whose threads would fight those of the server.
        similarity: Vectors = np.einsum("ij,j->i", self._centres, query)
        return similarity

    def nearest(self, query: Vectors, documents: NDArray[np.intp]) -> Vectors:
        """For each of a few documents, the similarity of its nearest text."""
        rows, offsets = stretches(self._starts[documents], self._counts[documents])
        return np.maximum.reduceat(np.einsum("ij,j->i", self._rows[rows], query), offsets)

    def each(
        self, query: Vectors, documents: NDArray[np.intp], places: NDArray[np.intp]
    ) -> Vectors:
        """The similarity of single texts, each given by its document and its place in that."""
        similarity: Vectors = np.einsum(
            "ij,j->i", self._rows[self._starts[documents] + places], query
        )
        return similarity
