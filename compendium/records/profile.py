"""What a built-in game knows beyond its rulings: players' words, and what can be inferred."""

from compendium.records.base import Record
from compendium.records.subjects import Role


class Lexicon(Record, frozen=True):
    names: dict[str, tuple[str, ...]] = {}
    """Other names for a subject, by its slug."""
    everyday: tuple[str, ...] = ()
    """Names that are mostly used as ordinary words, and so need a cue to count as names."""
    words: dict[str, tuple[str, ...]] = {}
    """A term of the game, and what players say instead."""


class Effect(Record, frozen=True):
    says: str
    """Completes "Tremor …"."""
    cards: dict[str, str]
    """Each card that does it, and the ruling that shows so."""


class GeneralRule(Record, frozen=True):
    """A ruling that covers every pair with these facets, such as `does:heals` or `kind:spell`.

    A side is a list of alternatives, and an alternative is facets joined by " and ".
    """

    ruling: str
    one: tuple[str, ...]
    other: tuple[str, ...]


class Inference(Record, frozen=True):
    traits: dict[str, tuple[str, ...]] = {}
    """For each trait, the rulings that hold for any enemy that has it, the most telling first."""
    effects: dict[str, Effect] = {}
    general: tuple[GeneralRule, ...] = ()


class About(Record, frozen=True):
    """What the pages say about the game."""

    name: str = ""
    caveat: str = ""
    checklist: str = ""
    """The slug of the section that is offered as a checklist."""
    examples: tuple[str, ...] = ()
    api_examples: tuple[str, ...] = ()


class Kind(Record, frozen=True):
    role: Role
    says: str = ""
    """Like the next two, a pattern for the ruling that states a subject's facts."""
    question: str = "What does {{ name }} do?"
    asks: tuple[str, ...] = ()


class Lore(Record, frozen=True):
    about: About = About()
    lexicon: Lexicon = Lexicon()
    inference: Inference = Inference()
    kinds: dict[str, Kind] = {}
