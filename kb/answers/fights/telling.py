"""Decide whose each number is, as a player tells a fight from left to right."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

from compendium.records import Subject
from compendium.records.facts import Element
from kb.combat.fight import EnemyAttack, Points
from kb.game import Game
from kb.questions.fight_cues import ELEMENTS, STRIKES, Cue

_ENEMIES = ("enemy", "rampaging", "opponent")
_NAMES = ("opponent", "ally")


@dataclass
class Fighter:
    """An enemy or a Unit, with what was said of it."""

    subject: Subject | None = None
    count: int = 1
    armor: int | None = None
    level: int | None = None
    attacks: list[EnemyAttack] = field(default_factory=list)
    traits: list[str] = field(default_factory=list)
    rampaging: bool = False


class Telling:
    def __init__(self, game: Game, cues: Sequence[Cue]) -> None:
        self._game, self._cues = game, cues
        self.enemies: list[Fighter] = []
        self.units: list[Fighter] = []
        self.hero: dict[str, int] = {}
        self.places: list[Cue] = []
        self.wall = False
        self.blocks: list[Points] = []
        self.ranged: list[Points] = []
        self.attacks: list[Points] = []
        self.move = 0
        self.guesses: list[str] = []
        self.left_out: list[str] = []
        self._side = ""
        """Whom the words are about: "we", "enemy", "unit", or nobody yet."""
        self._is_said = False
        """Whether that was said since the last number, or only carries over."""
        self._is_taken = False
        self._last: list[Points] | None = None
        self._count = 1
        self._loose_armor: list[Cue] = []
        for place, cue in enumerate(cues):
            self._is_said &= not cue.is_set_apart
            if self._kind_at(place - 1) == "not" and cue.kind in ("trait", "wall", "number"):
                self.left_out += [f"not {cue.typed}"] * (cue.kind == "number")
            elif cue.kind == "number":
                self._number(place, cue)
            else:
                self._word(place, cue)
        self._settle_armor()

    def _kind_at(self, place: int) -> str:
        return self._cues[place].kind if 0 <= place < len(self._cues) else ""

    def _word(self, place: int, cue: Cue) -> None:
        if cue.kind in _NAMES:
            self._name(place, cue)
        elif cue.kind in ("enemy", "rampaging"):
            self._turn_to("enemy")
            if cue.kind == "rampaging" or self._count > 1:
                self._enemy().rampaging |= cue.kind == "rampaging"
                self._enemy().count, self._count = max(self._count, self._enemy().count), 1
        elif cue.kind == "unit":
            self.units = self.units or [Fighter()]
            self._turn_to("unit")
        elif cue.kind == "we":
            self._turn_to("we")
            self._is_taken = False
        elif cue.kind == "against":
            self._turn_to("we" if self._side == "enemy" else "enemy")
        elif cue.kind == "takes":
            self._is_taken = True
        elif cue.kind == "trait":
            is_ours = self._side == "unit" and not self._is_taken
            (self.units[-1] if is_ours else self._enemy()).traits.append(cue.slugs[0])
        elif cue.kind == "place":
            self.places.append(cue)
        elif cue.kind == "wall":
            self.wall = True
        elif cue.kind == "piece":
            self.left_out.append(cue.typed)
            self._turn_to("we")

    def _turn_to(self, side: str) -> None:
        self._side, self._is_said = side, True

    def _name(self, place: int, cue: Cue) -> None:
        by_role = {self._game.subjects[s].role: self._game.subjects[s] for s in cue.slugs}
        is_ours = self._kind_at(place - 1) == "we" or self._kind_at(place + 1) in ("takes", "unit")
        if "ally" not in by_role and self._kind_at(place - 1) == "we":
            self.left_out.append(cue.typed)  # "My monks" are some Unit, and not the enemy.
            return
        if "ally" in by_role and (is_ours or "opponent" not in by_role):
            fighters, subject, side = self.units, by_role["ally"], "unit"
        else:
            fighters, subject, side = self.enemies, by_role["opponent"], "enemy"
        if fighters and not fighters[-1].subject and fighters[-1].armor is None:
            fighters[-1].subject = subject
        elif all(fighter.subject is not subject for fighter in fighters):
            fighters.append(Fighter(subject))
        fighters[-1].count, self._count = max(self._count, fighters[-1].count), 1
        self._turn_to(side)

    def _enemy(self) -> Fighter:
        self.enemies = self.enemies or [Fighter()]
        return self.enemies[-1]

    def _number(self, place: int, cue: Cue) -> None:
        element = cast(Element | None, next(iter(cue.of & ELEMENTS), None))
        following = self._cues[place + 1 : place + 2]
        next_kind = following[0].kind if following and not following[0].is_set_apart else ""
        last, self._last = self._last, None
        if not cue.of and next_kind in (*_ENEMIES, "ally"):
            self._count = cue.value
            return
        if "block" in cue.of:
            self._add(self.blocks, Points(cue.value, element))
        elif cue.of & {"ranged", "siege"}:
            self._add(
                self.ranged, Points(cue.value, element, "siege" if "siege" in cue.of else None)
            )
        elif cue.of & STRIKES:
            self._strike(place, cue, element)
        elif "armor" in cue.of:
            self._armor(cue, next_kind)
        elif "level" in cue.of and (self._side == "enemy" or next_kind in _ENEMIES):
            self._enemy().level = cue.value
        elif "hand" in cue.of:
            self.hero["hand_limit"] = cue.value
        elif "move" in cue.of:
            self.move = cue.value
        elif cue.of <= ELEMENTS and last is not None and self._kind_at(place - 1) == "and":
            self._add(last, Points(cue.value, element, last[-1].type))
        elif cue.of and cue.of <= ELEMENTS and self._side == "enemy":
            self._strike(place, cue, element)
        elif not (cue.of & {"other", "level"} or self._is_taken or next_kind == "asks"):
            self.left_out.append(cue.typed)
        self._is_said = False

    def _add(self, points: list[Points], more: Points) -> None:
        points.append(more)
        self._last, self._side = points, "unit" if self._side == "unit" else "we"

    def _strike(self, place: int, cue: Cue, element: Element | None) -> None:
        enemy = self.enemies[-1] if self.enemies else Fighter()
        is_armed = enemy.attacks or (enemy.subject and not self._is_printed(cue))
        if self._is_taken and is_armed and "damage" in cue.of:
            return  # "Do I take 1 damage?" is the player's own sum, and no part of the fight.
        if self._is_ours(place, cue, enemy):
            self._add(self.attacks, Points(cue.value, element))
            return
        if not self._is_printed(cue) or enemy.attacks or element:
            self._enemy().attacks.append(EnemyAttack(cue.value, element or "physical"))
        if not self._is_taken:
            self._side = "enemy"
        self._is_taken = False

    def _is_ours(self, place: int, cue: Cue, enemy: Fighter) -> bool:
        if self._is_taken:
            return False
        if self._is_said and self._side != "enemy":
            return True
        if "hits" in cue.of or (self._is_said and not enemy.subject and not enemy.attacks):
            return False
        is_defending = any("block" in c.of or c.kind == "block" for c in self._cues)
        later = [each.kind for each in self._cues[place + 1 :]]
        is_aimed = "opponent" in later or ("against", "enemy") in pairwise(later)
        if self._kind_at(place + 1) == "against":
            return bool(enemy.subject) or is_aimed or not (is_defending or "damage" in cue.of)
        if enemy.subject:
            return self._side != "enemy" or not self._is_printed(cue)
        if enemy.attacks:
            return self._side != "enemy" or cue.is_set_apart
        return is_aimed or (not is_defending and "damage" not in cue.of and enemy.armor is not None)

    def _is_printed(self, cue: Cue) -> bool:
        subject = self.enemies[-1].subject if self.enemies else None
        variants = subject.variants if subject else ()
        return any(attack.value == cue.value for v in variants for attack in v.attacks)

    def _armor(self, cue: Cue, next_kind: str) -> None:
        side = self._side if self._is_said else ""
        side = "enemy" if next_kind in _ENEMIES else side
        side = "unit" if next_kind in ("unit", "ally") or self._side == "unit" else side
        if side == "unit" and self._is_said and self._side == "enemy":
            side = "unit" if next_kind in ("unit", "ally") else "enemy"
        if side == "unit":
            self.units = self.units or [Fighter()]
            self.units[-1].armor = cue.value
        elif side == "enemy" and self._enemy().armor is None:
            self._enemy().armor = cue.value
        elif side == "we" or (self._side == "we" and not self.attacks and not self.ranged):
            self.hero["armor"] = cue.value
        else:
            self._loose_armor.append(cue)

    def _settle_armor(self) -> None:
        """Armor that is nobody's is the enemy's if we attack it, and else the Hero's."""
        for cue in self._loose_armor:
            enemy = self._enemy()
            printed = [v.armor for v in enemy.subject.variants] if enemy.subject else [cue.value]
            if (self.attacks or self.ranged) and enemy.armor is None and cue.value in printed:
                enemy.armor = cue.value
                self.guesses.append(f"We took “{cue.typed}” as the enemy's.")
            elif "armor" not in self.hero:
                self.hero["armor"] = cue.value
                self.guesses.append(f"We took “{cue.typed}” as your Hero's.")
            else:
                self.left_out.append(cue.typed)
