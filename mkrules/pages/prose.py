"""Render Markdown from any source as safe HTML."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup

from compendium.qa.markup import FOOTNOTE_MARKS

_FOOTNOTE_MARK = re.compile(rf"\[([{FOOTNOTE_MARKS}])\]")
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").disable("image")


def render_markdown(text: str) -> Markup:
    return Markup(_FOOTNOTE_MARK.sub(r"<sup>\1</sup>", _MARKDOWN.render(text)))
