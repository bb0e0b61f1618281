"""An item of `asks` is a phrasing, or "wording | wording | Yes. The answer."."""

import re
from collections.abc import Iterable, Iterator
from typing import cast

from compendium.records import ShortQuestion, Verdict

_SEPARATOR = " | "
_VERDICT = re.compile(r"(Yes|No|Depends)\. ")


def phrasings_in(asks: Iterable[str]) -> tuple[str, ...]:
    return tuple(text for item in asks for text in item.split(_SEPARATOR)[:-1] or [item])


def short_questions_in(asks: Iterable[str]) -> Iterator[ShortQuestion]:
    for *wordings, answer in (item.split(_SEPARATOR) for item in asks if _SEPARATOR in item):
        if opening := _VERDICT.match(answer):
            verdict = cast(Verdict, opening[1].lower())
            yield ShortQuestion(tuple(wordings), answer[opening.end() :], verdict)
        else:
            yield ShortQuestion(tuple(wordings), answer)
