"""Put results together into an answer."""

from collections.abc import Iterable, Sequence

from kb.answers.answer import Status, Understood
from kb.game import Game
from kb.inference.steps import Result
from kb.questions.reader import Correction

Named = Sequence[tuple[str, ...]]
"""For each name, the slugs of the subjects that bear it."""


def once_each(results: Iterable[Result], limit: int) -> tuple[Result, ...]:
    """A rule that stands in several places is shown once, and its `same_rule` names the others."""
    kept: list[Result] = []
    seen: set[str] = set()
    for result in results:
        if result.ruling.id not in seen:
            seen.update((result.ruling.id, *result.ruling.same_rule))
            kept.append(result)
            if len(kept) == limit:
                break
    return tuple(kept)


def settled_by(result: Result) -> Status:
    return "inferred" if result.via else "answered"


def understood(
    game: Game, named: Named, results: Sequence[Result], corrections: Sequence[Correction] = ()
) -> Understood:
    """Of a name that several subjects bear, the reading that the first result has leads."""
    first = results[0] if results else None
    steps = [step.subject for step in first.via] if first else []
    used = {*steps, *first.ruling.subjects} if first else set()
    readings = [
        [
            game.subjects[slug]
            for slug in sorted(slugs, key=lambda s: (s not in steps, s not in used))
        ]
        for slugs in named
    ]
    return Understood(
        tuple(subjects[0] for subjects in readings),
        tuple(corrections),
        tuple((first, other) for first, *others in readings for other in others),
    )
