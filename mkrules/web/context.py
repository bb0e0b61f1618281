"""The library and the game that the current request is about."""

from flask import current_app, g, request

from compendium.games import DEFAULT_GAME, slug_of_game
from kb.game import Game
from kb.library import Library


def current_library() -> Library:
    library: Library = current_app.extensions["library"]
    return library


def game_slug() -> str:
    return slug_of_game(request.args.get("game") or DEFAULT_GAME)


def current_game() -> Game:
    """Fetched once, so that an import cannot change the game halfway through a request."""
    if "game" not in g:
        g.game = current_library().game(game_slug())
    game: Game = g.game
    return game
