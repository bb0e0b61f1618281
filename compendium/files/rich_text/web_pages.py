"""Turn HTML, a whole page or some tags amid Markdown, into the Markdown that the readers take."""

import html
import re

from compendium.files.accounting import SetAside
from compendium.files.sizing import check_markup

_PROLOGUE = r"\s*+(?:<[?]xml[^>]*+>\s*+|<!--(?s:(?>.*?-->))\s*+)*+"
_BLOCKS = "article|blockquote|center|d[dlt]|details|div|h[1-6]|hr|li|main|[ou]l|p|section|table|tr"
_INLINE = "a|abbr|b|big|code|em|font|i|img|kbd|mark|small|span|strong|su[bp]|tbody|thead|t[dh]|u"
_PAGE = re.compile(_PROLOGUE + r"<(?:!doctype html|html|head|body|meta|title)\b", re.I)
_FRAGMENT = re.compile(_PROLOGUE + rf"<(?:{_BLOCKS})[\s>]", re.I)
_MARKDOWN = re.compile(r"^(?:#{1,6} |\*\*|Q\d*[:.] )", re.M)
# Only the names of real tags, so that "<player>" and "a <b and c> d" stay.
_ATTRIBUTES = r"(?:\s++(?:[\w-]++=[^<>]{0,2000}|open))?\s*+/?>"
_MARKUP = re.compile(
    r"(?P<code>`[^`\n]++`)"
    r"|(?P<hidden><!--(?:(?!<!--).)*?-->|^!\[[^\[\]\n]*+\]\([^()\n]*+\)$)"
    r"|!\[(?P<alt>[^\[\]\n]*+)\]\([^()\n]*+\)"
    rf"|(?P<element><(?P<name>table|[dou]l|h[1-6]|summary|script|style){_ATTRIBUTES}"
    r"(?:(?!<(?P=name)\b).)*?</(?P=name)>)"
    rf"|(?P<gap></?(?:br|{_BLOCKS}){_ATTRIBUTES})"
    rf"|(?P<bold></?(?:b|strong){_ATTRIBUTES})|</?(?:{_INLINE}){_ATTRIBUTES}"
    r"|(?P<entity>&#?\w{2,8};)",
    re.I | re.S | re.M,
)


def is_html(text: str) -> bool:
    """Text and Markdown may open with a tag too, but most of their lines have none."""
    is_fragment = _FRAGMENT.match(text) and text.count("<") * 2 > text.count("\n")
    return bool(_PAGE.match(text) or (is_fragment and not _MARKDOWN.search(text)))


def read_page(page: str) -> tuple[str, SetAside]:
    check_markup(page, tags=page.count("<"))
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    from compendium.files.rich_text.page_tree import simplify

    soup = BeautifulSoup(re.sub(r"^\s*<[?]xml[^>]*>", "", page), "lxml")
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        strip=["a", "hr", "blockquote"],
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
        wrap=True,
        wrap_width=None,
    )
    set_aside = simplify(soup)
    text = converter.convert_soup(soup).replace("\xa0", " ")
    return "\n".join(map(str.rstrip, text.strip().split("\n"))), set_aside


def without_html(markdown: str) -> str:
    return _MARKUP.sub(_plain, markdown)


def _plain(found: re.Match[str]) -> str:
    if found["element"]:
        if found["name"].lower() == "summary":  # As a heading it would part a section's text.
            title = read_page(found[0])[0].lstrip("# ")
            return f"\n**{title}**\n" if title.endswith("?") else f"\n{title}\n"
        return f"\n{read_page(found[0])[0]}\n"
    if found["gap"]:
        before = found.string[max(0, found.start() - 2000) : found.start()].rpartition("\n")[2]
        return " " if before.startswith(("|", "#")) else "\n"
    if found["entity"]:
        return html.unescape(found[0]).replace("\xa0", " ")
    return "**" if found["bold"] else found["code"] or found["alt"] or ""
