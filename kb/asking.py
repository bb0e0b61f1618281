"""The one path to an answer, which pages, the API and the command line share."""

import re

import numpy as np
from msgspec.structs import replace

from compendium import limits
from compendium.errors import InputError
from compendium.records import Ruling
from indexer.fusion import best, fuse
from indexer.postings import Scores
from kb import weights
from kb.answer import Answer, Result
from kb.by_names import answer_names
from kb.confidence import chance, signs
from kb.evidence import Evidence, gather
from kb.focus import with_its_point
from kb.game import Game
from kb.question import Question
from kb.results import Named, once_each, settled_by, understood
from kb.ties import is_official_text

_BETWEEN_NAMES = re.compile(r" (?:\+|vs\.?|versus) ", re.I)
_LONGEST_NAME = 4
_CITATION = re.compile(
    r"(?P<section>.{2,60}?)[ -]?(?P<letter>[sqon]) ?(?P<number>\d{1,3})\W?", re.I
)


def ask(game: Game, text: str, limit: int = 10) -> Answer:
    if cited := _cited(game, _checked(text)):
        return Answer("answered", (Result(cited, settles=True),))
    question = game.reader.read(text)
    if is_about_names(game, question):
        answer = answer_names(game, question.named, limit)
    else:
        answer = _ranked(game, question, limit, may_settle=not _lists_a_stranger(game, text))
    answer = _with_points(game, answer, question.named if is_about_names(game, question) else ())
    reading = understood(game, question.named, answer.results, question.corrections)
    return replace(answer, understood=reading)


def interaction(game: Game, one: str, other: str, limit: int = 10) -> Answer:
    named = sorted({game.slugs_for(one), game.slugs_for(other)})
    answer = _with_points(game, answer_names(game, named, limit), named)
    return replace(answer, understood=understood(game, named, answer.results))


def needs_ranking(game: Game, text: str) -> bool:
    """Citations and names are answered from the graph, so the model need not be loaded for them."""
    return not _cited(game, _checked(text)) and not is_about_names(game, game.reader.read(text))


def is_about_names(game: Game, question: Question) -> bool:
    """Mechanics count only in a list: "can I block in a city" asks more than its two names."""
    subjects = [game.subjects[slugs[0]] for slugs in question.named]
    are_things = all(subject.kind not in ("mechanic", "topic") for subject in subjects)
    return question.only_names and (question.is_list or are_things)


def _with_points(game: Game, answer: Answer, named: Named) -> Answer:
    slugs = [slugs[0] for slugs in named] if len(named) > 1 else []
    return replace(answer, results=tuple(with_its_point(game, r, slugs) for r in answer.results))


def _lists_a_stranger(game: Game, text: str) -> bool:
    """Whether it is "X + Y", with an X or a Y that is nothing we know."""
    parts = _BETWEEN_NAMES.split(text)
    is_list = len(parts) > 1 and all(0 < len(part.split()) <= _LONGEST_NAME for part in parts)
    return is_list and not all(game.reader.read(part).named for part in parts)


def _checked(text: str) -> str:
    if len(text) > limits.QUESTION_CHARACTERS:
        raise InputError(f"A question can have {limits.QUESTION_CHARACTERS} characters at most.")
    return text.strip()


def _cited(game: Game, text: str) -> Ruling | None:
    """An id, or a label with any name for the section. As in the source, the number decides."""
    if "+" in text:
        return None
    if ruling := game.find_ruling(text):
        return ruling
    if cited := _CITATION.fullmatch(text):
        number = re.compile(rf" [SQON]{int(cited['number'])}$")
        for slug in game.names.named(cited["section"]):
            for ruling in game.rulings_on(slug):
                if slug in ruling.filed_under and number.search(ruling.label):
                    return ruling
    return None


def _ranked(game: Game, question: Question, limit: int, may_settle: bool) -> Answer:
    warm = game.meaning.warm
    if not question.concepts or not game.rulings:
        return Answer("none")
    tuned = weights.BY_MEANING if warm else weights.BY_WORDS
    evidence = gather(game, question, warm, tuned, limit)
    fused = _official_first(game, evidence, fuse(evidence.scores, tuned.ranking))
    found = signs(game, question, evidence, fused)
    likelihood = chance(found, tuned.confidence)
    if not question.named and found["coverage"] < weights.HOPELESS and likelihood < tuned.confident:
        return Answer("none")
    rulings = (game.search.rulings[n] for n in evidence.numbers[best(fused, len(fused))])
    steps = {id_: result.via for id_, result in evidence.inferences.items()}
    first, *rest = once_each((Result(r, steps.get(r.id, ())) for r in rulings), limit)
    if not may_settle or likelihood < (
        tuned.confident if first.ruling.summary else weights.CONFIDENT_IN_IMPORTS
    ):
        return Answer("unsure", (first, *rest))
    return Answer(settled_by(first), (replace(first, settles=True), *rest))


def _official_first(game: Game, evidence: Evidence, fused: Scores) -> Scores:
    """A summary is denser than its rulebook and so scores higher, but it may be wrong."""
    rulings = [game.search.rulings[number] for number in evidence.numbers]
    outranked = np.array(list(map(game.ties.is_outranked, rulings)))
    official = np.array(list(map(is_official_text, rulings)))
    if not outranked.any() or not official.any():
        return fused
    lead = fused[outranked].max() - fused[official].max()
    return fused - outranked * np.float32(lead + 2) if -2 < lead < weights.OFFICIAL_REACH else fused
