"""The pages' addresses, for links in text that is also read outside a request."""

from urllib.parse import quote

from compendium.games import DEFAULT_GAME
from compendium.records import Original
from kb.game import Game


def address(game: Game, node: str) -> str:
    """The page of a ruling or a subject."""
    collection = "rulings" if node in game.rulings else "subjects"
    query = "" if game.slug == DEFAULT_GAME else f"?game={game.slug}"
    return f"/{collection}/{quote(node)}{query}"


def linked_text(game: Game, original: Original) -> str:
    """The original as Markdown, with each reference a link where it stands."""
    text, pieces, end = original.text, [], 0
    for link in original.links:
        start, stop = link.span
        if link.target and start >= end:
            pieces += [text[end:start], f"[{text[start:stop]}]({address(game, link.target)})"]
            end = stop
    return "".join(pieces) + text[end:]


def unlock_address(server: str, key: str | None) -> str:
    """Opening it hands a browser the table key."""
    return f"{server}unlock?key={quote(key)}" if key else server
