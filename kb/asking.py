"""Answer a question, or a pair of names."""

from collections.abc import Sequence

from compendium.records import Ruling
from kb.answer import Answer, Result, Status, Understood
from kb.game import Game
from kb.names import tokenize

_OWN, _TITLED, _LISTED, _MENTIONED = 8, 4, 2, 1


def ask(game: Game, question: str, limit: int = 10) -> Answer:
    named = [match.slugs for match in game.names.find(tokenize(question))]
    answer = _tying(game, named, limit)
    if len(named) > 1 and answer.results:
        return answer
    found = game.search.find(question)[:limit] if question.strip() else []
    return Answer("unsure" if found else "none", answer.understood, tuple(map(Result, found)))


def interaction(game: Game, one: str, other: str, limit: int = 10) -> Answer:
    return _tying(game, sorted([game.slugs_for(one), game.slugs_for(other)]), limit)


def _tying(game: Game, named: Sequence[tuple[str, ...]], limit: int) -> Answer:
    ties = [
        (strengths, ruling)
        for ruling in game.rulings.values()
        if all(strengths := [_tie(game, ruling, slugs) for slugs in named])
    ]
    ties.sort(key=lambda tie: (-min(tie[0], default=0), -sum(tie[0]), tie[1].id))
    status: Status = "none"
    if ties and named:
        is_firm = min(ties[0][0]) >= _LISTED and max(ties[0][0]) >= _OWN
        status = "answered" if is_firm else "unsure"
    understood = Understood(tuple(game.subjects[slugs[0]] for slugs in named))
    return Answer(status, understood, tuple(Result(ruling) for _, ruling in ties[:limit]))


def _tie(game: Game, ruling: Ruling, slugs: tuple[str, ...]) -> int:
    if set(slugs) & set(ruling.subjects):
        return _OWN
    listed = _LISTED * any(ruling.id in game.subjects[slug].see_also for slug in slugs)
    if not set(slugs) & set(ruling.mentions):
        return listed
    titled = any(match.slugs == slugs for match in game.names.find(tokenize(ruling.title)))
    return _MENTIONED + listed + _TITLED * titled
