"""Answer a look-up: one thing is named, and what is asked is printed on it."""

from kb.answers.results import Named
from kb.game import Game
from kb.questions.reader import Question


def looked_up(game: Game, question: Question) -> Named:
    """The one name that "Peasants cost" or "tomb reward" asks about, or nothing."""
    things = [slugs for slugs in question.named if game.subjects[slugs[0]].role != "rule"]
    is_a_pair = question.is_list and len(question.named) > 1
    if is_a_pair or len(things) != 1 or not all(map(game.explanation, things[0])):
        return ()
    # A name that two subjects bear is read as those whose kind has all that is asked.
    fitting = tuple(slug for slug in things[0] if _has_all(game, slug, question))
    return [fitting] if fitting else ()


def _has_all(game: Game, slug: str, question: Question) -> bool:
    printed = game.reader.printed_terms(game.subjects[slug].kind)
    return bool(printed) and all(term in printed or term.isdigit() for term in question.besides)
