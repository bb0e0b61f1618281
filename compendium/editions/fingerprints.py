"""Recognise an entry by its content without holding its text: a digest, and a MinHash sketch."""

import base64
import hashlib
import re
import zlib
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from compendium.records import Ruling

SKETCH_BYTES = 64

# Labels are left out, because renumbering one entry changes them in every entry that cites it.
_LABEL = re.compile(r"[sqoa]\d{0,3}")
_SIGN = re.compile(r"(?<= )[+-](?=\d)")
_MULTIPLIERS = np.frombuffer(hashlib.shake_128(b"sketch").digest(8 * SKETCH_BYTES), "<u8") | 1
_SKETCHED_WORDS = 5000


class Fingerprint(NamedTuple):
    digest: str
    sketch: NDArray[np.uint8]


def fingerprint(ruling: Ruling) -> str:
    """Stored fingerprints depend on every detail of this function: it must never change."""
    assert ruling.original is not None
    title = "" if ruling.kind == "note" else ruling.title
    text = f"{title} {ruling.original.text}".encode("ascii", "replace").decode()
    text = _SIGN.sub(lambda sign: "plus " if sign[0] == "+" else "minus ", text)
    kept = [word for word in _words(text) if not _LABEL.fullmatch(word)]
    digest = hashlib.blake2b("".join(kept).encode(), digest_size=6).hexdigest()
    head = kept[:_SKETCHED_WORDS]
    shingles = {"", *head, *map(" ".join, pairwise(head))}
    hashes = np.array([zlib.crc32(each.encode()) + 1 for each in shingles], np.uint64)
    smallest = (hashes[:, None] * _MULTIPLIERS).min(axis=0)
    sketch = ((smallest >> np.uint64(24)) & np.uint64(255)).astype(np.uint8)
    return f"{digest}.{base64.b64encode(sketch.tobytes()).decode()}"


def _words(text: str) -> list[str]:
    """Not the words that search uses, which are free to change. `text` is ASCII."""
    return re.findall("[a-z0-9]+", text.replace("`", "").replace("&", " and ").lower())


def unpack(text: str) -> Fingerprint:
    digest, _, sketch = text.partition(".")
    return Fingerprint(digest, np.frombuffer(base64.b64decode(sketch), np.uint8))


def likeness(one: str, other: str) -> float:
    """Roughly the share of wording that two entries have in common."""
    return float((unpack(one).sketch == unpack(other).sketch).mean())
