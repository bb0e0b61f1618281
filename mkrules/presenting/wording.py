"""The words that pages and the terminal both use, so that they say the same."""

from collections.abc import Sequence

from compendium.built_in.restatements import format_citation
from compendium.records import Ruling, Subject, Thread, Verdict
from kb.answers.answer import Answer
from kb.game import Game
from kb.inference.steps import Step
from mkrules.presenting.needs import enemy_of

STANDINGS = {
    "official": "Official",
    "consensus": "Players’ consensus",
    "disputed": "Disputed",
    "open": "Open question",
}
RESTATED = "Summaries are model-written restatements."


def standing(ruling: Ruling) -> str:
    """Nobody has judged an imported entry's standing, so it has only its source's authority."""
    if ruling.is_house_only:
        return "House rule"
    if ruling.origin == "imported" and ruling.standing == "consensus":
        return f"{ruling.source.authority.title()} source"
    return STANDINGS[ruling.standing]


def verdict(ruling: Ruling, given: Verdict | None = None) -> str:
    """The ruling's own verdict, unless that of one of its short questions is given."""
    given = given or ruling.verdict
    is_a_lean = ruling.standing == "open" and given in ("yes", "no")
    return f"Leans {given}" if is_a_lean else (given or "").title()


def topic(ruling: Ruling) -> str:
    """A heading that asks nothing, and so cannot be the player's question reversed."""
    if not ruling.is_restated:
        return heading(ruling)
    is_numbered = ruling.title not in ruling.label and ruling.kind != "note"
    return f"{ruling.section}: {ruling.title}" if is_numbered else ruling.title


def unsettled(answer: Answer) -> str:
    if answer.not_covered:
        return "Not covered"
    return "Closest rulings" if answer.status == "unsure" else "No ruling on this"


def heading(ruling: Ruling) -> str:
    return ruling.question or ruling.title or ruling.label


def provenance(ruling: Ruling) -> str:
    source = ruling.source
    edition = f", {source.edition}" if source.edition else ""
    there = f", there numbered {ruling.printed_as}" if ruling.printed_as else ""
    return f"{source.name}{edition} ({source.authority}){there}"


def thread_name(thread: Thread) -> str:
    return "Official answer" if thread.is_official else "Forum discussion"


def pages(ruling: Ruling) -> str:
    return "; ".join(map(format_citation, ruling.cites))


def reasoning(via: Sequence[Step], ruling: Ruling) -> str:
    return f"{', and '.join(step.text for step in via)} → {ruling.label}"


def no_ruling(answer: Answer) -> str:
    """What follows the heading of an answer that settles nothing."""
    if answer.not_covered:
        return f"We do not cover {answer.not_covered}, so we cannot say what the rules are."
    if answer.fight:
        return "No single ruling settles a fight, but these are near."
    if answer.status == "unsure":
        return "We are not sure that any of these settles it."
    if answer.results:
        return "Our sources have no ruling on these together. Here is what each has by itself."
    if len(answer.understood.subjects) == 1:
        return "It has no rulings of its own. Try it together with a card or an enemy."
    return "Nothing that we hold speaks of it."


def trait_lines(game: Game, ruling: Ruling) -> list[tuple[Subject, str]]:
    """Under an enemy's facts, what each of its traits does."""
    if not (subject := enemy_of(game, ruling)):
        return []
    slugs = dict.fromkeys((*subject.traits, *(t for v in subject.variants for t in v.traits)))
    return [(trait, trait.gist) for trait in map(game.subjects.__getitem__, slugs) if trait.gist]


def ranking_notice(game: Game) -> str | None:
    if game.meaning.state == "warming":
        return "Ranked by words alone while the language model warms up."
    return f"Ranked by words alone: {game.meaning.why_off}." if game.meaning.why_off else None


def kind_name(kind: str) -> str:
    return kind.replace("-", " ")
