"""Read a rulebook or an FAQ, in plain text or Markdown: sections, cards and questions."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from compendium import limits
from compendium.files.paragraphs import Line, ends_a_sentence, paragraphs
from compendium.readers.generic import numbered, questions
from compendium.readers.generic.accounting import left_out
from compendium.readers.generic.headings import Heading, heading_of, headings_in, is_underline, tidy
from compendium.readers.generic.items import Findings, Item
from compendium.readers.generic.markup import to_markdown
from compendium.words import slugify

_ABOUT_CARDS = re.compile(r"clarification|errata|card (?:explanation|effect|reference|note)", re.I)
_CARD = re.compile(
    r"(?:[-*] )?(?:\*\*(?P<bold>[^*]{2,80})\*\*|(?P<bare>[A-Z][\w'’ ]{1,40}))"
    r"(?: [–—-]|:|(?<=:\*\*)) (?P<text>.+)"
)
_RUN_IN = re.compile(
    r"""(?P<name>[“"]?[A-Z][A-Z'’“”"&/, -]{1,60}[A-Z][”"]?)(?::| [–—]) +(?P<text>[A-Z]\S* .{4,})"""
)
_NUMBERING = re.compile(r"^\d{1,3}[.)] +")
_ASIDE_WORDS = ("Example", "Note")
_ASIDE = re.compile(
    r"\b(?:example|note|important|exception|tip|hint|warning|remember|reminder|caution|answer"
    r"|yes|no|source|edit|update|see)s?\b",
    re.I,
)
_ANCHOR = re.compile(r"<a (?:name|id)=[^>]{0,100}></a>")
_LONGEST_TEXT = 6000


@dataclass
class _Draft:
    item: Item
    lines: list[Line] = field(default_factory=list)
    is_run_in: bool = False
    """Whether it starts within the text of a heading or an answer."""
    above: Sequence[Heading] = ()
    heading: Heading | None = None


def read_prose(text: str) -> Findings:
    """Nothing is found in a text that has no headings and no questions."""
    lines, asked = _lines(_ANCHOR.sub("", text))
    items, set_aside = _items(drafts := _drafts(lines, asked))
    found = _findings(items, len(drafts))
    found.left_out = left_out(text, found, set_aside)
    found.items = [part for item in found.items for part in _in_parts(item)]
    return found


def _lines(text: str) -> tuple[list[Line], set[Line]]:
    """The paragraphs, and those of them that are bare questions."""
    rows = text.split("\n")
    spans = questions.bare_questions(rows) if len(rows) <= limits.FILE_LINES else {}
    edges = {(rows[n], rows[n - 1]) for first, last in spans.items() for n in (first - 1, last)}
    lines: list[Line] = []
    for line in paragraphs(text, lambda row, before: (row, before) in edges or _opens(row, before)):
        if lines and line.last <= spans.get(lines[-1].first, 0):
            start = lines.pop()
            lines.append(Line(f"{start.text.strip()} {line.text.strip()}", start.first, line.last))
        else:
            lines.append(line)
    return lines, {line for line in lines if spans.get(line.first) == line.last}


def _opens(row: str, before: str) -> bool:
    starts = questions.ANSWER.match(row) or numbered.RULE.match(row) or _RUN_IN.match(row)
    return bool(questions.LABELLED.match(row) or (starts and ends_a_sentence(before)))


def _drafts(lines: Sequence[Line], asked: set[Line]) -> list[_Draft]:
    rules = numbered.rules_in(lines)
    headings = _headings(lines, rules)
    run_ins, answered = _run_ins(lines, headings), questions.answered_in_line(lines)
    drafts = [_Draft(Item("Introduction", ""))]
    trail: list[Heading] = []
    numbers: dict[Heading, str] = {}
    taken = 0
    for at, line in enumerate(lines):
        if at < taken:
            continue
        text, last, heading = line.text.strip(), drafts[-1], headings.get(line)
        awaits_answer = bool(last.item.question and not last.lines)
        may_ask = text.endswith("?") and not questions.REPLIES.match(text)
        if awaits_answer and not text.startswith(("#", "**")) and not may_ask:
            heading = heading if line.first > last.item.lines[1] + 1 else None
        started, is_run_in = None, False
        if marked := questions.marked_question(text):
            question, answer, more = questions.completed(marked, lines[at + 1 : at + 9])
            started = Item("", "", question=question, named_by=marked[0]), answer
            taken = at + 1 + more
            line = line._replace(last=lines[taken - 1].last)
        elif heading and heading.title.endswith("?") and not text.isupper():
            started = Item("", "", question=heading.title), ""
        elif line in asked:
            started = Item("", "", question=_NUMBERING.sub("", text)), ""
        elif line in answered and not awaits_answer:
            started = Item("", "", question=answered[line][0]), answered[line][1]
        elif heading:
            trail = [*(each for each in trail if each.level < heading.level), heading]
            numbers[heading] = numbered.number_of(text)
            started = _section(trail), heading.rest
        elif line in rules:
            number, rule = rules[line]
            within = {"", number, *numbered.enclosing(number)}
            trail = [each for each in trail if numbers[each] in within]
            title = f"{number} {trail[-1].title}" if trail else number
            started = Item(title, "", number=number, named_by=number), rule
        elif any(_ABOUT_CARDS.search(each.title) for each in trail):
            started = _card(text)
        elif not awaits_answer:
            among_answers = bool(last.item.question) or (last.is_run_in and bool(last.item.cards))
            started = run_ins.get(line) or (_bold_term(text) if among_answers else None)
            is_run_in = True
            if started and last.heading and not last.lines:
                # The heading has no entry of its own, so its id leads here.
                started[0].named_by = last.item.title
        if started:
            item, opening = started
            item.section = item.section or (trail[-1].title if trail else "")
            item.lines = (line.first, line.last)
            body = [line._replace(text=opening)] if opening else []
            drafts.append(_Draft(item, body, is_run_in, trail, heading))
        elif not is_underline(line.text):
            last.lines.append(line)
    return drafts


def _headings(lines: Sequence[Line], rules: Mapping[Line, tuple[str, str]]) -> dict[Line, Heading]:
    """Among numbered rules, a line whose number encloses a rule's is a heading too."""
    found = headings_in(lines) if lines else {}
    chapters = {above for number, _ in rules.values() for above in numbered.enclosing(number)}
    for line in lines if rules else ():
        number = numbered.number_of(text := line.text.strip())
        if line in rules and not text.endswith(":"):
            found.pop(line, None)
        elif number in chapters and not text.startswith("#") and not ends_a_sentence(text):
            found[line] = heading_of(3 + number.count("."), text)
    for line, following in pairwise(lines if rules else ()):
        number, below = numbered.number_of(line.text), numbered.number_of(following.text)
        is_part = number.isdigit() and below.isdigit() and below in chapters
        if is_part and number not in chapters and not ends_a_sentence(line.text):
            found.setdefault(line, heading_of(2, line.text.strip()))
    return found


def _run_ins(
    lines: Sequence[Line], headings: Mapping[Line, Heading]
) -> dict[Line, tuple[Item, str]]:
    """ "JAIL: You go…" is a section, unless its name is an aside's or keeps coming back."""
    found = {line: lead for line in lines if (lead := _RUN_IN.fullmatch(line.text.strip()))}
    names = [*(lead["name"] for lead in found.values()), *(h.title for h in headings.values())]
    uses = Counter(map(slugify, names))
    return {
        line: (Item(tidy(lead["name"]), ""), lead["text"])
        for line, lead in found.items()
        if uses[slugify(lead["name"])] == 1 and not _ASIDE.search(lead["name"])
    }


def _bold_term(text: str) -> tuple[Item, str] | None:
    """Among questions, "**Heron** - It carries…" is an entry and no part of the answer above."""
    card = _card(text) if text.startswith("**") else None
    return card if card and not _ASIDE.search(card[0].title) else None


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


def _findings(items: list[Item], starts: int) -> Findings:
    asked = sum(bool(item.question) for item in items)
    if starts < 3 and not asked:
        return Findings()
    if asked == len(items) - 1 > 0 and not items[0].question:
        first, *rest = items
        is_placed = first.section in ("", first.title, *(item.section for item in rest))
        title = first.title if is_placed else f"{first.section}: {first.title}"
        return Findings(rest, introduction=f"**{title}**\n\n{first.text}")
    return Findings(items)


def _items(drafts: list[_Draft]) -> tuple[list[Item], list[str]]:
    """The items, and the headings that are set aside.

    A heading with no text lives on as the next item's section. If it heads more than that, or
    the whole file, it is set aside. Any other was no heading, and is a line of text.
    """
    filled: list[_Draft] = []
    bare: list[_Draft] = []
    set_aside: list[str] = []
    for draft in drafts:
        if not draft.lines and not draft.item.question:
            bare += [] if draft is drafts[0] else [draft]
            continue
        host = filled[-1] if filled else draft
        for each in (each for each in bare if each.item.title != draft.item.section):
            if each.heading in draft.above or (host is draft and draft.item.question):
                set_aside.append(each.item.title)
                host.item.followed_by += f" {each.item.title}"
            else:
                host.lines.append(_as_text(each))
        filled.append(draft)
        bare = []
    for draft in filled[-1:]:
        draft.lines += map(_as_text, bare)
    items = list(map(_finished, filled))
    owner = None
    for draft, item in zip(filled, items, strict=True):
        if not draft.is_run_in:
            owner = item
        elif owner:
            owner.followed_by += f" {item.title} {item.text} {item.followed_by}"
    return items, set_aside


def _as_text(heading: _Draft) -> Line:
    return Line(f"**{heading.item.title}**", *heading.item.lines)


def _finished(draft: _Draft) -> Item:
    texts = [line.text for line in draft.lines]
    if draft.item.question and texts and (label := questions.ANSWER.match(texts[0])):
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
        yield replace(item, text=text[start:end].strip(), followed_by="")
        start = end
    yield replace(item, text=text[start:].strip())
