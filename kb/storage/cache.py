"""Whatever is slow to build, kept by its content and rebuilt when missing or damaged."""

import hashlib
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from functools import cache
from importlib import resources
from pathlib import Path
from typing import TypeVar

import msgspec

from kb.storage.atomic import write_atomically

T = TypeVar("T")
_CHECKSUM_BYTES = 32


def digest(parts: Iterable[bytes]) -> bytes:
    total = hashlib.sha256()
    for part in parts:
        total.update(len(part).to_bytes(8))
        total.update(part)
    return total.digest()


@cache
def package_digest(package: str) -> bytes:
    """Part of a key, so that no upgrade or edit of our code and YAML meets a stale cache."""
    folder = Path(str(resources.files(package)))
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".py", ".yaml"))
    return digest(path.read_bytes() for path in files)


class Cache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str, key: bytes, shape: type[T]) -> T | None:
        with suppress(OSError, msgspec.DecodeError):
            stored = (self._folder / name).read_bytes()
            checksum, body = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
            if checksum == digest([key, body]):
                return msgspec.msgpack.decode(body, type=shape)
        return None

    def write(self, name: str, key: bytes, value: object) -> None:
        body = msgspec.msgpack.encode(value)
        # A full or read-only folder costs time, not answers.
        with suppress(OSError):
            write_atomically(self._folder / name, digest([key, body]) + body)

    def prune(self, prefix: str, keep: Container[str]) -> None:
        with suppress(OSError):
            for path in self._folder.glob(f"{prefix}*"):
                if path.name not in keep:
                    path.unlink()

    def get(self, name: str, key: bytes, shape: type[T], build: Callable[[], T]) -> T:
        value = self.read(name, key, shape)
        if value is None:
            value = build()
            self.write(name, key, value)
        return value
