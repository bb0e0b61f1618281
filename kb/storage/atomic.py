"""Write to the data folder so that a crash or a second process costs nothing."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from compendium.errors import StorageError

_LOCK_SECONDS = 30


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, whatever happens in between."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".writing-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def editing(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, against threads and processes alike."""
    from filelock import FileLock, Timeout  # Slow to load, and reading needs no lock.

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
            yield
    except Timeout as error:
        raise StorageError("Another program is writing to the data folder. Try again.") from error
    except OSError as error:
        raise StorageError(
            f"Cannot write to {folder}: {error.strerror}. Nothing was changed."
        ) from error


def stamp(path: Path) -> tuple[int, int, int] | None:
    """Something that changes whenever the file does, and is cheap enough for every request."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def read_stored(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from error
