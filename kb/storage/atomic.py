"""Write to the data folder so that a crash or a second process costs nothing."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from compendium.errors import StorageError

_LOCK_SECONDS = 30


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """Readers see the old file or the new one, whatever happens in between.

    A link is followed, and the file keeps its mode and owner. A `private` one is for us alone.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        path.write_bytes(data)  # A pipe or a device must not be replaced.
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".writing-{secrets.token_hex(8)}")
    mode = 0o600 if private or old else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old and not private:
            _give_access(draft, old)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _give_access(path: Path, like: os.stat_result) -> None:
    """As far as we may: only root gives a file away, and some disks have no modes."""
    if hasattr(os, "chown"):
        for owner in (-1, like.st_uid):
            with suppress(OSError):
                os.chown(path, owner, like.st_gid)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(like.st_mode))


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
