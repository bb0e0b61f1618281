"""Answer "how does X work" with a walk through the rulings that say so."""

from compendium.records.profile import Guide
from kb.answers.answer import Answer
from kb.game import Game
from kb.inference.steps import Result
from kb.questions.reader import Question


def guide_for(game: Game, question: Question) -> Guide | None:
    """A piece's name alone asks for its facts, so there the guide needs a "how"."""
    if question.form in ("yes-no", "amount", "when", "where"):
        return None
    is_a_piece = any(game.subjects[slugs[0]].is_component for slugs in question.named)
    if is_a_piece and question.form != "how" and len(question.terms) == 1:
        return None
    return game.guides.asked_by(question)


def answer_by_guide(game: Game, guide: Guide, limit: int) -> Answer:
    steps = [Result(game.rulings[id_], settles=True) for id_ in guide.steps if id_ in game.rulings]
    cases = [Result(game.rulings[id_]) for id_ in guide.special_cases if id_ in game.rulings]
    return Answer("answered", (*steps, *cases)[:limit], guide=guide)
