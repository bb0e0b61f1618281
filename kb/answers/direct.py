"""A Yes or a No is given only where a stored question is the very one that was asked."""

from msgspec.structs import replace

from compendium.records import ShortQuestion
from indexer.fulltext import terms
from kb.answers.answer import Answer, Direct
from kb.answers.results import once_each
from kb.game import Game
from kb.inference.steps import Result
from kb.questions.reader import Question


def with_direct(game: Game, question: Question, answer: Answer, limit: int) -> Answer:
    """The same question leads, however it ranked. Bare keywords are too vague for that."""
    same = [(game.numbering.rulings[n], line) for n, line in game.wordings.same_as(question)]
    lead = answer.results[0] if answer.results else None
    if question.form == "keywords":
        same = [
            each for each in same if answer.is_settled and lead and each[0].id == lead.ruling.id
        ]
    verdicts = {line.verdict for _, line in same}
    is_contested = question.form == "yes-no" and len(verdicts - {None}) > 1
    if not same or is_contested or (lead and lead.ruling.is_house_only and lead.settles):
        return answer
    ranks = {result.ruling.id: rank for rank, result in enumerate(answer.results)}
    ruling, line = min(
        same,
        key=lambda each: (
            each[1].verdict is None,
            _words_lacking(each[1], question),
            ranks.get(each[0].id, len(ranks)),
        ),
    )
    # "Can I A or B" may be a choice. Only a line's first wording is known to take a yes or a no.
    is_a_choice = (
        "or" in question.essence.split()
        and game.reader.gist(line.wordings[0]).essence != question.essence
    )
    has_a_verdict = question.form == "yes-no" and not is_a_choice
    direct = Direct(line.wordings[0], line.verdict if has_a_verdict else None, line.text)
    others = (replace(result, settles=False) for result in answer.results)
    results = once_each([Result(ruling, settles=True, point=line.text), *others], limit)
    return replace(answer, status="answered", results=results, direct=direct, is_listing=False)


def _words_lacking(line: ShortQuestion, question: Question) -> int:
    """A player's word for one thing may be the game's for another, so the word as typed decides."""
    has = set(terms(" ".join(line.wordings)))
    return sum(not has.issuperset(concept.wordings[0]) for concept in question.concepts)
