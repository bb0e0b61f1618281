"""Find the subjects that a ruling's prose names."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from compendium.records import Ruling, Subject
from compendium.records.profile import Lexicon
from compendium.words import words
from kb.language.names import Names, name_key, tokenize

_PUNCTUATION = re.compile(r"[.:()]")
_SENTENCE_START = re.compile(r"(^|[.?!:]|(^|\n)-)\s*$")
_BREAK = re.compile(r"[.,;:?!|]")
_CUE_REACH = 40


class Mention(NamedTuple):
    start: int
    end: int
    slugs: tuple[str, ...]


def mentions_in(text: str, names: Names) -> Iterator[Mention]:
    """Prose capitalises names, which tells the card Promise from a promise."""
    tokens = tokenize(text)
    for match in names.find(tokens):
        first, last = tokens[match.first], tokens[match.after - 1]
        if not (text[first.start].isupper() and text[last.start].isupper()):
            continue
        if _PUNCTUATION.search(text, first.start, last.end):
            continue
        before = text[max(0, first.start - 3) : first.start]
        opens_a_sentence = _SENTENCE_START.search(before) and text[last.end : last.end + 1] == " "
        if opens_a_sentence and names.is_everyday(tokens, match):
            continue
        yield Mention(first.start, last.end, match.slugs)


class Resolver:
    """Settles which one subject each name in a ruling's prose means, if any."""

    def __init__(self, names: Names, subjects: Mapping[str, Subject], lexicon: Lexicon) -> None:
        self._names, self._subjects, self._cues = names, subjects, lexicon.beside
        self._usual = {name_key(name): slug for name, slug in lexicon.usually.items()}

    def subjects_in(self, text: str, ruling: Ruling | None) -> Iterator[tuple[int, int, str]]:
        """The start, end and slug of each name that means a subject."""
        for mention in mentions_in(text, self._names):
            if slug := self._meant(text, mention, ruling):
                yield mention.start, mention.end, slug

    def in_title(self, ruling: Ruling) -> Iterator[str]:
        """A name needs no capital here, unless it is an ordinary word and not the ruling's own."""
        title, tokens = ruling.title, tokenize(ruling.title)
        mentions = set(mentions_in(title, self._names))
        for match in self._names.find(tokens):
            mention = Mention(tokens[match.first].start, tokens[match.after - 1].end, match.slugs)
            is_a_name = mention in mentions or not self._names.is_everyday(tokens, match)
            slug = self._meant(title, mention, ruling)
            if slug and (is_a_name or slug in ruling.subjects):
                yield slug

    def _meant(self, text: str, mention: Mention, ruling: Ruling | None) -> str | None:
        """The nearest evidence wins: the words beside it, then the ruling, then the lexicon."""
        slugs, key = mention.slugs, name_key(text[mention.start : mention.end])
        if len(slugs) > 1 and len(cued := self._cued(text, mention)) == 1:
            return cued[0]
        if ruling:
            for name, slug in ruling.means:
                if name_key(name) == key:
                    return slug
            if len(own := [slug for slug in slugs if slug in ruling.subjects]) == 1:
                return own[0]
        return self._usual.get(key, slugs[0] if len(slugs) == 1 else None)

    def _cued(self, text: str, mention: Mention) -> list[str]:
        before = text[max(0, mention.start - _CUE_REACH) : mention.start]
        after = text[mention.end : mention.end + _CUE_REACH]
        clause = (*words(_BREAK.split(before)[-1]), "_", *words(_BREAK.split(after)[0]))
        around = f" {' '.join(clause)} "
        return [
            slug
            for slug in mention.slugs
            if any(f" {cue} " in around for cue in self._cues.get(self._subjects[slug].role, ()))
        ]
