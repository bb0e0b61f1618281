"""Decide which of the names in a question are meant as names, and as which subject."""

import re
from collections.abc import Mapping, Sequence

from compendium.records import Subject
from compendium.words import words
from kb.language import english
from kb.language.names import Match, Names, Token

_SENTENCE_END = re.compile(r"[.?!]")


class Naming:
    def __init__(self, names: Names, subjects: Mapping[str, Subject]) -> None:
        self._names, self._subjects = names, subjects

    def is_name(self, text: str, tokens: Sequence[Token], match: Match) -> bool:
        """Tell the Keep from "keep my mana", and the spell Cure from "can I cure it"."""
        first = tokens[match.first]
        previous = tokens[match.first - 1] if match.first else None
        opens = previous is None or _SENTENCE_END.search(text, previous.end, first.start)
        if text[first.start].isupper() and not opens and not text.isupper():
            return True
        before = previous.word if previous else ""
        after = tokens[match.after].word if match.after < len(tokens) else ""
        if self._names.is_everyday(tokens, match):
            is_cued = before in english.BEFORE_A_NAME or after in english.AFTER_A_NAME or opens
            is_verb = before in english.BEFORE_A_VERB or after in english.AFTER_A_VERB
            return bool(is_cued) and not is_verb
        return not (before in english.BEFORE_A_VERB and after in english.AFTER_A_VERB)

    def as_meant(self, tokens: Sequence[Token], matches: list[Match]) -> list[Match]:
        """ "My Fire Mages" are the Unit, and "Wolfhawk's howl" is a Skill of hers so named."""
        meant = []
        for match in matches:
            allies = tuple(slug for slug in match.slugs if self._subjects[slug].role == "ally")
            is_ours = match.first > 0 and tokens[match.first - 1].word in english.OWNING
            meant.append(match._replace(slugs=allies) if is_ours and allies else match)
            hero = self._subjects[match.slugs[0]]
            is_free = match.after < len(tokens) and all(m.first != match.after for m in matches)
            if (
                hero.role == "player"
                and is_free
                and (word := tokens[match.after].word) not in english.FILLER
            ):
                pieces = [
                    s
                    for s in self._subjects.values()
                    if hero.name in s.heroes and word in words(s.name)
                ]
                if pieces:
                    meant.append(Match(match.after, match.after + 1, tuple(s.slug for s in pieces)))
        return meant

    def without_owners(self, named: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
        """A hero beside their own card or Skill only says whose it is."""
        owners = {hero for slugs in named for hero in self._subjects[slugs[0]].heroes}
        kept = (slugs for slugs in named if self._subjects[slugs[0]].name not in owners)
        return tuple(dict.fromkeys(kept))
