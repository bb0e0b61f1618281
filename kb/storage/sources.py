"""A game's imported files, kept byte for byte, and the list that says which of them count."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from compendium.errors import InputError, NotFoundError, StorageError
from compendium.files.decoding import check_rewritable, decode
from compendium.files.yaml_files import convert, dump_yaml, parse_yaml
from compendium.records import FINGERPRINT, Record, Source
from kb.storage.atomic import editing, read_stored, stamp, write_atomically

FORMAT = 1


class StoredSource(Record, frozen=True):
    source: Source
    file_name: str
    sha256: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    imported: date
    rulings: int
    partial: bool = False


class Manifest(Record, frozen=True):
    format: int
    sources: tuple[StoredSource, ...] = ()
    newcomers: dict[str, Annotated[str, Meta(pattern=FINGERPRINT)]] = {}
    """The fingerprint of each id that a later edition added. It stays, so that the id does."""


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class SourceStore:
    """The list is replaced last and in one step, so an import is either whole or absent."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "sources.yaml"
        self._name = folder / "name.txt"

    def stamp(self) -> object:
        return stamp(self._path)

    def manifest(self) -> Manifest:
        if self.stamp() is None:
            return Manifest(FORMAT)
        name = str(self._path)
        try:
            content = parse_yaml(decode(read_stored(self._path)), name)
            if isinstance(content, dict) and content.get("format", FORMAT) != FORMAT:
                raise InputError(f"It is not in format {FORMAT}. Is this program out of date?")
            return convert(content, Manifest, name)
        except InputError as error:
            raise StorageError(f"The list of imports, {name}, cannot be read. {error}") from error

    def game_name(self) -> str:
        """As it was first typed, or empty."""
        with suppress(OSError, InputError):
            return decode(self._name.read_bytes()).strip()
        return ""

    def name_game(self, name: str) -> None:
        if name != self.game_name():
            write_atomically(self._name, f"{name}\n".encode())

    def has_intact(self, stored: StoredSource) -> bool:
        with suppress(StorageError):
            return bool(self.content(stored))
        return False

    def content(self, stored: StoredSource) -> bytes:
        with suppress(OSError):
            if sha256(data := self._file(stored).read_bytes()) == stored.sha256:
                return data
        raise StorageError(
            f"The stored copy of {stored.file_name} is missing or damaged. Import it again."
        )

    @contextmanager
    def unchanged_since(self, seen: Manifest) -> Iterator[bool]:
        """Hold the lock, and say whether the list is still what an import was worked out from."""
        with editing(self._folder):
            yield self.manifest() == seen

    def add(
        self, seen: Manifest, new: StoredSource, data: bytes, newcomers: dict[str, str]
    ) -> None:
        """Call inside `unchanged_since`. The file takes the place of any other with its slug."""
        self._check_rewritable()
        write_atomically(self._file(new), data)
        others = (old for old in seen.sources if old.source.slug != new.source.slug)
        self._commit(Manifest(FORMAT, (*others, new), seen.newcomers | newcomers))

    def remove(self, slug: str) -> None:
        slugs = [stored.source.slug for stored in self.manifest().sources]
        if slug not in slugs:
            raise NotFoundError(f"There is no imported source “{slug}”.", slugs)
        with editing(self._folder):
            self._check_rewritable()
            manifest = self.manifest()
            kept = tuple(stored for stored in manifest.sources if stored.source.slug != slug)
            self._commit(replace(manifest, sources=kept))

    def _check_rewritable(self) -> None:
        if self.stamp() is not None:
            check_rewritable(read_stored(self._path), str(self._path))

    def _commit(self, manifest: Manifest) -> None:
        write_atomically(self._path, dump_yaml(manifest).encode())
        wanted = set(map(self._file, manifest.sources))
        for file in set(self._folder.glob("files/*")) - wanted:
            with suppress(OSError):
                file.unlink()

    def _file(self, stored: StoredSource) -> Path:
        return self._folder / "files" / stored.sha256
