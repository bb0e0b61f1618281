"""A game's imported files, kept byte for byte, and the list that says which of them count."""

import hashlib
from datetime import date
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from compendium.errors import StorageError
from compendium.records import Record, Source
from compendium.yaml_files import dump_yaml, read_yaml
from kb.files import editing, stamp, write_atomically

FORMAT = 1


class StoredSource(Record, frozen=True):
    source: Source
    file_name: str
    sha256: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    imported: date


class _Manifest(Record, frozen=True):
    format: int
    sources: tuple[StoredSource, ...] = ()


class SourceStore:
    """The list is replaced last and in one step, so an import is either whole or absent."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._manifest = folder / "sources.yaml"

    def stamp(self) -> object:
        return stamp(self._manifest)

    def sources(self) -> tuple[StoredSource, ...]:
        if self.stamp() is None:
            return ()
        manifest = read_yaml(self._manifest, _Manifest)
        if manifest.format > FORMAT:
            raise StorageError(f"{self._manifest} was written by a newer mkrules. Please upgrade.")
        return manifest.sources

    def content(self, stored: StoredSource) -> bytes:
        try:
            return self._file(stored).read_bytes()
        except OSError as error:
            raise StorageError(
                f"The stored copy of {stored.file_name} cannot be read: {error.strerror}. "
                "Import it again."
            ) from error

    def add(self, source: Source, file_name: str, data: bytes) -> bool:
        """Store a file in place of any other with its slug. False if nothing had to change."""
        new = StoredSource(source, file_name, hashlib.sha256(data).hexdigest(), date.today())
        with editing(self._folder):
            sources = self.sources()
            is_known = any((old.sha256, old.source) == (new.sha256, source) for old in sources)
            if is_known and self._file(new).exists():
                return False
            write_atomically(self._file(new), data)
            self._commit((*(old for old in sources if old.source.slug != source.slug), new))
        return True

    def _commit(self, sources: tuple[StoredSource, ...]) -> None:
        write_atomically(self._manifest, dump_yaml(_Manifest(FORMAT, sources)).encode())

    def _file(self, stored: StoredSource) -> Path:
        return self._folder / "files" / stored.sha256
