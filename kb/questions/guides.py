"""Know the questions that ask for a whole topic."""

from collections.abc import Sequence

from compendium.records.profile import Guide
from indexer.fulltext import term_of
from kb.language.english import ASKING_HOW
from kb.questions.reader import Question, QuestionReader

_ASKING = frozenset(map(term_of, ASKING_HOW))


class Guides:
    def __init__(self, guides: Sequence[Guide], reader: QuestionReader) -> None:
        self.all = guides
        self._by_terms = {
            frozenset(reader.gist(name).terms) - _ASKING: guide
            for guide in guides
            for name in (guide.title, *guide.called)
        }

    def asked_by(self, question: Question) -> Guide | None:
        return self._by_terms.get(frozenset(question.terms) - _ASKING)
