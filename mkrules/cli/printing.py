"""Answers and rulings for the terminal: styled and wrapped on a screen, plain lines in a pipe."""

from collections.abc import Sequence
from textwrap import shorten

from compendium.records import Ruling, Verdict
from kb.answers.answer import Answer
from kb.game import Game
from kb.indexes.passages import plain
from kb.inference.steps import Step
from mkrules.cli.fight_printing import FightPrinter
from mkrules.cli.lines import Lines, report_problems
from mkrules.presenting import needs as tables
from mkrules.presenting import wording
from mkrules.presenting.addresses import thread_address

_COLOURS = {"yes": "green", "no": "red", "depends": "blue"}
_OTHER_RESULTS = 5


class Printer(Lines):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._fights = FightPrinter(game)
        report_problems(game)

    def answer(self, answer: Answer) -> None:
        understood = answer.understood
        if names := [f"{s.name} ({wording.kind_name(s.kind)})" for s in understood.subjects]:
            self._line((f"Read as: {' + '.join(names)}", "dim"))
        for correction in understood.corrections:
            self._line((f"Spelling: “{correction.typed}” as “{correction.read_as}”", "dim"))
        for _, other in understood.alternatives:
            self._line((f"Or did you mean {self._game.names.exact_name(other)}?", "dim"))
        if answer.fight:
            self._fights.offer(answer.fight)
        if not answer.is_settled:
            self._line(
                (f"{wording.unsettled(answer)}.", "bold reverse"), f" {wording.no_ruling(answer)}"
            )
        settling = [] if answer.is_listing else [each for each in answer.results if each.settles]
        for result in settling:
            self._line()
            self.ruling(result.ruling, result.via, result.point, answer)
        for ruling in answer.facts:
            self._line()
            self._markdown(ruling.body)
        others = [r for r in answer.results if r not in settling and r.ruling not in answer.facts]
        if others and answer.status != "unsure":
            self._line()
            self._line(("Other results" if settling else "Its rulings", "bold"))
        for result in others if answer.is_listing else others[:_OTHER_RESULTS]:
            ruling = result.ruling
            self._line(
                (ruling.label, "cyan"), f": {result.point or wording.heading(ruling)}", indent=2
            )
            if not ruling.is_restated:
                # An imported section's heading says nothing by itself.
                self._line(shorten(plain(ruling.body)[:1000], 300, placeholder="…"), indent=4)

    def ruling(
        self,
        ruling: Ruling,
        via: Sequence[Step] = (),
        point: str | None = None,
        answer: Answer | None = None,
    ) -> None:
        """As part of an `answer` it shows a verdict only for the very question that was asked."""
        if rule := ruling.house_rule:
            self._line((f"Our house rule ({rule.date}): ", "bold blue"), rule.text)
        if ruling.is_house_only:
            return
        if via:
            self._line((wording.reasoning(via, ruling), "italic"))
        if answer is None:
            self._headline(ruling, wording.heading(ruling), ruling.verdict)
        elif answer.direct:
            self._headline(ruling, answer.direct.question, answer.direct.verdict)
        else:
            self._headline(ruling, wording.topic(ruling), None)
        if point:
            self._line((point, "bold"))
            self._line(("The whole ruling:", "dim"))
        self._markdown(ruling.body)
        for trait, gist in wording.trait_lines(self._game, ruling):
            self._line((f"{trait.name}: ", "bold"), gist, indent=2)
        if enemy := tables.enemy_of(self._game, ruling):
            self._fights.enemy(enemy)
        for name, text in (
            ("The other view", ruling.dissent),
            ("Changed", ruling.formerly),
            ("Note", ruling.note),
            ("Edition", ruling.edition_note),
        ):
            if text:
                self._line((f"{name}: ", "yellow"), text, indent=2)
        source = (wording.standing(ruling), wording.provenance(ruling), wording.pages(ruling))
        self._line((ruling.label, "cyan"), (f" · {' · '.join(filter(None, source))}", "dim"))
        self._labels("The same rule", ruling.same_rule)

    def details(self, ruling: Ruling) -> None:
        self._labels("Refers to", ruling.references)
        for thread in ruling.threads:
            self._line(
                (f"{wording.thread_name(thread)}: {thread_address(self._game, thread)}", "dim")
            )
        self._labels("Cited by", self._game.graph.backlinks(ruling.id))
        if ruling.is_restated:
            self._line((wording.RESTATED, "dim"))
        if ruling.is_restated and ruling.original:
            self._line()
            self._line(("Original text", "bold"))
            self._markdown(ruling.original.whole)
        for notice in ruling.corrections:
            self._line(("Corrected: ", "yellow"), notice)

    def _headline(self, ruling: Ruling, heading: str, verdict: Verdict | None) -> None:
        badge = f" {wording.verdict(ruling, verdict)}" if verdict else ""
        self._line((heading, "bold"), (badge, f"bold {_COLOURS.get(verdict or '', '')}"))

    def _labels(self, name: str, ids: Sequence[str]) -> None:
        if ids:
            self._line((f"{name}: {', '.join(map(self._game.label, ids))}", "dim"))

    def _markdown(self, text: str) -> None:
        for line in filter(str.strip, text.replace("*", "").split("\n")):
            self._line(line.lstrip(), indent=2 + min(12, len(line) - len(line.lstrip())))
