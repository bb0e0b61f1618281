"""What the referee knows of a game beyond its subjects' facts."""

from compendium.records.base import Record
from compendium.records.facts import Element


class Site(Record, frozen=True):
    """A fortified site, and what it gives its defenders."""

    armor: int = 0
    attack: dict[Element, int] = {}
    gains: dict[Element, str] = {}
    """The trait that attacks of an element gain."""


class Reputation(Record, frozen=True):
    assault: int = 0
    rampaging: dict[str, int] = {}
    """By the pile of the enemy defeated."""
    tokens: dict[str, int] = {}


class Remark(Record, frozen=True):
    text: str
    rulings: tuple[str, ...]


class Combat(Record, frozen=True):
    sites: dict[str, Site] = {}
    reputation: Reputation = Reputation()
    traits: tuple[str, ...] = ()
    """Those to choose from for a typed enemy. The others follow from its numbers."""
    generals: tuple[str, ...] = ()
    """Enemies that fall with their army. The first table of their facts has a row for each roll."""
    leaders: dict[str, int] = {}
    """The Fame for one level. The first table of their facts has a row for each level."""
    price_of_damage: dict[str, Remark] = {}
    price_in_assault: dict[str, Remark] = {}
    readings: dict[str, Remark] = {}
    """What is taken where the sources leave a point open."""
    cites: dict[str, tuple[str, ...]] = {}
    """The rulings for each kind of step."""
    action_kinds: tuple[str, ...] = ()
    """The kinds of card to which a token can add an element."""
