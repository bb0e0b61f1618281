"""The state of a fight as it is played, and the steps said so far."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from compendium.records import Subject
from compendium.records.combat import Remark
from compendium.records.facts import Element, element_name
from kb.combat.fight import Fight
from kb.combat.outcome import Phase, Step
from kb.game import Game

SWIFT = "swiftness-trait"


@dataclass(eq=False)
class Blow:
    """One attack by an enemy."""

    name: str
    value: int | None
    """None until the monster is drawn or the die is rolled."""
    element: Element
    traits: set[str]
    granted: set[str] = field(default_factory=set)
    """Traits that the site gives it."""
    icon: int = 0
    """Which of the token's attacks it stands for."""
    is_summoned: bool = False
    monster: "Foe | None" = None
    blocked: bool = False
    cancelled: bool = False

    def has(self, trait: str) -> bool:
        return trait in self.traits or trait in self.granted


@dataclass(eq=False)
class Foe:
    name: str
    subject: Subject | None
    armor: int | None
    """None for one that cannot be attacked."""
    traits: set[str]
    elusive_armor: int = 0
    fame: int = 0
    pile: str | None = None
    faction: str | None = None
    rampaging: bool = False
    is_general: bool = False
    level: int = 0
    levels_lost: int = 0
    site_fortifications: int = 0
    defend: int = 0
    """What it has yet to give."""
    is_defended: bool = False
    blows: list[Blow] = field(default_factory=list)
    attacked_in: Phase | None = None
    defeated: bool = False

    @property
    def fortifications(self) -> int:
        from_site = 0 if "unfortified" in self.traits else self.site_fortifications
        return from_site + ("fortified" in self.traits)

    @property
    def is_blocked(self) -> bool:
        return bool(self.blows) and all(blow.blocked for blow in self.blows)

    @property
    def is_eluding(self) -> bool:
        return "elusive" in self.traits and not self.is_blocked

    @property
    def armor_now(self) -> int:
        return self.elusive_armor if self.is_eluding else self.armor or 0

    def change_armor(self, by: int) -> None:
        if self.armor is not None:
            self.armor = max(1, self.armor + by)
            self.elusive_armor = max(1, self.elusive_armor + by)

    def makes(self, blow: Blow) -> bool:
        return not (self.defeated or blow.cancelled or (blow.monster and blow.monster.defeated))


@dataclass(eq=False)
class Ally:
    name: str
    slug: str | None
    armor: int
    traits: set[str]
    was_wounded: bool
    took_damage: bool = False
    wounds: int = 0
    destroyed: bool = False

    @property
    def is_hurt(self) -> bool:
        return self.was_wounded or self.destroyed or self.wounds > 0


@dataclass
class Board:
    game: Game
    fight: Fight
    foes: list[Foe] = field(default_factory=list)
    allies: list[Ally] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    phase: Phase = "setup"
    wounds_to_hand: int = 0
    wounds_to_discard: int = 0
    paralyzed: bool = False
    fame: int = 0
    reputation: int = 0
    uses: Counter[str] = field(default_factory=Counter)
    """How often each Unit or token has been played."""

    @property
    def knocked_out(self) -> bool:
        return self.wounds_to_hand >= self.fight.hero.hand_limit

    def cited(self, kinds: Iterable[str]) -> list[str]:
        return [id_ for kind in kinds for id_ in self.game.combat.cites[kind]]

    def say(
        self,
        text: str,
        *kinds: str,
        rulings: Iterable[str | None] = (),
        missing: int = 0,
        open_reading: bool = False,
        not_computed: bool = False,
    ) -> None:
        """`kinds` are keys of `cites` in combat.yaml."""
        ids = tuple(dict.fromkeys((*filter(None, rulings), *self.cited(kinds))))
        housed = tuple(id_ for id_ in ids if self.game.rulings[id_].house_rule)
        self.steps.append(Step(self.phase, text, ids, housed, open_reading, missing, not_computed))

    def say_reading(self, point: str) -> None:
        reading = self.game.combat.readings[point]
        self.say(reading.text, rulings=reading.rulings, open_reading=True)

    def say_price(self, price: Remark | None) -> None:
        if price:
            self.say(price.text, rulings=price.rulings, not_computed=True)

    def named(self, slug: str) -> str:
        return self.game.subjects[slug].name


def resists(traits: set[str], element: Element) -> bool:
    parts = ("fire", "ice") if element == "cold-fire" else (element,)
    return all(f"{part}-resistance" in traits for part in parts)


def worded(element: Element, noun: str, value: int | None) -> str:
    """Such as "Cold Fire Block 3"."""
    kind = "" if element == "physical" else element_name(element)
    return f"{kind} {noun} {'' if value is None else value}".strip()


def summed(full: list[tuple[str, int]], halved: list[tuple[str, int]]) -> tuple[int, str]:
    """The worth of named points, and the sum in words. What is halved is halved once, together."""
    total = sum(value for _, value in full) + sum(value for _, value in halved) // 2
    terms = [name for name, _ in full]
    if halved:
        half = " + ".join(name for name, _ in halved)
        terms.append(f"half of ({half})" if len(halved) > 1 else f"half of {half}")
    if len(terms) == 1 and not halved:
        return total, terms[0]
    return total, f"{' + '.join(terms)} = {total}" if terms else "0"
