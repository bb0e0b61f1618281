"""Fights for the terminal."""

from collections.abc import Sequence
from itertools import groupby

from compendium.records import Subject
from compendium.records.facts import ELEMENTS, element_name
from kb.answers.answer import FightOffer
from kb.combat.fight import Fight
from kb.combat.outcome import Needs, Outcome
from kb.combat.outcome import Step as FightStep
from mkrules.cli.lines import Lines
from mkrules.presenting import fight_offer
from mkrules.presenting import needs as tables
from mkrules.presenting.addresses import fight_address


class FightPrinter(Lines):
    def enemy(self, subject: Subject) -> None:
        for token in tables.tokens_of(self._game, subject):
            if token.needs:
                self._table(token.needs, indent=2)
            if token.depends:
                self._line(token.depends, indent=2)
                self._link(token.fight)

    def needs(self, needs: Sequence[Needs]) -> None:
        for place, need in enumerate(needs):
            if place:
                self._line()
            self._table(need)
            for note in need.notes:
                self._step(note)

    def outcome(self, outcome: Outcome) -> None:
        for line in fight_offer.outcome_lines(outcome):
            self._line((line, "bold"))
        if any(step.not_computed for step in outcome.steps):
            self._line(
                ("Not all is in this outcome: see the steps marked “not computed”.", "yellow")
            )
        for phase, steps in groupby(outcome.steps, lambda step: step.phase):
            self._line()
            self._line((phase.capitalize(), "bold"))
            for step in steps:
                self._step(step)

    def _step(self, step: FightStep) -> None:
        labels = ", ".join(map(self._game.label, step.rulings))
        flags = " (open point)" * step.open_reading + " (not computed)" * step.not_computed
        self._line(step.text, (flags, "yellow"), (f" [{labels}]" * bool(labels), "cyan"), indent=2)
        for id_ in step.house_rules:
            if rule := self._game.rulings[id_].house_rule:
                self._line(("Our house rule, not in the sum: ", "bold blue"), rule.text, indent=4)

    def _table(self, need: Needs, indent: int = 0) -> None:
        rows, title = tables.rows_of(need), f"What you need: {need.name}"
        width = max(len(title), *(len(row.label) + 2 for row in rows), 0)
        heads = "".join(f"{element_name(each):>11}" for each in ELEMENTS)
        self._line((title.ljust(width), "bold"), (heads, "dim"), indent=indent)
        for row in rows:
            cells = "".join(f"{cell:>11}" for cell in row.cells) or f"   {row.instead}"
            self._line(row.label.ljust(width - 2), (cells, "bold"), indent=indent + 2)
        for line in tables.unblocked(need):
            self._line(f"Unblocked: {line}", indent=indent + 2)

    def offer(self, offer: FightOffer) -> None:
        self._line((fight_offer.offered_outcome(offer) or "This looks like a fight.", "bold"))
        for name, text in fight_offer.understood(self._game, offer):
            self._line((f"{name}: ", "dim"), text, indent=2)
        for text in (*offer.guesses, *offer.lacks):
            self._line((text, "yellow"), indent=2)
        for step in offer.steps:
            self._step(step)
        self.needs(() if offer.outcome else offer.needs)
        self._link(offer.request)
        self._line()

    def _link(self, fight: Fight) -> None:
        self._line(("On your server: ", "dim"), fight_address(self._game, fight), indent=2)
