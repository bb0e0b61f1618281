"""A fight as the player describes it. Indexes count from 0. docs/fights.md has examples."""

from typing import Literal

from msgspec import field

from compendium.records import Record
from compendium.records.facts import AttackType, Element

CardPhase = Literal["ranged", "block", "attack"]


class Hero(Record, frozen=True):
    armor: int = 2
    hand_limit: int = 5


class EnemyAttack(Record, frozen=True):
    value: int = 0
    element: Element = "physical"
    summons: str | None = None
    """For a Summon attack, the pile that it draws from."""


class Enemy(Record, frozen=True):
    """A subject's slug as `name`, or numbers. Numbers beside a name replace the printed ones."""

    name: str | None = None
    armor: int | None = None
    elusive_armor: int | None = None
    fame: int | None = None
    attacks: tuple[EnemyAttack, ...] | None = None
    traits: tuple[str, ...] = ()
    """Beside a name, these are added to the printed ones."""
    rampaging: bool = False
    variant: str | None = None
    """Where tokens of one name differ, the label of this one."""
    defend: int | None = None
    wall: bool = False
    """Whether this enemy is attacked across a wall, though not all are."""
    summoned: tuple["Enemy", ...] = ()
    """The monster drawn for each Summon attack. Their attacks, in order, stand in for it."""
    die: str | None = None
    """The colour that Volkare rolled."""
    level: int | None = None
    """A faction leader's level as the combat begins."""


class Unit(Record, frozen=True):
    name: str | None = None
    armor: int | None = None
    resistances: tuple[Literal["physical", "fire", "ice"], ...] = ()
    variant: str | None = None
    wounded: bool = False
    """Whether it was wounded before the combat."""


class Points(Record, frozen=True):
    """Attack or Block: numbers, or a card, Skill or Unit. Numbers beside a card replace its own.

    What else the card does to an enemy is done to the first enemy that it is played against.
    """

    value: int | None = None
    element: Element | None = None
    """Physical, unless the card says otherwise."""
    type: AttackType | None = None
    """Ranged, unless the card says otherwise. It matters only in the first phase."""
    card: str | None = None
    ability: int = 0
    play: int | None = None
    """With `ability`, as `playable` lists them. Left out, the first that suits the phase."""


class Strike(Record, frozen=True):
    """One attack by the Hero, on one enemy or a group."""

    targets: tuple[int, ...]
    points: tuple[Points, ...] = field(default=(), name="with")


class Block(Record, frozen=True):
    enemy: int
    attack: int = 0
    points: tuple[Points, ...] = field(default=(), name="with")
    move: int = 0


class Damage(Record, frozen=True):
    enemy: int
    attack: int = 0
    units: tuple[int, ...] = ()


class Effect(Record, frozen=True):
    """A card, Skill or Unit played for what it does to enemies. Its points go in a `with`."""

    card: str
    ability: int = 0
    play: int | None = None
    targets: tuple[int, ...] = ()
    """Not needed for an effect on all enemies."""
    phase: CardPhase | None = None
    """Left out, the phase that the card names, or else the earliest in which it can work."""
    attack: int = 0
    """Which of the target's attacks, for an effect on one."""
    value: int | None = None
    """Replaces the card's amount."""
    trait: str | None = None
    """For a card that removes one trait of the player's choice."""
    change: int | None = None
    """Just this one of the play's changes, where they may go to different enemies."""


class Defence(Record, frozen=True):
    """The player's choice of whom an enemy with Defend protects, when a group is attacked."""

    enemy: int
    protects: int


class Fight(Record, frozen=True):
    enemies: tuple[Enemy, ...]
    hero: Hero = Hero()
    site: str | None = None
    wall: bool = False
    units: tuple[Unit, ...] = ()
    ranged: tuple[Strike, ...] = ()
    blocks: tuple[Block, ...] = ()
    damage: tuple[Damage, ...] = ()
    attacks: tuple[Strike, ...] = ()
    effects: tuple[Effect, ...] = ()
    defends: tuple[Defence, ...] = ()
