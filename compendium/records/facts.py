"""What a piece does, as typed data. Answers, inference and the referee all read these."""

from typing import Literal, get_args

from compendium.records.base import Record

Element = Literal["physical", "fire", "ice", "cold-fire"]
ELEMENTS: tuple[Element, ...] = get_args(Element)
AttackType = Literal["melee", "ranged", "siege"]
ChangeKind = Literal[
    "lowers-armor",
    "sets-armor",
    "weakens-attack",
    "cancels-attack",
    "stops-attacking",
    "destroys",
    "removes-traits",
    "ignores-site-fortification",
    "other",
]


def element_name(element: str) -> str:
    return element.replace("-", " ").title()


class Table(Record, frozen=True):
    columns: tuple[str, ...]
    rows: tuple[tuple[str | int, ...], ...]

    @property
    def markdown(self) -> str:
        rows = (self.columns, ("---",) * len(self.columns), *self.rows)
        return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)


class Change(Record, frozen=True):
    """Something done to an enemy, other than Attack and Block."""

    does: ChangeKind
    amount: int = 0
    amount_if_fortified: int | None = None
    reach: Literal["one", "all", "others"] = "one"
    traits: tuple[str, ...] = ()
    """Those that it removes."""
    pick_one: bool = False
    """Whether it removes just one of them."""
    unless: tuple[str, ...] = ()
    """Traits of enemies that the card itself says it cannot be used on."""
    needs_block: bool = False
    """Whether it happens only to an enemy that was blocked."""
    phase: Literal["ranged", "block", "attack"] | None = None
    """Where the card names one, the phase in which it happens."""
    amount_per: Literal["surplus-block", "resistance"] | None = None
    """What is counted to give the amount."""
    most_targets: int | None = 1
    """None for any number."""
    only_on: Literal["one-attack", "token"] | None = None
    """Where traits go from less than the whole enemy. A site's gifts are not on the token."""


class Play(Record, frozen=True):
    """One way to use an ability. An amount of 0 is one that depends on the situation."""

    attack: int | None = None
    type: AttackType = "melee"
    block: int | None = None
    element: Element = "physical"
    move: int | None = None
    influence: int | None = None
    heal: int | None = None
    changes: tuple[Change, ...] = ()
    when: str | None = None
    """A condition for these numbers, such as "at Night"."""
    uncounted: str | None = None
    """What else it does in a fight, which the other fields cannot say."""
    doubles_against_swiftness: bool = False
    adds_element: Element | None = None
    """What it adds to the Attack or Block of one Action card."""
    converted: bool = False
    """Whether its Attack or Block is bought with other points, and so comes from no one card."""


class Ability(Record, frozen=True):
    text: str
    label: str = ""
    variant: str | None = None
    """Where copies of a piece differ, the label of the one that has it."""
    mana: tuple[str, ...] = ()
    plays: tuple[Play, ...] = ()


class Facts(Record, frozen=True):
    sources: tuple[str, ...] = ()
    text: str = ""
    abilities: tuple[Ability, ...] = ()
    points: tuple[str, ...] = ()
    tables: tuple[Table, ...] = ()
    recruited_at: tuple[str, ...] = ()
    first_printing: str | None = None
    doubt: str | None = None
    """Where the sources disagree, or there is only one and it is weak."""
    title: str | None = None
    """For a board or a part of a subject, which has no subject of its own."""
    question: str | None = None
    asks: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
