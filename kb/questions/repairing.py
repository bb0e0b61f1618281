"""Repair the typos in a question."""

from collections.abc import Mapping, Sequence

from kb.language.names import Names, Token
from kb.language.speller import Speller


class Repairer:
    def __init__(self, names: Names, speller: Speller, slips: Mapping[str, str]) -> None:
        self._names, self._speller, self._slips = names, speller, slips

    def repaired(self, typed: Sequence[Token]) -> list[Token]:
        tokens = [token._replace(word=self._slips.get(token.word, token.word)) for token in typed]
        named = {place for match in self._names.find(typed) for place in range(*match[:2])}
        for place, token in enumerate(typed):
            if (
                place not in named
                and token.word not in self._slips
                and token.end - token.start == len(token.word)
                and (repairs := self._speller.repairs(token.word))
            ):
                trusted = [word for word in repairs if self._completes_a_name(tokens, place, word)]
                trusted += [word for word in repairs if self._speller.is_slip(token.word, word)]
                tokens[place] = token._replace(word=trusted[0]) if trusted else token
        return tokens

    def _completes_a_name(self, tokens: Sequence[Token], place: int, word: str) -> bool:
        before = tokens[max(0, place - 3) : place]
        around = [*before, tokens[place]._replace(word=word), *tokens[place + 1 : place + 4]]
        return any(
            match.first <= len(before) < match.after and match.after - match.first > 1
            for match in self._names.find(around)
        )


def respelled(text: str, tokens: Sequence[Token]) -> str:
    """The repaired words, with the punctuation as typed."""
    ends = [0, *(token.end for token in tokens)]
    return "".join(
        text[end : token.start] + token.word for end, token in zip(ends, tokens, strict=False)
    )
