"""What every reader yields and every other package works with."""

from compendium.records.base import Record
from compendium.records.documents import Document, LeftOut, ReferenceList
from compendium.records.facts import Ability, Change, Facts, Play, Table
from compendium.records.rulings import (
    FINGERPRINT,
    Authority,
    Citation,
    HouseRule,
    Origin,
    Original,
    Reference,
    Resolution,
    Ruling,
    RulingKind,
    ShortQuestion,
    Source,
    Standing,
    Thread,
    Verdict,
)
from compendium.records.subjects import Attack, Role, Subject, Variant

__all__ = [
    "FINGERPRINT",
    "Ability",
    "Attack",
    "Authority",
    "Change",
    "Citation",
    "Document",
    "Facts",
    "HouseRule",
    "LeftOut",
    "Origin",
    "Original",
    "Play",
    "Record",
    "Reference",
    "ReferenceList",
    "Resolution",
    "Role",
    "Ruling",
    "RulingKind",
    "ShortQuestion",
    "Source",
    "Standing",
    "Subject",
    "Table",
    "Thread",
    "Variant",
    "Verdict",
]
