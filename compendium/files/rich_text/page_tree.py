"""Cut a parsed page down to what it says, in tags that Markdown can express."""

from string import ascii_lowercase, ascii_uppercase

from bs4 import BeautifulSoup, Comment, Tag

from compendium import limits
from compendium.errors import TooLargeError
from compendium.files.accounting import SetAside

_HEADINGS = [f"h{level}" for level in range(1, 7)]
_BLOCKS = ["address", "aside", "center", "dd", "details", "footer", "header", "main"]
_CODE = "script, style, template, noscript, svg"
_FRAME = "title, nav, [role=navigation], body > footer, #toc, .mw-editsection, .headerlink"
_DRAWN = "svg, i:empty, span:empty"
_ICONS = "[aria-hidden=true], [class*=icon]"
_SMALL_DIGITS = {
    "sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_LETTERS = {"a": ascii_lowercase, "A": ascii_uppercase}


def simplify(soup: BeautifulSoup) -> SetAside:
    _check_depth(soup)
    addresses = [str(tag["href"]) for tag in soup.select("a[href*='//']")]
    for tag in soup.select(_DRAWN):
        if _is_amid_words(tag) and not tag.find_parent(_HEADINGS) and (name := _name_of(tag)):
            _replace(tag, f"[{name}]")
    code = [*map(str, soup.find_all(string=_is_comment)), *_taken(soup.select(_CODE))]
    frame = _taken(soup.select(_FRAME)) + _taken(_around_the_main_text(soup))
    for tag in soup.find_all([*_HEADINGS, "button", "summary"]):
        frame += _taken(tag.select(_ICONS)) if "?" in tag.get_text() else []
    _inline_footnotes(soup)
    for tag in soup.find_all("img"):
        _describe(tag)
    for tag in soup.find_all(list(_SMALL_DIGITS)):
        if tag.get_text().isdigit():
            tag.string = tag.get_text().translate(_SMALL_DIGITS[tag.name])
    for tag in soup.find_all("table"):
        (_unframe if tag.find(["table", *_HEADINGS]) else _repeat_tall_cells)(tag)
    for tag in soup.find_all("ol", type=list(_LETTERS)):
        _letter(tag)
    for tag in soup.find_all("pre"):  # Old FAQs are plain text in one of these.
        rows = tag.get_text().split("\n")
        tag.clear()
        tag.extend(part for row in rows for part in (row, soup.new_tag("br")))
    for tag in soup.find_all(["dt", "summary"]):
        tag.name = "div" if tag.find(_HEADINGS) else "h6"
    for tag in soup.find_all([*_BLOCKS, "button", "pre", "strike"]):
        tag.name = "del" if tag.name == "strike" else "div"
    return {
        "the page's title, menus and surroundings": frame,
        "scripts, styles and comments": code,
        "link addresses": addresses,
    }


def _taken(tags: list[Tag]) -> list[str]:
    """Inner tags first, so that none is counted twice."""
    texts = []
    for tag in reversed(tags):
        texts.append(" ".join(text for text in tag.find_all(string=True) if not _is_comment(text)))
        _replace(tag, "")
    return texts[::-1]


def _is_comment(text: object) -> bool:
    return isinstance(text, Comment)


def _replace(tag: Tag, text: str) -> None:
    """In place, since taking a tag out searches all its siblings."""
    tag.name, tag.attrs, tag.string = "span", {}, text


def _check_depth(soup: BeautifulSoup) -> None:
    level: list[Tag] = [soup]
    for _ in range(limits.HTML_DEPTH + 1):
        level = [child for tag in level for child in tag.children if isinstance(child, Tag)]
    if level:
        raise TooLargeError(
            f"A page's tags can be nested {limits.HTML_DEPTH} deep at most. Save it as text."
        )


def _around_the_main_text(soup: BeautifulSoup) -> list[Tag]:
    mains = soup.select("main, [role=main]")
    if len(mains) != 1 or not mains[0].get_text().strip():
        return []
    return [
        beside
        for tag in (mains[0], *mains[0].parents)
        for beside in (*tag.find_previous_siblings(), *tag.find_next_siblings())
    ]


def _inline_footnotes(soup: BeautifulSoup) -> None:
    """At the page's end, a note would be taken for part of the last answer."""
    notes = {f"#{note['id']}": note for note in soup.find_all("li", id=True)}
    for link in soup.select("sup > a[href^='#'], a[href^='#']:has(> sup)"):
        if note := notes.pop(str(link.get("href")), None):
            for back in note.select("a[href^='#']"):
                _replace(back, "")
            _replace(link, f" [{' '.join(note.get_text().split())}]")
            _replace(note, "")


def _describe(picture: Tag) -> None:
    """Amid words a picture is an icon, and "Pay 3" without it would say something else."""
    name = _name_of(picture)
    _replace(picture, f"[{name or 'picture'}]" if _is_amid_words(picture) else name)


def _name_of(picture: Tag) -> str:
    names = (picture.get(key) for key in ("alt", "title", "aria-label"))
    return str(next(filter(None, names), picture.get_text())).strip()


def _is_amid_words(picture: Tag) -> bool:
    beside = (picture.previous_sibling, picture.next_sibling)
    return any(isinstance(text, str) and text.strip() for text in beside)


def _unframe(table: Tag) -> None:
    """It lays the page out, and holds no figures."""
    for part in table.find_all(["tr", "td", "th"]):
        part.name = "div" if part.find_parent("table") is table else part.name
    table.name = "div"


def _repeat_tall_cells(table: Tag) -> None:
    """Markdown has no cell that spans rows, and without it later cells would shift left."""
    above: list[Tag] = []
    for row in table.find_all("tr"):
        cells = list(row.find_all(["td", "th"]))
        for place, cell in enumerate(above):
            span = str(cell.get("rowspan", ""))[:4]
            if span.isdecimal() and int(span) > 1:
                again = Tag(name="td", attrs={"rowspan": str(int(span) - 1)})
                again.string = cell.get_text() if len(cell.get_text()) < 80 else "″"
                cells.insert(place, again)
        row.extend(cells if above else [])
        above = cells[:50]


def _letter(steps: Tag) -> None:
    """Markdown would number them, while the text still says "step b"."""
    items = steps.find_all("li", recursive=False)
    for letter, item in zip(_LETTERS[str(steps["type"])], items, strict=False):
        item.insert(0, f"{letter}) ")
    steps.name = "ul"
