"""The data folder: its games, each loaded on demand and again whenever its files change."""

from __future__ import annotations

import gc
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

from compendium.errors import InputError, NotFoundError, StorageError
from compendium.games import DEFAULT_GAME, built_in_games
from compendium.records import HouseRule
from compendium.words import title_case
from kb.catalog.house_layer import with_house_rules
from kb.catalog.layers import Layers, without_imported_text
from kb.catalog.merging import Catalog
from kb.house_targets import placed
from kb.lookup import Lookup
from kb.settings import Settings
from kb.storage.cache import Cache
from kb.storage.house_rules import HouseStore
from kb.storage.sources import SourceStore, StoredSource

if TYPE_CHECKING:
    from kb.game import Game
    from kb.indexes.semantic import Model

_GAME_SLUG = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")


class _Loaded(NamedTuple):
    stamp: object
    game: Game


class Library:
    def __init__(self, settings: Settings, warm_in_background: bool = False) -> None:
        self.settings = settings
        self._warm_in_background = warm_in_background
        self._model: Model | None = None
        self._built_in = list(built_in_games())
        self._loaded: dict[str, _Loaded] = {}
        self._loading = threading.RLock()
        # The allocator keeps freed memory by thread, so each that built a game would hold 60 MB.
        self._reloader = ThreadPoolExecutor(1)

    def store(self, game: str) -> SourceStore:
        return SourceStore(self.settings.home / "games" / _checked(game))

    def house(self, game: str) -> HouseStore:
        return HouseStore(self.settings.home / "games" / _checked(game))

    def layers(self, game: str) -> Layers:
        return Layers(game, self.store(game), self._cache(game))

    def sources(self, game: str) -> list[StoredSource]:
        layers, manifest = self.layers(game), self.store(game).manifest()
        return [layers.recounted(stored, manifest) for stored in manifest.sources]

    def games(self) -> list[str]:
        """The slugs of the built-in games, and of those whose list of imports names a file."""
        folders = {folder.name for folder in self.settings.home.glob("games/*")}
        others = filter(_GAME_SLUG.fullmatch, sorted(folders - set(self._built_in)))
        return [*self._built_in, *filter(self._has_imports, others)]

    def _has_imports(self, game: str) -> bool:
        try:
            return bool(self.store(game).manifest().sources)
        except StorageError:
            return True  # It still loads, and its pages name the damage.

    def name_of(self, game: str) -> str:
        return self.store(game).game_name() or title_case(game.replace("-", " "))

    def game(self, slug: str = DEFAULT_GAME) -> Game:
        """While one thread loads a change, the others go on with the game as it was."""
        loaded = self._loaded.get(slug)
        if loaded is None:
            return self.current(slug)
        if loaded.stamp == self._stamp(slug) or not self._loading.acquire(blocking=False):
            return loaded.game
        try:
            return self.current(slug)
        finally:
            self._loading.release()

    def current(self, slug: str) -> Game:
        """The game with every change so far, waiting for it to load if need be."""
        with self._loading:
            stamp, loaded = self._stamp(slug), self._loaded.get(slug)
            if loaded is None:
                self._loaded[slug] = _Loaded(stamp, self._warmed(self._load(slug)))
            elif loaded.stamp != stamp:
                game = self._reloader.submit(self._reload, loaded.game).result()
                self._loaded[slug] = _Loaded(stamp, game)
            return self._loaded[slug].game

    def refresh(self, slug: str) -> None:
        """Show a change at once where the game is in use. A command that ends here builds none."""
        with self._loading:
            if slug in self._loaded:
                self.current(slug)

    def lookup(self, slug: str) -> Lookup:
        """The game's rulings and names as they are now, without the cost of its indexes."""
        loaded = self._loaded.get(slug)
        if loaded and loaded.stamp == self._stamp(slug):
            return loaded.game
        return Lookup(self._content(slug)[0])

    def _stamp(self, slug: str) -> object:
        return self.store(slug).stamp(), self.house(slug).stamp()

    def _cache(self, game: str) -> Cache:
        return Cache(self.settings.home / "cache" / _checked(game))

    def _reload(self, old: Game) -> Game:
        gc.collect()  # The game before that holds cycles, and collections are rare.
        game = self._load(old.slug)
        if old.meaning.warm:
            game.meaning.warm_up()  # Before it is served, so that answers never get worse.
        return self._warmed(game)

    def _warmed(self, game: Game) -> Game:
        if self._warm_in_background and game.meaning.state == "warming":
            threading.Thread(target=game.meaning.warm_up, daemon=True).start()
        return game

    def _load(self, slug: str) -> Game:
        # The indexes are slow to import, and a look-up needs none.
        from kb.game import Game
        from kb.indexes.semantic import Model

        self._model = self._model or Model(self.settings.semantic)
        catalog, rules, problems = self._content(slug)
        return Game(
            slug, catalog, self._cache(slug), self._model, rules, problems, self.name_of(slug)
        )

    def _content(self, slug: str) -> tuple[Catalog, list[HouseRule], list[str]]:
        """A damaged file costs its own layer, and the game says so. The rest is still served."""
        rules: list[HouseRule] = []
        try:
            catalog, problems = self._catalog(slug)
        except StorageError as error:
            catalog, problems = self.layers(slug).built_in(), [error.message]
        try:
            rules = self.house(slug).rules()
        except InputError as error:
            problems.append(f"House rules are not shown. {error.message}")
        if not self.settings.imported_text:
            catalog = without_imported_text(catalog)
        rules, repeats = placed(rules, Lookup(catalog))
        return with_house_rules(catalog, rules), rules, problems + repeats

    def _catalog(self, slug: str) -> tuple[Catalog, list[str]]:
        layers, manifest = self.layers(slug), self.store(slug).manifest()
        if not manifest.sources and slug not in self._built_in:
            raise NotFoundError(f"There is no game “{slug}”.", self.games(), slug)
        try:
            return layers.catalog(manifest), []
        except StorageError:
            readable, problems = layers.readable(manifest)
            return layers.catalog(readable), problems


def _checked(game: str) -> str:
    if not _GAME_SLUG.fullmatch(game):
        raise InputError(
            f"“{game[:80]}” cannot name a game: use up to 60 Latin letters or digits, and no slash."
        )
    return game
