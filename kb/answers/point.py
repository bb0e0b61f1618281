"""Find the sentence of a long ruling that applies, where its headline is about something else."""

import re
from functools import lru_cache

from msgspec.structs import replace

from compendium.words import words
from indexer.fulltext import term_of
from kb.game import Game
from kb.inference.steps import Result
from kb.language.english import FILLER

_SENTENCE_BREAK = re.compile(r"(?<=[a-z\d][.?!]) (?=[A-Z])")


def with_its_point(game: Game, result: Result, slugs: list[str]) -> Result:
    """Arcane Immunity S1 is headed "can an attack be canceled? No", yet lets one be weakened."""
    if result.standing:
        result = replace(
            result, ruling=replace(result.ruling, standing=result.standing, dissent=None)
        )
    ruling = result.ruling
    if result.point or not result.settles or not ruling.summary or ruling.states_facts:
        return result
    # Of several traits the first decides, since those that can void a card are listed first.
    steps = [step for step in result.via if not step.facet.startswith("trait:")]
    steps += [step for step in result.via if step.facet.startswith("trait:")][:1]
    stepped = {step.subject for step in result.via}
    clues = [step.text.replace(game.label(step.subject), "") for step in steps]
    wanted = _terms(
        " ".join([*clues, *(game.label(slug) for slug in slugs if slug not in stepped)])
    )
    wanted -= _terms(" ".join(map(game.label, ruling.filed_under)))
    first, *rest = _SENTENCE_BREAK.split(ruling.summary)
    unmet = wanted - _terms(f"{ruling.question} {first}")

    def fit(sentence: str) -> tuple[int, int]:
        return len(unmet & _terms(sentence)), len(wanted & _terms(sentence))

    point = max((*rest, *ruling.points), key=fit, default="")
    new, shared = fit(point)
    return replace(result, point=point) if new and shared >= len(wanted - unmet) else result


@lru_cache(maxsize=4096)
def _terms(text: str) -> frozenset[str]:
    return frozenset(term_of(word) for word in words(text) if word not in FILLER)
