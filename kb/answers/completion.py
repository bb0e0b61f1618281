"""Complete what is being typed to stored questions, each of which has a certain answer."""

import numpy as np

from compendium.records import Ruling, ShortQuestion
from compendium.words import words
from indexer.fusion import best
from kb.game import Game

_FEWEST_WORDS = 2
_CANDIDATES = 200


def complete_question(game: Game, text: str, limit: int) -> list[tuple[Ruling, ShortQuestion]]:
    """Those that have every finished word, and a word that begins like the last."""
    typed = words(text)
    finished, begun = (typed, "") if text[-1:] in " ?" else (typed[:-1], "".join(typed[-1:]))
    question = game.reader.read(" ".join(finished))
    if len(typed) < _FEWEST_WORDS or not question.terms:
        return []
    overlap = game.wordings.overlap(question)
    fit = np.where(overlap.said > 0.99, overlap.reverse + overlap.same_form / 4, 0)
    fit *= 1 - game.ties.special_cases[game.wordings.owners] / 2
    found: dict[str, tuple[Ruling, ShortQuestion]] = {}
    for place in best(fit, min(int(np.count_nonzero(fit)), _CANDIDATES)):
        wording, line = game.wordings.all[place]
        if line and any(word.startswith(begun) for word in words(wording)):
            ruling = game.numbering.rulings[game.wordings.owners[place]]
            found.setdefault(line.wordings[0].lower(), (ruling, line))
        if len(found) == limit:
            break
    return [each for each in found.values() if words(each[1].wordings[0]) != typed]


def complete_label(game: Game, text: str, limit: int) -> list[Ruling]:
    """Labels that start with the text, then those with a word that does, in the source's order."""
    typed = " ".join(words(text))
    labels = ((" ".join(words(ruling.label)), ruling) for ruling in game.numbering.rulings)
    found = [(label, ruling) for label, ruling in labels if typed and f" {typed}" in f" {label}"]
    found.sort(key=lambda each: (each[0] != typed, not each[0].startswith(typed)))
    return [ruling for _, ruling in found[:limit]]
