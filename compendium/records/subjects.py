"""What rulings are about: cards, enemies, sites and mechanics."""

from typing import Literal

from compendium.records.base import Record
from compendium.records.facts import Facts

Role = Literal["piece", "ally", "opponent", "trait", "place", "ground", "mode", "player", "rule"]
"""What a kind of subject is to the product. A game's kinds.yaml gives each kind one."""


class Attack(Record, frozen=True):
    element: str = "physical"
    value: int | None = None
    summons: str | None = None
    """The pile that a summoner draws from."""


class Variant(Record, frozen=True):
    """What is printed on a component. Copies that share a name each have their own."""

    label: str | None = None
    expansion: str | None = None
    faction: str | None = None
    pile: str | None = None
    tier: str | None = None
    level: int | None = None
    cost: int | None = None
    armor: int | None = None
    elusive_armor: int | None = None
    defend: int | None = None
    attacks: tuple[Attack, ...] = ()
    fame: int | None = None
    traits: tuple[str, ...] = ()
    frequency: str | None = None
    modes: tuple[str, ...] = ()
    time: str | None = None
    number: int | None = None
    doubt: str | None = None


class Subject(Record, frozen=True):
    slug: str
    name: str
    kind: str
    aliases: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()
    expansion: str | None = None
    colours: tuple[str, ...] = ()
    icons: tuple[str, ...] = ()
    other_side: str | None = None
    """For a spell, the slug of the card's other name."""
    traits: tuple[str, ...] = ()
    """Those that every variant has."""
    doubtful_traits: tuple[str, ...] = ()
    """Those of its traits on which our sources disagree."""
    traits_partial: bool = False
    """Whether it may have traits that are not listed."""
    variants: tuple[Variant, ...] = ()
    covers: str | None = None
    """For a group such as Spell Cards, the kind of its members."""
    see_also: tuple[str, ...] = ()
    see_sections: tuple[str, ...] = ()
    corrections: tuple[str, ...] = ()
    introduction: str | None = None
    """Imported text that stands under the heading, outside any entry."""
    role: Role = "piece"
    explained_by: str | None = None
    """The id of the ruling that says what it is."""
    gist: str | None = None
    """For a trait, what it does in one line."""
    facts: Facts | None = None

    @property
    def is_component(self) -> bool:
        """A card, token or the like, and not a part of the rules."""
        return self.role in ("piece", "ally", "opponent")
