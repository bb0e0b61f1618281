"""Render Markdown from any source as safe HTML, with the names in it linked."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from compendium.readers.qa.markup import FOOTNOTE_MARKS
from compendium.records import Ruling, Subject
from kb.game import Game
from mkrules.presenting.addresses import address

_FOOTNOTE_MARK = re.compile(rf"\[([{FOOTNOTE_MARKS}])\]")
_TOO_COMMON_TO_LINK = ("rule", "ground")


def render_markdown(text: str, game: Game | None = None, ruling: Ruling | None = None) -> Markup:
    # A subject is linked once, and never from its own facts.
    linked = set(ruling.filed_under if ruling and ruling.states_facts else ())
    env = {"game": game, "ruling": ruling, "in_link": False, "linked": linked}
    return Markup(_MARKDOWN.render(text, env))


def _text(_: Any, tokens: Sequence[Token], place: int, options: Any, env: dict[str, Any]) -> str:
    text = tokens[place].content
    plain = env["in_link"] or env["game"] is None
    html = escape(text) if plain else "".join(_with_names_linked(text, env))
    return _FOOTNOTE_MARK.sub(r"<sup>\1</sup>", str(html))


def _link(renderer: Any, tokens: Sequence[Token], place: int, options: Any, env: Any) -> str:
    env["in_link"] = tokens[place].nesting > 0
    return str(renderer.renderToken(tokens, place, options, env))


def _with_names_linked(text: str, env: dict[str, Any]) -> Iterator[str]:
    game, ruling, end = env["game"], env["ruling"], 0
    for start, stop, slug in game.resolver.subjects_in(text, ruling):
        if slug not in env["linked"] and _is_worth_a_link(game.subjects[slug], ruling):
            env["linked"].add(slug)
            yield escape(text[end:start])
            yield Markup('<a class="name" href="{}">{}</a>').format(
                address(game, slug), text[start:stop]
            )
            end = stop
    yield escape(text[end:])


def _is_worth_a_link(subject: Subject, ruling: Ruling | None) -> bool:
    """In an imported rulebook, the title of another section is a cross-reference."""
    is_a_title = ruling is not None and not ruling.is_restated and " " in subject.name
    return subject.role not in _TOO_COMMON_TO_LINK or is_a_title


_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_MARKDOWN.enable(["strikethrough", "table"]).disable(["image", "heading", "lheading", "reference"])
_MARKDOWN.add_render_rule("text", _text)
_MARKDOWN.add_render_rule("link_open", _link)
_MARKDOWN.add_render_rule("link_close", _link)
