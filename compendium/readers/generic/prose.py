"""Read a rulebook or an FAQ, in plain text or Markdown: sections, cards and questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from compendium.files.paragraphs import Line, ends_a_sentence, paragraphs
from compendium.readers.generic.headings import Heading, headings_in, is_underline, tidy
from compendium.readers.generic.items import Findings, Item
from compendium.readers.generic.markup import to_markdown

_QUESTION = re.compile(
    r"[#*_\- ]{0,10}(?:Q\d{0,3}|Question(?: \d{1,3})?)[*_]{0,2}[:.][*_ ]+(\S.*)", re.I
)
_BOLD_QUESTION = re.compile(r"(?:[-*] |#{1,6} )?\*\*([^*]{5,400}\?)\*\*\s*(.*)")
_ANSWER = re.compile(r"[#*_\- ]{0,10}(?:A\d{0,3}|Answer)[*_]{0,2}[:.][*_ ]+", re.I)
_ABOUT_CARDS = re.compile(r"clarification|errata|card (?:explanation|effect|reference|note)", re.I)
_CARD = re.compile(
    r"(?:[-*] )?(?:\*\*(?P<bold>[^*]{2,80})\*\*|(?P<bare>[A-Z][\w'’ ]{1,40}))"
    r"(?: [–—-]|:|(?<=:\*\*)) (?P<text>.+)"
)
_ASIDE_WORDS = ("Example", "Note")
_ANCHOR = re.compile(r"<a (?:name|id)=[^>]{0,100}></a>")
_LONGEST_TEXT = 6000


@dataclass
class _Draft:
    item: Item
    lines: list[Line] = field(default_factory=list)


def read_prose(text: str) -> Findings:
    """Nothing is found in a text that has no headings and no questions."""
    lines = paragraphs(_ANCHOR.sub("", text), _opens)
    headings = headings_in(lines) if lines else {}
    drafts = [_Draft(Item("Introduction", ""))]
    trail: list[Heading] = []
    for line in lines:
        heading, started = headings.get(line), _question(line.text.strip())
        if heading and heading.title.endswith("?") and not line.text.isupper() and not started:
            started = Item("", "", question=heading.title), ""
        if heading and not started:
            trail = [*(each for each in trail if each.level < heading.level), heading]
            started = _section(trail), ""
        elif not started and any(_ABOUT_CARDS.search(each.title) for each in trail):
            started = _card(line.text.strip())
        if started:
            item, rest = started
            item.section = item.section or (trail[-1].title if trail else "")
            item.lines = (line.first, line.last)
            drafts.append(_Draft(item, [line._replace(text=rest)] if rest else []))
        elif not is_underline(line.text):
            drafts[-1].lines.append(line)
    return _findings(drafts)


def _opens(row: str, before: str) -> bool:
    return bool(_QUESTION.match(row) or (_ANSWER.match(row) and ends_a_sentence(before)))


def _question(text: str) -> tuple[Item, str] | None:
    if labelled := _QUESTION.fullmatch(text):
        return Item("", "", question=labelled[1].replace("*", "").strip()), ""
    bold = _BOLD_QUESTION.fullmatch(text)
    return (Item("", "", question=bold[1]), bold[2]) if bold else None


def _section(trail: list[Heading]) -> Item:
    """Under "Card explanations", a heading of the lowest level is a list of cards."""
    *above, heading = trail
    names_cards = heading.level > 2 and any(_ABOUT_CARDS.search(each.title) for each in above)
    cards = _names(heading.title) if names_cards else ()
    return Item(heading.title, "", above[-1].title if above else "", cards=cards)


def _card(text: str) -> tuple[Item, str] | None:
    card = _CARD.fullmatch(text)
    name = tidy(card["bold"] or card["bare"]) if card else ""
    if not card or name.startswith(_ASIDE_WORDS) or len(name.split()) > (12 if card["bold"] else 4):
        return None
    return Item(name, "", cards=_names(name)), card["text"][0].upper() + card["text"][1:]


def _names(title: str) -> list[str]:
    return [name.strip() for name in re.split(r", | & | / ", title.partition(" (")[0])]


def _findings(drafts: list[_Draft]) -> Findings:
    items = _items(drafts)
    questions = sum(bool(item.question) for item in items)
    if len(drafts) < 3 and not questions:
        return Findings()
    if questions == len(items) - 1 > 0 and not items[0].question:
        return Findings(items[1:], introduction=f"**{items[0].title}**\n\n{items[0].text}")
    return Findings([part for item in items for part in _in_parts(item)])


def _items(drafts: list[_Draft]) -> list[Item]:
    """A heading with no text lives on as the next item's section, or else as a line of text."""
    filled: list[_Draft] = []
    bare: list[Line] = []
    for draft in drafts:
        item = draft.item
        if draft.lines or item.question:
            unplaced = [line for line in bare if line.text != f"**{item.section}**"]
            if filled:
                filled[-1].lines += unplaced
            else:
                draft.lines += unplaced
            filled.append(draft)
            bare = []
        elif draft is not drafts[0]:
            bare.append(Line(f"**{item.title}**", *item.lines))
    for draft in filled[-1:]:
        draft.lines += bare
    return list(map(_finished, filled))


def _finished(draft: _Draft) -> Item:
    texts = [line.text for line in draft.lines]
    if draft.item.question and texts and (label := _ANSWER.match(texts[0])):
        texts[0] = texts[0][label.end() :]
    numbers = [n for line in draft.lines for n in line[1:]] + list(filter(None, draft.item.lines))
    return replace(draft.item, text=to_markdown(texts), lines=(min(numbers), max(numbers)))


def _in_parts(item: Item) -> Iterator[Item]:
    """A section too long for a phone is cut, at a paragraph if there is one."""
    text, start = item.text, 0
    while not item.question and len(text) - start > _LONGEST_TEXT:
        window = (start + _LONGEST_TEXT // 2, start + _LONGEST_TEXT)
        cuts = (text.rfind(gap, *window) for gap in ("\n\n", "\n", " "))
        end = next((cut for cut in cuts if cut > 0), window[1])
        yield replace(item, text=text[start:end].strip())
        start = end
    yield replace(item, text=text[start:].strip())
