"""What kind of answer a question wants, and what is left of it when only the meaning counts."""

import re
from collections.abc import Sequence
from typing import Literal

from indexer.fulltext import term_of
from kb.language import english

Form = Literal["yes-no", "amount", "when", "where", "which", "how", "keywords"]

_CLAUSE = re.compile(r"[^.?!,;:]+")
_AMOUNTS = ("much", "many", "big", "far", "long", "often")
_OPENERS: dict[str, Form] = {
    **dict.fromkeys(("which", "what", "whats", "who", "whose"), "which"),
    **dict.fromkeys(("how", "hows", "why"), "how"),
    "when": "when",
    "where": "where",
}


def form_of(text: str) -> Form:
    """The last clause that opens like a question decides."""
    text = text.lower().replace("’", "").replace("'", "")
    clauses = [clause.split() for clause in _CLAUSE.findall(text)]
    for words in reversed(clauses):
        first, second, *_ = [*(w for w in words if w not in ("and", "but", "so", "ok")), "", ""]
        is_a_condition = first == "when" and second not in english.MODALS
        if first == "how" and second in _AMOUNTS:
            return "amount"
        if first in _OPENERS and not is_a_condition:
            return _OPENERS[first]
        if (first in english.MODALS and first not in ("need", "have", "has")) or (
            first in english.MODALS and second in english.PERSONS
        ):
            return "yes-no"
    if any(f"how {word}" in text for word in _AMOUNTS):
        return "amount"
    if asked := next(
        (_OPENERS[w] for w in text.split() if w in ("what", "which", "how", "who")), None
    ):
        return asked
    return "yes-no" if english.ASKS_LEAVE.search(text) else "keywords"


def essence_of(words: Sequence[str], form: Form) -> str:
    """Two questions with one essence are the same question.

    Order, negation, "can" against "must" and the kind of preposition all count, since similarity
    cannot tell a question from its opposite.
    """
    text = f" {' '.join(words)} "
    for pattern, plain in english.PARAPHRASES:
        text = pattern.sub(plain, text)
    words = text.split()
    place = next((n for n, word in enumerate(words) if word in english.MODALS), None)
    if form == "yes-no" and place and words[0] in english.OPENS_A_CONDITION:
        words = [*words[place:], *words[:place]]
    kept = [english.ALIKE.get(word, word) for word in words if word not in english.WEIGHTLESS]
    if form == "yes-no":
        modals = [english.MODALS[word] for word in kept if word in english.MODALS]
        # "Do I have to" and "am I allowed to" are decided by their second word.
        mode = next(
            (each for each in ("must", "can") if each in modals), modals[0] if modals else ""
        )
        first = next((n for n, word in enumerate(kept) if word in english.MODALS), len(kept))
        rest = (w for n, w in enumerate(kept) if n != first and english.MODALS.get(w) != mode)
        kept = [mode, *rest]
    return " ".join([form, *map(term_of, kept)])
