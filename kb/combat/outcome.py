"""What the referee replies. `msgspec.to_builtins` gives every field, defaults included."""

from typing import Literal

from msgspec import Struct

from compendium.records.facts import AttackType, Element

Phase = Literal["setup", "ranged", "block", "damage", "attack", "result"]


class Step(Struct, frozen=True):
    phase: Phase
    text: str
    rulings: tuple[str, ...] = ()
    """The ids of the rulings that it rests on."""
    house_rules: tuple[str, ...] = ()
    """Those of them that carry a house rule, which the sums do not follow."""
    open_reading: bool = False
    """The sources leave the point open, and the text names the reading taken."""
    missing: int = 0
    """For a shortfall, how many more points at full value were needed."""
    not_computed: bool = False
    """Something here is left to the player, and is not in the outcome."""


class EnemyOutcome(Struct, frozen=True):
    defeated: bool
    blocked: tuple[bool, ...]
    name: str = ""
    levels_lost: int = 0


class HeroOutcome(Struct, frozen=True):
    wounds_to_hand: int
    wounds_to_discard: int
    knocked_out: bool
    discards_hand: bool


class UnitOutcome(Struct, frozen=True):
    wounds: int
    destroyed: bool
    name: str = ""


class Outcome(Struct, frozen=True):
    steps: tuple[Step, ...]
    enemies: tuple[EnemyOutcome, ...]
    hero: HeroOutcome
    units: tuple[UnitOutcome, ...]
    fame: int
    reputation: int = 0
    """The change, in steps along the track."""


class BlockNeeds(Struct, frozen=True):
    """One attack of an enemy."""

    name: str
    """Such as "Ice Attack 5"."""
    value: int | None
    """None, with `block` empty, until the monster is drawn or the die is rolled."""
    element: Element
    block: dict[Element, int]
    """The Block needed, if all of it is of that element."""
    damage: int
    wounds: int
    """To the Hero's hand, if it is not blocked and no Unit takes it."""
    unblocked: str
    """What happens then, in a sentence."""


class Needs(Struct, frozen=True):
    """What it takes to beat one enemy, attacked by itself and before any other."""

    name: str
    slug: str | None
    armor: int | None
    """None for an enemy that cannot be attacked. Its tables of Attack are then empty."""
    fame: int
    traits: tuple[str, ...]
    reach: tuple[AttackType, ...]
    """What works in the first phase: ranged and siege, only siege, or nothing."""
    ranged: dict[Element, int]
    """The Attack needed in the first phase, if all of it is of that element. Empty out of reach."""
    attack: dict[Element, int]
    """The same in the last phase."""
    attack_if_blocked: dict[Element, int]
    """The same once all its attacks are blocked. Empty unless that differs, as with Elusive."""
    blocks: tuple[BlockNeeds, ...]
    notes: tuple[Step, ...]
    """Why the numbers differ from the token's."""
    rulings: tuple[str, ...]


class Way(Struct, frozen=True):
    """One way to play a card, Skill or Unit in a fight, for a picker."""

    card: str
    ability: int
    play: int | None
    label: str
    """Such as "Strong effect: Ice Block 3"."""
    text: str
    gives: Literal["attack", "block"] | None = None
    """Which kind of `with` it belongs in. With None it belongs in `effects`."""
    value: int | None = None
    """None where the player must type it."""
    element: Element = "physical"
    type: AttackType = "melee"
    affects_enemies: bool = False
    needs_target: bool = False
    pick_trait: tuple[str, ...] = ()
    """The traits to choose from, for `Effect.trait`."""
    computed: bool = True
    """False if some or all of it is left to the player."""
    adds_element: Element | None = None
    """It goes in a `with`, beside the card to which it adds this."""
