"""The one path to an answer, which pages, the API and the command line share."""

import re

from msgspec.structs import replace

from compendium import limits
from compendium.errors import InputError
from kb.answers.answer import Answer
from kb.answers.by_citation import cited_ruling
from kb.answers.by_facts import looked_up
from kb.answers.by_names import answer_names
from kb.answers.direct import with_direct
from kb.answers.fights.offer import fight_in, with_fight
from kb.answers.guides import answer_by_guide, guide_for
from kb.answers.point import with_its_point
from kb.answers.ranking.by_ranking import answer_by_ranking
from kb.answers.results import Named, understood
from kb.game import Game
from kb.inference.steps import Result
from kb.questions.reader import Question

_BETWEEN_NAMES = re.compile(r" (?:\+|vs\.?|versus) ", re.I)
_LAST_OBJECT = re.compile(r"\b(?:with|on|against|and|the) ((?:\w+ ){0,2}\w+)\W*$")
_LONGEST_NAME = 4


def ask(game: Game, text: str, limit: int = 10) -> Answer:
    if cited := cited_ruling(game, _checked(text)):
        return Answer("answered", (Result(cited, settles=True),))
    question = game.reader.read(text)
    if question.not_covered and not any(game.wordings.same_as(question)):
        return Answer("none", not_covered=question.not_covered)
    if offer := fight_in(game, text, question):
        answer = _with_points(game, answer_by_ranking(game, question, limit, False), ())
        reading = understood(game, question.named, answer.results, question.corrections)
        return with_fight(game, replace(answer, understood=reading), offer, limit)
    named, guide = looked_up(game, question), guide_for(game, question)
    if guide:
        answer = answer_by_guide(game, guide, limit)
    elif named:
        answer = answer_names(game, named, limit)
    elif is_about_names(game, question):
        answer = _with_points(game, answer_names(game, question.named, limit), question.named)
    else:
        may_settle = not _names_a_stranger(game, text, question)
        answer = _with_points(game, answer_by_ranking(game, question, limit, may_settle), ())
    # A name with its facts is the answer to "what does X do", whoever else has stored that.
    is_a_name = bool(named) and not question.besides
    if not guide and (question.form == "yes-no" or not (is_a_name or question.is_list)):
        answer = with_direct(game, question, answer, limit)
    reading = understood(game, named or question.named, answer.results, question.corrections)
    answer = replace(answer, understood=reading)
    return _with_facts(game, answer) if question.only_names else answer


def interaction(game: Game, one: str, other: str, limit: int = 10) -> Answer:
    named = sorted({game.slugs_for(one), game.slugs_for(other)})
    answer = _with_points(game, answer_names(game, named, limit), named)
    return _with_facts(game, replace(answer, understood=understood(game, named, answer.results)))


def needs_ranking(game: Game, text: str) -> bool:
    """Citations and names are answered from the graph, so the model need not be loaded for them."""
    if cited_ruling(game, _checked(text)):
        return False
    question = game.reader.read(text)
    return not (
        is_about_names(game, question) or looked_up(game, question) or guide_for(game, question)
    )


def is_about_names(game: Game, question: Question) -> bool:
    """Mechanics count only in a list: "can I block in a city" asks more than its two names."""
    subjects = [game.subjects[slugs[0]] for slugs in question.named]
    are_things = all(subject.role != "rule" for subject in subjects)
    return question.only_names and (question.is_list or are_things)


def _with_facts(game: Game, answer: Answer) -> Answer:
    subjects = answer.understood.subjects
    facts = (game.explanation(subject.slug) for subject in subjects if len(subjects) > 1)
    return replace(answer, facts=tuple(filter(None, facts)))


def _with_points(game: Game, answer: Answer, named: Named) -> Answer:
    slugs = [slugs[0] for slugs in named] if len(named) > 1 else []
    return replace(answer, results=tuple(with_its_point(game, r, slugs) for r in answer.results))


def _names_a_stranger(game: Game, text: str, question: Question) -> bool:
    """Whether something is set against a thing that we do not know: "Tremor with Godzilla"."""
    has_a_piece = any(game.subjects[slugs[0]].is_component for slugs in question.named)
    last = _LAST_OBJECT.search(text.lower())
    if has_a_piece and last and not set(last[1].split()).isdisjoint(question.unknown):
        return True
    parts = _BETWEEN_NAMES.split(text)
    is_list = len(parts) > 1 and all(0 < len(part.split()) <= _LONGEST_NAME for part in parts)
    return is_list and not all(game.reader.read(part).named for part in parts)


def _checked(text: str) -> str:
    if len(text) > limits.QUESTION_CHARACTERS:
        raise InputError(f"A question can have {limits.QUESTION_CHARACTERS} characters at most.")
    return text.strip()
