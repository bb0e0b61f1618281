"""What the generic readers find, and how it becomes rulings and subjects."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from compendium.files.accounting import SetAside
from compendium.readers.generic.numbered import enclosing, pointers
from compendium.records import (
    Document,
    Original,
    Ruling,
    Source,
    Standing,
    Subject,
    Verdict,
)
from compendium.words import slugify, words

_ID_WORDS, _ID_LETTERS, _LONGEST_NAME = 8, 60, 60
_PLAIN_VERDICT = re.compile(r"[*_]*(?:(?P<yes>yes|yep)|(?P<no>no|nope))[*_]*(?:[.,!;—\n]|$)", re.I)


@dataclass
class Item:
    """A section, a card's clarification, or a question and its answer."""

    title: str
    text: str
    section: str = ""
    question: str | None = None
    cards: Sequence[str] = ()
    lines: tuple[int, int] = (0, 0)
    verdict: Verdict | None = None
    standing: Standing = "consensus"
    dissent: str | None = None
    number: str = ""
    """By which others point to it, such as 702.19a."""
    is_rule: bool = False
    """Whether it is a numbered rule, whose title is ours and not a heading of the file."""
    named_by: str = ""
    """What its id is made of, if not its question or title."""
    followed_by: str = ""
    """What the file has between its text and the next heading with text. Ids rest on both."""


@dataclass
class Findings:
    items: list[Item] = field(default_factory=list)
    introduction: str | None = None
    set_aside: SetAside = field(default_factory=dict)
    former_stems: dict[str, int] = field(default_factory=dict)
    """What else an id may end in, with the place of the item that it leads to."""

    def kept(self) -> Iterator[str]:
        """Each piece of the file's text that is in an entry."""
        yield from (self.introduction or "", *{item.section for item in self.items})
        for item in self.items:
            yield from (item.number, "" if item.is_rule else item.title, item.question or "")
            yield from (item.text, item.dissent or "")


def document_of(found: Findings, source: Source, with_topics: bool) -> Document:
    """`with_topics` makes each heading a subject, for a game that has no subjects of its own."""
    whole = Subject(source.slug, source.name, "topic", role="rule", introduction=found.introduction)
    cards = [name for item in found.items for name in item.cards]
    subjects = {
        slugify(name): Subject(slugify(name), name, "card") for name in cards if _is_name(name)
    }
    subjects.setdefault(whole.slug, whole)
    rulings, questions = [], 0
    for item, stem in zip(found.items, _stems(found.items), strict=True):
        topic = item.section if item.is_rule else item.title
        names = item.cards or ([topic] if with_topics and not item.question else [])
        under = {slugify(name): name for name in names if _is_name(name)}
        for slug, name in under.items():
            subjects.setdefault(slug, Subject(slug, name, "topic", role="rule"))
        questions += bool(item.question)
        id_ = f"{source.slug}-{stem}"
        label = f"{source.name} Q{questions}" if item.question else f"{source.name}: {item.title}"
        rulings.append(_ruling(item, id_, label, source, tuple(under) or (whole.slug,)))
    linked = tuple(_linked(found.items, rulings))
    former = {f"{source.slug}-{stem}": linked[at].id for stem, at in found.former_stems.items()}
    return Document(source, linked, tuple(subjects.values()), former_ids=former)


def stem_of(heading: str) -> str:
    return "-".join(words(heading)[:_ID_WORDS])[:_ID_LETTERS].strip("-") or "entry"


def _linked(items: Sequence[Item], rulings: Sequence[Ruling]) -> Iterator[Ruling]:
    """The number of a heading leads to the first rule under it."""
    numbered = [(item.number, r.id) for item, r in zip(items, rulings, strict=True) if item.number]
    ids = {above: id_ for number, id_ in reversed(numbered) for above in enclosing(number)}
    ids |= dict(reversed(numbered))
    for item, ruling in zip(items, rulings, strict=True):
        links = tuple(pointers(item.text, item.lines[0], ids)) if ids else ()
        targets = dict.fromkeys(to for link in links if (to := link.target) and to != ruling.id)
        original = ruling.original and replace(ruling.original, links=links)
        yield replace(ruling, references=tuple(targets), original=original)


def _stems(items: Sequence[Item]) -> Iterator[str]:
    """A repeated heading is told apart by its text: a number would move when one is added."""
    stems = [stem_of(item.named_by or item.question or item.title) for item in items]
    uses, given = Counter(stems), Counter[str]()
    for item, stem in zip(items, stems, strict=True):
        if uses[stem] > 1:
            content = words(f"{item.question} {item.text} {item.followed_by}")
            stem += f"--{zlib.crc32(' '.join(content).encode()):08x}"
        given[stem] += 1
        yield f"{stem}-{given[stem]}" if given[stem] > 1 else stem


def _is_name(name: str) -> bool:
    return len(name) <= _LONGEST_NAME and bool(slugify(name))


def _ruling(item: Item, id_: str, label: str, source: Source, under: tuple[str, ...]) -> Ruling:
    return Ruling(
        id=id_,
        label=label,
        section=item.section or source.name,
        kind="statement" if not item.question else "question" if item.text else "open",
        source=source,
        title=item.title,
        section_kind="card" if item.cards else "topic",
        question=item.question,
        verdict=item.verdict or _verdict(item),
        standing=item.standing if item.text else "open",
        dissent=item.dissent,
        filed_under=under,
        subjects=under,
        original=Original(item.text, item.lines, item.question, item.question and item.text),
    )


def _verdict(item: Item) -> Verdict | None:
    """Only where one question gets an answer that opens with a bare yes or no."""
    opening = _PLAIN_VERDICT.match(item.text)
    if not opening or not item.question or item.question.count("?") != 1:
        return None
    return "yes" if opening["yes"] else "no"
