"""What a question gets back. Every result is a stored ruling: nothing is generated."""

from typing import Literal

from compendium.records import Record, Ruling, Subject, Verdict
from compendium.records.profile import Guide
from kb.combat.fight import Fight
from kb.combat.outcome import Needs, Outcome
from kb.combat.outcome import Step as FightStep
from kb.inference.steps import Result
from kb.questions.reader import Correction

Status = Literal["answered", "inferred", "unsure", "none"]


class Understood(Record, frozen=True):
    subjects: tuple[Subject, ...] = ()
    corrections: tuple[Correction, ...] = ()
    alternatives: tuple[tuple[Subject, Subject], ...] = ()
    """Each subject whose name another bears too, and that other."""


class Direct(Record, frozen=True):
    """The stored question that is the same as the player's, and its short answer."""

    question: str
    verdict: Verdict | None
    text: str


class FightOffer(Record, frozen=True):
    """The fight that a question describes, as far as it does."""

    said: Fight
    request: Fight
    """The same, with a stand-in for any number that the referee cannot do without."""
    guesses: tuple[str, ...] = ()
    """Each choice that we made where the question was silent, as a sentence."""
    left_out: tuple[str, ...] = ()
    """The numbers and cards in the question that are not in the fight."""
    lacks: tuple[str, ...] = ()
    """What the referee would still have to be told."""
    outcome: Outcome | None = None
    says_defeat: bool = False
    says_damage: bool = False
    """With `says_defeat`, which halves of the outcome the question gives the numbers for."""
    needs: tuple[Needs, ...] = ()

    @property
    def steps(self) -> list[FightStep]:
        """Those behind the halves that are offered."""
        phases = ("ranged", "attack") * self.says_defeat + ("block", "damage") * self.says_damage
        steps = self.outcome.steps if self.outcome else ()
        return [step for step in steps if step.phase in ("setup", *phases)]


class Answer(Record, frozen=True):
    status: Status
    results: tuple[Result, ...] = ()
    understood: Understood = Understood()
    is_listing: bool = False
    """Whether nothing was asked but a name, so that the results are all that it has."""
    facts: tuple[Ruling, ...] = ()
    """Where things were set against each other, what each of them does."""
    not_covered: str | None = None
    """What the question names that we hold no rules for."""
    direct: Direct | None = None
    guide: Guide | None = None
    fight: FightOffer | None = None

    @property
    def pair_target(self) -> str | None:
        """Where two subjects were named, what a house rule on them would be filed as."""
        slugs = sorted({subject.slug for subject in self.understood.subjects})
        return "+".join(slugs) if len(slugs) == 2 else None

    @property
    def is_settled(self) -> bool:
        return self.status in ("answered", "inferred")
