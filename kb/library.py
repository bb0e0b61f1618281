"""The data folder: its games, each loaded on demand and again whenever its files change."""

import re
import threading
from typing import NamedTuple

import msgspec

from compendium.built_in import load_built_in, load_lore
from compendium.errors import InputError, NotFoundError
from compendium.games import DEFAULT_GAME, built_in_games
from compendium.reading import read_document
from compendium.records import Document
from kb.cache import Cache, digest, package_digest
from kb.catalog import Catalog, merge
from kb.game import Game
from kb.meaning import Model
from kb.settings import Settings
from kb.store import SourceStore

_GAME_SLUG = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")


class Imported(NamedTuple):
    document: Document
    changed: bool


class _Loaded(NamedTuple):
    stamp: object
    game: Game


class Library:
    def __init__(self, settings: Settings, warm_in_background: bool = False) -> None:
        self.settings = settings
        self._warm_in_background = warm_in_background
        self._model = Model(settings.semantic)
        self._built_in = built_in_games()
        self._loaded: dict[str, _Loaded] = {}
        self._loading = threading.Lock()

    def store(self, game: str) -> SourceStore:
        if not _GAME_SLUG.fullmatch(game):
            raise InputError(
                f"“{game[:80]}” is not a game slug: use up to 60 lower-case letters, digits "
                "and hyphens."
            )
        return SourceStore(self.settings.home / "games" / game)

    def game(self, slug: str = DEFAULT_GAME) -> Game:
        """While one thread loads a change, the others go on with the game as it was."""
        store = self.store(slug)
        loaded = self._loaded.get(slug)
        if loaded and loaded.stamp == store.stamp():
            return loaded.game
        if not self._loading.acquire(blocking=loaded is None):
            assert loaded is not None
            return loaded.game
        try:
            stamp, loaded = store.stamp(), self._loaded.get(slug)
            if loaded is None or loaded.stamp != stamp:
                game = self._load(slug)
                self._warm(game, replaces=loaded.game if loaded else None)
                loaded = self._loaded[slug] = _Loaded(stamp, game)
            return loaded.game
        finally:
            self._loading.release()

    def built_in(self, game: str) -> list[Document]:
        return load_built_in(self._built_in[game]) if game in self._built_in else []

    def documents(self, game: str) -> list[Document]:
        store = self.store(game)
        return [read_document(store.content(stored), game) for stored in store.sources()]

    def import_file(self, data: bytes, file_name: str, game: str = DEFAULT_GAME) -> Imported:
        store = self.store(game)
        document = read_document(data, game)
        return Imported(document, store.add(document.source, file_name, data))

    def _warm(self, game: Game, replaces: Game | None) -> None:
        if replaces and replaces.meaning.warm:
            game.meaning.warm_up()  # Before it is served, so that answers never get worse.
        elif self._warm_in_background and self.settings.semantic:
            threading.Thread(target=game.meaning.warm_up, daemon=True).start()

    def _load(self, slug: str) -> Game:
        sources = self.store(slug).sources()
        if not sources and slug not in self._built_in:
            raise NotFoundError(f"There is no game “{slug}”.", list(self._built_in))
        cache = Cache(self.settings.home / "cache" / slug)
        key = digest(map(package_digest, ("compendium", "kb")))

        def built_in() -> Catalog:
            folder = self._built_in.get(slug)
            if folder is None:
                return Catalog()
            return cache.get(
                "built-in",
                key,
                Catalog,
                lambda: merge(load_built_in(folder), Catalog(lore=load_lore(folder))),
            )

        if not sources:
            return Game(slug, built_in(), cache, self._model)
        with_sources = digest([key, msgspec.json.encode(sources)])
        catalog = cache.get(
            "catalog", with_sources, Catalog, lambda: merge(self.documents(slug), built_in())
        )
        return Game(slug, catalog, cache, self._model)
