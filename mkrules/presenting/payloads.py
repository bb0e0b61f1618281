"""The objects that the API returns and `--json` prints."""

from collections.abc import Iterable
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from compendium.records import HouseRule, Ruling, ShortQuestion, Subject
from indexer.fulltext import Run
from kb.answers.answer import Answer, FightOffer
from kb.answers.tonight.sheet import Group, Sheet
from kb.combat.fight import Fight
from kb.combat.needs import needs
from kb.combat.outcome import Needs, Outcome
from kb.combat.referee import referee
from kb.game import Game
from kb.indexes.graph import Chain
from kb.inference.steps import Result
from kb.storage.sources import StoredSource
from mkrules.presenting import fields, fight_offer
from mkrules.presenting.addresses import address, fight_address, linked_text, thread_address

Payload = dict[str, Any]


class FightReply(Outcome, frozen=True):
    """The outcome, and what it takes to beat each enemy."""

    needs: tuple[Needs, ...] = ()


def _picked(record: object, names: Iterable[str]) -> Payload:
    return {name: getattr(record, name) for name in names}


def ruling_payload(game: Game, ruling: Ruling) -> Payload:
    original = ruling.original
    return _picked(ruling, fields.RULING) | {
        "summary": ruling.body or None,
        "restated": ruling.is_restated,
        "text": original and linked_text(game, original),
        "original": original and _picked(original, fields.ORIGINAL),
        "referenced_by": game.graph.backlinks(ruling.id),
        "cites": [asdict(citation) for citation in ruling.cites],
        "threads": [
            {"url": thread_address(game, t), "official": t.is_official} for t in ruling.threads
        ],
        "source": asdict(ruling.source),
        "house_rule": ruling.house_rule and house_rule_payload(ruling.house_rule),
        "url": address(game, ruling.id),
    }


def house_rule_payload(rule: HouseRule) -> Payload:
    return {"target": rule.target, "text": rule.text, "date": rule.date.isoformat()}


def source_payload(stored: StoredSource) -> Payload:
    details = _picked(stored, fields.STORED_SOURCE) | {"imported": stored.imported.isoformat()}
    return asdict(stored.source) | details


def passage_payload(passage: list[Run]) -> list[Payload]:
    return [run._asdict() for run in passage]


def name_payload(game: Game, subject: Subject) -> Payload:
    return _picked(subject, fields.NAME) | {"url": address(game, subject.slug)}


def question_payload(game: Game, ruling: Ruling, line: ShortQuestion) -> Payload:
    """In the shape of a completed name."""
    text = line.wordings[0]
    return {
        "slug": ruling.id,
        "name": text,
        "kind": "question",
        "url": address(game, ruling.id),
        "completed": text,
    }


def label_payload(game: Game, ruling: Ruling) -> Payload:
    """In the shape of a completed name. Where rulings share a label, the id tells them apart."""
    return {
        "slug": ruling.id,
        "name": ruling.label,
        "kind": "ruling",
        "url": address(game, ruling.id),
        "completed": ruling.label if game.find_ruling(ruling.label) is ruling else ruling.id,
    }


def subject_payload(game: Game, subject: Subject) -> Payload:
    rulings = {"rulings": [ruling.id for ruling in game.rulings_on(subject.slug)]}
    facts = _picked(subject, fields.SUBJECT) | {"variants": to_builtins(subject.variants)}
    facts["facts"] = to_builtins(subject.facts)
    return name_payload(game, subject) | facts | rulings


def result_payload(game: Game, result: Result) -> Payload:
    via = [asdict(step) for step in result.via]
    return ruling_payload(game, result.ruling) | _picked(result, fields.RESULT) | {"via": via}


def answer_payload(game: Game, answer: Answer) -> Payload:
    understood = answer.understood
    return {
        "status": answer.status,
        "understood": {
            "subjects": [name_payload(game, subject) for subject in understood.subjects],
            "corrections": [asdict(correction) for correction in understood.corrections],
            "alternatives": [name_payload(game, other) for _, other in understood.alternatives],
        },
        "semantic": game.meaning.state,
        "results": [result_payload(game, result) for result in answer.results],
        "facts": [ruling_payload(game, ruling) for ruling in answer.facts],
        "direct": answer.direct and asdict(answer.direct),
        "guide": answer.guide and answer.guide.title,
        "not_covered": answer.not_covered,
        "fight": answer.fight and offer_payload(game, answer.fight),
    }


def offer_payload(game: Game, offer: FightOffer) -> Payload:
    understood = [f"{name}: {text}" for name, text in fight_offer.understood(game, offer)]
    return {
        "request": to_builtins(offer.request),
        "url": fight_address(game, offer.request),
        "understood": [*understood, *offer.guesses, *offer.lacks],
        "outcome": fight_offer.offered_outcome(offer),
    }


def fight_payload(game: Game, fight: Fight) -> Payload:
    reply: Payload = to_builtins(
        FightReply(**asdict(referee(game, fight)), needs=needs(game, fight))
    )
    return reply


def sheet_payload(game: Game, sheet: Sheet) -> Payload:
    def group_payload(group: Group) -> Payload:
        return {
            "subjects": [name_payload(game, subject) for subject in group.subjects],
            "results": [result_payload(game, result) for result in group.results],
            "repeated": [ruling.id for ruling in group.repeated],
        }

    return {
        "subjects": [name_payload(game, subject) for subject in sheet.chosen],
        "between": list(map(group_payload, sheet.between)),
        "each": list(map(group_payload, sheet.each)),
        "set_ups": [
            {
                "scenario": each.scenario.slug,
                "ruling": each.ruling.id,
                "players": each.players,
                "tables": to_builtins(each.tables),
            }
            for each in sheet.set_ups
        ],
        "house_rules": [ruling_payload(game, ruling) for ruling in sheet.house_rules],
    }


def chain_payload(game: Game, chain: Chain) -> Payload:
    nodes = [
        {
            "id": node,
            "type": "ruling" if node in game.rulings else "subject",
            "label": game.label(node),
            "depth": depth,
            "url": address(game, node),
        }
        for node, depth in chain.distances.items()
    ]
    edges = [edge._asdict() | {"basis": game.graph.basis(edge)} for edge in chain.edges]
    return {"nodes": nodes, "edges": edges}
