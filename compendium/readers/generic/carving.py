"""Decide for each paragraph whether it opens an entry, or goes on with the last."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from compendium.files.paragraphs import Line
from compendium.readers.generic import cards, numbered, questions
from compendium.readers.generic.cards import Opening
from compendium.readers.generic.headings import Heading, is_underline
from compendium.readers.generic.items import Item

_ASIDE_WORDS = 3
_IN_BOLD = re.compile(r"\W*\*\*(?!Q\b)")
_ANNOUNCES = re.compile(r"(?::|follow\w*\.)$")


@dataclass
class Draft:
    item: Item
    start: Line
    lines: list[Line] = field(default_factory=list)
    is_run_in: bool = False
    """Whether it starts within the text of a heading or an answer."""
    above: Sequence[Heading] = ()
    heading: Heading | None = None

    @property
    def end(self) -> int:
        return (self.lines or [self.start])[-1].last

    @property
    def awaits_answer(self) -> bool:
        return bool(self.item.question and not self.lines)


def drafts_of(lines: Sequence[Line], asked: set[Line]) -> list[Draft]:
    """`asked` has the lines that are bare questions. The first draft is what precedes the rest."""
    carver, at = _Carver(lines, asked), 0
    while at < len(lines):
        at += carver.take(lines[at], lines[at + 1 : at + 1 + questions.MOST_ROWS])
    return carver.drafts


class _Carver:
    def __init__(self, lines: Sequence[Line], asked: set[Line]) -> None:
        self.drafts = [Draft(Item("Introduction", ""), Line("", 0, 0))]
        self._asked, self._answered = asked, questions.answered_in_line(lines)
        self._rules = numbered.rules_in(lines)
        self._headings = numbered.headings_among(lines, self._rules)
        self._run_ins = cards.run_ins(lines, self._headings)
        self._trail: list[Heading] = []
        self._chapters: dict[str, Heading] = {}
        self._numbered: set[Heading] = set()

    def take(self, line: Line, below: Sequence[Line]) -> int:
        """Returns how many lines it took, since a question may run over several."""
        text, heading = line.text.strip(), self._headings.get(line)
        if marked := questions.marked_question(text):
            question, answer, more = questions.completed(marked, below)
            opening = Item("", "", question=question, named_by=marked[0]), answer
            self._open(opening, line._replace(last=[line, *below][more].last), heading)
            return 1 + more
        if heading and self._is_within_the_answer(line, heading, below):
            line = line._replace(text=f"**{heading.title}**") if text[0] == "#" else line
            heading = None
        if found := self._question(line, heading, below) or self._section(line, heading):
            self._open(found, line, heading)
        elif found := self._rule(line) or self._card(line):
            self._open(found, line)
        elif found := self._run_in(line, below):
            self._open(found, line).is_run_in = True
        elif not is_underline(text):
            self.drafts[-1].lines.append(line)
        return 1

    def _open(self, opening: Opening, line: Line, heading: Heading | None = None) -> Draft:
        item, text = opening
        item.section = item.section or (self._trail[-1].title if self._trail else "")
        item.lines = (line.first, line.last)
        body = [line._replace(text=text)] if text else []
        self.drafts.append(Draft(item, line, body, above=self._trail, heading=heading))
        return self.drafts[-1]

    def _is_within_the_answer(self, line: Line, heading: Heading, below: Sequence[Line]) -> bool:
        """A short answer has the shape of a heading, and so has "Example"."""
        last, text = self.drafts[-1], line.text.strip()
        if not last.item.question or (text.endswith("?") and not questions.REPLIES.match(text)):
            return False
        is_aside = cards.ASIDE.match(heading.title) and len(heading.title.split()) <= _ASIDE_WORDS
        if text[0] == "#":
            owner = last.heading if last.start.text[0] == "#" else next(reversed(last.above), None)
            return bool(is_aside and owner and heading.level > owner.level)
        if last.awaits_answer:
            return bool(line.first == last.end + 1 or is_aside or last.start.text[0] == "#")
        if not below or self._starts(below[0]):
            return False
        return bool(is_aside or (self._touches(line) and not text.isupper()))

    def _starts(self, line: Line) -> bool:
        marked = questions.marked_question(line.text.strip())
        return bool(marked or line in self._asked or line in self._headings)

    def _question(
        self, line: Line, heading: Heading | None, below: Sequence[Line]
    ) -> Opening | None:
        if heading and questions.asks(heading.title) and not line.text.isupper():
            if line.text[0] == "#":
                if below and below[0].text.startswith("#" * (heading.level + 1)):
                    return None  # It heads the sections that answer it.
                self._trail = [each for each in self._trail if each.level < heading.level]
            return Item("", "", question=heading.title), ""
        if line in self._asked:
            return Item("", "", question=questions.unmarked(line.text.replace("* *", " "))), ""
        if line in self._answered and not self.drafts[-1].awaits_answer:
            question, answer = self._answered[line]
            return Item("", "", question=question), answer
        return None

    def _section(self, line: Line, heading: Heading | None) -> Opening | None:
        """Under "Card explanations", a heading of the lowest level is a list of cards."""
        if heading is None:
            return None
        above = [each for each in self._trail if each.level < heading.level]
        self._trail = [*above, heading]
        if number := numbered.number_of(line.text.strip()):
            self._chapters[number] = heading
            self._numbered.add(heading)
        names_cards = heading.level > 2 and cards.is_about_cards(above)
        item = Item(heading.title, "", above[-1].title if above else "")
        item.cards = cards.names_in(heading.title) if names_cards else ()
        item.number = number if "." in number else ""
        return item, heading.rest

    def _rule(self, line: Line) -> Opening | None:
        if line not in self._rules:
            return None
        number, rule = self._rules[line]
        # An aside between two rules has a heading too, but no number.
        chapters = [self._chapters[n] for n in numbered.enclosing(number) if n in self._chapters]
        self._trail = chapters[::-1] or [h for h in self._trail if h not in self._numbered]
        name = numbered.name_of(rule) or (self._trail[-1].title if self._trail else "")
        title = f"{number} {name}".strip()
        return Item(title, "", number=number, named_by=number, is_rule=True), rule

    def _card(self, line: Line) -> Opening | None:
        text = line.text.strip()
        if not cards.is_about_cards(self._trail) or questions.ANSWER.match(text):
            return None
        is_in_an_answer = self.drafts[-1].item.question and text.startswith(("- ", "* "))
        return None if is_in_an_answer or self._goes_on(line) else cards.card(text)

    def _run_in(self, line: Line, below: Sequence[Line]) -> Opening | None:
        last, text = self.drafts[-1], line.text.strip()
        if self._goes_on(line) or cards.is_about_cards(self._trail):
            return None
        found = self._run_ins.get(line)
        if last.is_run_in and last.item.cards:
            found = found or cards.bold_term(text)
        elif last.item.question and _IN_BOLD.match(last.start.text):
            is_answered = below and below[0].first == line.last + 1 and not self._starts(below[0])
            found = found or cards.bold_term(text)
            found = found or (cards.bold_sentence(text) if is_answered else None)
        if found and last.heading and not last.lines:
            # The heading has no entry of its own, so its id leads here.
            found[0].named_by = last.item.title
        return found

    def _goes_on(self, line: Line) -> bool:
        """Whether the open answer is still to come, has announced a list, or touches this line."""
        last = self.drafts[-1]
        if not last.item.question or not last.lines:
            return last.awaits_answer
        return bool(_ANNOUNCES.search(last.lines[0].text[-20:])) or self._touches(line)

    def _touches(self, line: Line) -> bool:
        """Only where questions stand apart does the lack of a blank line say anything."""
        before, last = self.drafts[-2:]
        stands_apart = not before.end or last.start.first > before.end + 1
        return stands_apart and line.first == last.end + 1
