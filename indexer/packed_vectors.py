"""Vectors at a byte a dimension, small enough to ship."""

from pathlib import Path

import msgspec
import numpy as np

from indexer.embedding import DIMENSIONS, REVISION
from indexer.vectors import StoredVectors


class _Packed(msgspec.Struct):
    revision: str
    keys: list[bytes]
    rows: bytes


def pack(vectors: StoredVectors, path: Path) -> None:
    places = {key: place for place, key in enumerate(vectors.keys)}
    rows = vectors.matrix()[list(places.values())].astype(np.float32)
    scaled = np.round(rows / np.abs(rows).max(axis=1, keepdims=True) * 127).astype(np.int8)
    path.write_bytes(msgspec.msgpack.encode(_Packed(REVISION, list(places), scaled.tobytes())))


def unpack(path: Path) -> StoredVectors:
    """Nothing, if they were made with another revision of the model."""
    packed = msgspec.msgpack.decode(path.read_bytes(), type=_Packed)
    if packed.revision != REVISION:
        return StoredVectors()
    rows = np.frombuffer(packed.rows, np.int8).reshape(-1, DIMENSIONS).astype(np.float16)
    rows /= np.sqrt(np.einsum("ij,ij->i", rows, rows, dtype=np.float32))[:, None]
    return StoredVectors(packed.keys, rows.tobytes())
