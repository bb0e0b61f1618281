"""Entries that open within a line: a card's name, or a heading that runs into its text."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from compendium.files.paragraphs import Line
from compendium.readers.generic.headings import Heading, tidy
from compendium.readers.generic.items import Item
from compendium.words import slugify

Opening = tuple[Item, str]
"""An entry, and as much of its text as stands in its first line."""

RUN_IN = re.compile(
    r"""(?P<name>[“"]?[A-Z][A-Z'’“”"&/, -]{1,60}[A-Z](?: \d\d?)?[”"]?)(?:[:.…]|\.\.\.| [–—-]) +"""
    r"(?P<text>[A-Z\d]\S* (?=.*[a-z]).{4,})"
)
ASIDE = re.compile(
    r"\b(?:example|note|important|exception|tip|hint|warning|remember|reminder|caution|answer"
    r"|yes|no|source|edit|update|see|step)s?\b",
    re.I,
)
_ABOUT_CARDS = re.compile(r"clarification|errata|card (?:explanation|effect|reference|note)", re.I)
_CARD = re.compile(
    r"(?:[-*] )?(?:\*\*(?P<bold>[^*]{2,80})\*\*|(?P<bare>[A-Z][\w'’ ]{1,40}))"
    r"(?: [–—-]|:|(?<=:\*\*)) (?P<text>.+)"
)
_BOLD_SENTENCE = re.compile(r"\*\*([^*]{15,200}\.)\*\*")


def is_about_cards(trail: Iterable[Heading]) -> bool:
    return any(_ABOUT_CARDS.search(heading.title) for heading in trail)


def run_ins(lines: Sequence[Line], headings: Mapping[Line, Heading]) -> dict[Line, Opening]:
    """ "JAIL: You go…" is a section, unless its name is an aside's or keeps coming back."""
    found = {line: lead for line in lines if (lead := RUN_IN.fullmatch(line.text.strip()))}
    names = [*(lead["name"] for lead in found.values()), *(h.title for h in headings.values())]
    uses = Counter(map(slugify, names))
    return {
        line: (Item(tidy(lead["name"]), ""), lead["text"])
        for line, lead in found.items()
        if uses[slugify(lead["name"])] == 1 and not ASIDE.search(lead["name"])
    }


def bold_term(text: str) -> Opening | None:
    """Among questions, "**Heron** - It carries…" is an entry and no part of the answer above."""
    found = card(text) if text.startswith("**") else None
    return found if found and not ASIDE.search(found[0].title) else None


def bold_sentence(text: str) -> Opening | None:
    """Among bold questions, "**I ran out of walls.**" asks too."""
    found = _BOLD_SENTENCE.fullmatch(text)
    return (Item(found[1], ""), "") if found and not ASIDE.match(found[1]) else None


def card(text: str) -> Opening | None:
    found = _CARD.fullmatch(text)
    name = tidy(found["bold"] or found["bare"]) if found else ""
    if not found or name.startswith(("Example", "Note")):
        return None
    if len(name.split()) > (12 if found["bold"] else 4):
        return None
    return Item(name, "", cards=names_in(name)), found["text"][0].upper() + found["text"][1:]


def names_in(title: str) -> list[str]:
    return [name.strip() for name in re.split(r", | & | / ", title.partition(" (")[0])]
