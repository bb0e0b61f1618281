"""The pages' addresses, for links in text that is also read outside a request."""

from collections.abc import Callable
from contextvars import ContextVar
from urllib.parse import quote

from compendium.games import DEFAULT_GAME
from compendium.records import Original, Thread
from kb.combat.fight import Fight
from kb.game import Game
from mkrules.presenting.fight_address import query_of

router: ContextVar[Callable[..., str] | None] = ContextVar("router", default=None)
"""The web's `url_for` during a request, since only that knows where the site is mounted."""


def address(game: Game, node: str) -> str:
    """The page of a ruling or a subject. Outside a request, it is given from the site's root."""
    slug = None if game.slug == DEFAULT_GAME else game.slug
    if url_for := router.get():
        if node in game.rulings:
            return url_for("references.ruling", id=node, game=slug)
        return url_for("browsing.subject", slug=node, game=slug)
    path = f"/{'rulings' if node in game.rulings else 'subjects'}/{quote(node)}"
    return f"{path}?game={slug}" if slug else path


def fight_address(game: Game, fight: Fight) -> str:
    """The fight page, filled in."""
    url_for = router.get()
    root = url_for("answers.home", game=None) if url_for else "/"
    other_game = f"&game={game.slug}" if game.slug != DEFAULT_GAME else ""
    return f"{root}fight?{query_of(fight)}{other_game}"


def linked_text(game: Game, original: Original) -> str:
    """The original as Markdown, with each reference a link where it stands."""
    text, pieces, end = original.text, [original.heading], 0
    for link in original.links:
        start, stop = link.span
        if link.target and start >= end:
            pieces += [text[end:start], f"[{text[start:stop]}]({address(game, link.target)})"]
            end = stop
    return "".join(pieces) + text[end:]


def unlock_address(server: str, key: str | None) -> str:
    """Opening it hands a browser the table key."""
    return f"{server}unlock?key={quote(key)}" if key else server


def thread_address(game: Game, thread: Thread) -> str:
    return game.about.thread_address.format(kind=thread.kind, number=thread.number)
