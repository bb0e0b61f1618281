"""Put a game's catalog together from its layers, through the cache.

The readers are slow to load, so they are imported only where the cache has missed.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from compendium.errors import InputError, StorageError
from compendium.games import built_in_games
from compendium.records import Document
from kb.catalog.merging import Catalog, merge
from kb.storage.cache import Cache, digest, package_digest
from kb.storage.sources import Manifest, SourceStore, StoredSource


class Layers:
    def __init__(self, game: str, store: SourceStore, cache: Cache) -> None:
        self._game, self._store, self._cache = game, store, cache
        self.folder: Path | None = built_in_games().get(game)
        self._code = digest(map(package_digest, ("compendium", "kb")))

    def built_in(self) -> Catalog:
        if not (folder := self.folder):
            return Catalog()

        def build() -> Catalog:
            from compendium.built_in.loading import load_built_in, load_lore

            return merge(load_built_in(folder), Catalog(lore=load_lore(folder)))

        return self._cache.get("built-in", self._code, Catalog, build)

    def built_in_beside(self, manifest: Manifest) -> Catalog:
        """The built-in edition, giving way where the user's imports took an id first."""
        if not self.folder or not manifest.newcomers:
            return self.built_in()
        from compendium.reading import settled_ids

        settled = settled_ids(self.folder, manifest.newcomers)
        text = msgspec.json.encode(self.built_in())
        for old, new in settled.displaced.items():
            # As text, since ids stand in references, repeats and inferences alike.
            text = text.replace(msgspec.json.encode(old), msgspec.json.encode(new))
        catalog = msgspec.json.decode(text, type=Catalog)
        year = f" ({settled.year})"
        relabelled = {
            id_: replace(catalog.rulings[id_], label=catalog.rulings[id_].label + year)
            for id_ in settled.displaced.values()
            if id_ in catalog.rulings
        }
        return replace(catalog, rulings=catalog.rulings | relabelled, aliases=settled.aliases)

    def document(self, stored: StoredSource, manifest: Manifest) -> Document:
        def read() -> Document:
            from compendium.reading import read_document, text_of

            data = self._store.content(stored)
            try:
                return read_document(text_of(data), self._game, stored.source, manifest.newcomers)
            except InputError as error:
                raise StorageError(f"{stored.file_name} can no longer be read. {error}") from error

        return self._cache.get(*self._entry(stored), Document, read)

    def readable(self, manifest: Manifest) -> tuple[Manifest, list[str]]:
        """Without the files that cannot be read, and a message for each of those."""
        sources, problems = [], []
        for stored in manifest.sources:
            try:
                self.document(stored, manifest)
                sources.append(stored)
            except StorageError as error:
                problems.append(error.message)
        return replace(manifest, sources=tuple(sources)), problems

    def recounted(self, stored: StoredSource, manifest: Manifest) -> StoredSource:
        """The list has the count of the release that imported the file."""
        with suppress(StorageError):
            return replace(stored, rulings=len(self.document(stored, manifest).rulings))
        return stored

    def keep(self, stored: StoredSource, document: Document) -> None:
        """Spare the next load from reading a file that has only just been read."""
        self._cache.write(*self._entry(stored), document)

    def forget_all_but(self, sources: Sequence[StoredSource]) -> None:
        self._cache.prune("document-", {self._entry(stored)[0] for stored in sources})

    def forget_everything(self) -> None:
        self._cache.prune("", ())

    def catalog(self, manifest: Manifest) -> Catalog:
        if not manifest.sources and not manifest.newcomers:
            return self.built_in()

        def build() -> Catalog:
            documents = [self.document(stored, manifest) for stored in manifest.sources]
            return merge(documents, self.built_in_beside(manifest))

        key = digest([self._code, msgspec.json.encode(manifest)])
        return self._cache.get("catalog", key, Catalog, build)

    def _entry(self, stored: StoredSource) -> tuple[str, bytes]:
        return f"document-{stored.sha256}", digest([self._code, msgspec.json.encode(stored.source)])


def without_imported_text(catalog: Catalog) -> Catalog:
    """What may be shown in public: our own words, under the labels of the imported edition."""
    rulings = {
        id_: replace(r, original=None) for id_, r in catalog.rulings.items() if r.is_restated
    }
    subjects = {slug: replace(s, introduction=None) for slug, s in catalog.subjects.items()}
    return replace(catalog, rulings=rulings, subjects=subjects)
