"""What a built-in game knows beyond its rulings: players' words, and what can be inferred."""

from typing import Literal

from compendium.records.base import Record
from compendium.records.combat import Combat
from compendium.records.facts import ChangeKind
from compendium.records.rulings import Standing
from compendium.records.subjects import Role

Cue = Literal[
    "armor", "block", "attack", "hits", "damage", "ranged", "siege", "level", "hand", "move",
    "physical", "fire", "ice", "cold-fire", "we", "enemy", "rampaging", "unit", "wall", "takes",
    "against", "link", "and", "not", "asks", "other",
]  # fmt: skip
"""What a word does in a fight that a player describes. lexicon.yaml explains each."""


class Lexicon(Record, frozen=True):
    names: dict[str, tuple[str, ...]] = {}
    """Other names for a subject, by its slug."""
    everyday: tuple[str, ...] = ()
    """Names that are mostly used as ordinary words, and so need a cue to count as names."""
    words: dict[str, tuple[str, ...]] = {}
    """A term of the game, and what players say instead."""
    not_covered: dict[str, tuple[str, ...]] = {}
    """What we hold no rules for, and the names that give it away."""
    slips: dict[str, str] = {}
    """Common typos that are English words, or too short to repair."""
    fight: dict[Cue, tuple[str, ...]] = {}
    """The words in which players describe a fight."""
    usually: dict[str, str | None] = {}
    """The subject that a name in a ruling means when nothing says otherwise, or none."""
    beside: dict[Role, tuple[str, ...]] = {}
    """Words that show which namesake is meant, with _ for the name."""


class Effect(Record, frozen=True):
    says: str
    """Completes "Tremor …"."""
    cards: dict[str, str] = {}
    """Cards that do it though their facts do not show so, each with the ruling that does."""


class Immunity(Record, frozen=True):
    """A trait that voids some of what cards do to an enemy."""

    trait: str
    ruling: str
    stops: tuple[ChangeKind, ...]
    colour: str | None = None
    """Where set, it stops only effects of this colour."""
    spares: tuple[str, ...] = ()
    """Traits that the enemy can be made to lose all the same."""
    disputed_for: tuple[ChangeKind, ...] = ()
    """What the ruling's dissent is about. For the rest its standing is `standing`."""
    standing: Standing = "official"


class GeneralRule(Record, frozen=True):
    """A ruling that covers every pair with these facets, such as `does:heals` or `kind:spell`.

    A side is a list of alternatives, and an alternative is facets joined by " and ".
    A facet after "not " must be absent.
    """

    ruling: str
    one: tuple[str, ...]
    other: tuple[str, ...]
    standing: Standing | None = None
    """Where the ruling's dissent is about another point, the standing of this one."""


class Inference(Record, frozen=True):
    traits: dict[str, tuple[str, ...]] = {}
    """For each trait, the rulings that hold for any enemy that has it, the most telling first."""
    effects: dict[str, Effect] = {}
    general: tuple[GeneralRule, ...] = ()
    immunities: tuple[Immunity, ...] = ()


class About(Record, frozen=True):
    """What the pages say about the game."""

    name: str = ""
    caveat: str = ""
    checklist: str = ""
    """The slug of the section that is offered as a checklist."""
    examples: tuple[str, ...] = ()
    api_examples: tuple[str, ...] = ()
    fight_example: str = ""
    """A request to the referee, as JSON."""
    thread_address: str = ""
    """The address of a forum thread, with {kind} and {number} to fill in."""
    checklist_headings: dict[str, str] = {}
    """Each heading of the checklist, by the id of the first ruling under it."""
    catch_alls: tuple[str, ...] = ()
    """Subjects whose rulings have no topic in common, so that no path runs through them."""


class Guide(Record, frozen=True):
    """An ordered walk through the rulings on one topic."""

    title: str
    question: str
    """The question that the pages ask to get it."""
    steps: tuple[str, ...]
    special_cases: tuple[str, ...] = ()
    called: tuple[str, ...] = ()
    on_home_page: bool = False


class Kind(Record, frozen=True):
    role: Role
    says: str = ""
    """Like the next two, a pattern for the ruling that states a subject's facts."""
    question: str = "What does {{ name }} do?"
    asks: tuple[str, ...] = ()
    printed: str = ""
    """The words that, beside a name of this kind, ask for no more than its facts."""


class Lore(Record, frozen=True):
    about: About = About()
    lexicon: Lexicon = Lexicon()
    inference: Inference = Inference()
    kinds: dict[str, Kind] = {}
    guides: tuple[Guide, ...] = ()
    combat: Combat = Combat()
