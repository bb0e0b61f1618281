"""The table key: whoever has it may write house rules and import files."""

import secrets
from contextlib import suppress
from pathlib import Path

from compendium.errors import StorageError
from kb.storage.atomic import editing, write_atomically


def table_key(home: Path) -> str | None:
    """Made on first use. None where the folder cannot be written, and so needs no key."""
    path = home / "table-key"
    with suppress(StorageError):
        if not _stored(path):
            with editing(home):
                if not _stored(path):
                    write_atomically(path, secrets.token_urlsafe(24).encode(), private=True)
    return _stored(path)


def _stored(path: Path) -> str | None:
    with suppress(OSError, UnicodeDecodeError):
        return path.read_text("utf-8-sig").strip() or None
    return None
