"""The routes that look things up."""

from functools import partial

from apiflask import APIBlueprint
from msgspec.structs import asdict

from compendium.records import Ruling
from compendium.words import slugify
from kb import asking
from kb.answers.browsing import subjects_where, surroundings
from kb.answers.completion import complete_label, complete_question
from kb.answers.tonight.sheet import make_sheet
from kb.indexes.passages import passage_of
from mkrules.presenting import payloads
from mkrules.presenting.payloads import Payload
from mkrules.web import parameters
from mkrules.web.api import schemas
from mkrules.web.api.routing import PREFIX, Query, listed, reads, whole_list
from mkrules.web.context import current_game

blueprint = APIBlueprint("api", __name__, url_prefix=PREFIX, tag="Look up")
route = partial(reads, blueprint)


@route("/ask", parameters.AskQuery, schemas.Answer)
def ask(query: Query) -> Payload:
    """Answer a question in free text."""
    game = current_game()
    return payloads.answer_payload(game, asking.ask(game, query["q"], query["limit"]))


@route("/interactions", parameters.PairQuery, schemas.Answer)
def interactions(query: Query) -> Payload:
    """Say how two subjects interact, in either order."""
    game = current_game()
    answer = asking.interaction(game, query["a"], query["b"], query["limit"])
    return payloads.answer_payload(game, answer)


@route("/search", parameters.SearchQuery, schemas.HitList)
def search(query: Query) -> Payload:
    """Search the full text."""
    game = current_game()
    spelling = game.spelling(query["q"])

    def hit(ruling: Ruling) -> Payload:
        passage = payloads.passage_payload(passage_of(ruling, spelling.text))
        return payloads.ruling_payload(game, ruling) | {"passage": passage}

    found = game.find(spelling.text, query["kind"], query["subject"], query["standing"])
    return listed(found, query, hit) | {
        "corrections": [asdict(correction) for correction in spelling.corrections],
        "suggestion": spelling.suggestion,
    }


@route("/rulings", parameters.RulingsQuery, schemas.RulingList)
def rulings(query: Query) -> Payload:
    """List the rulings in the order of their source."""
    game = current_game()
    found = game.find("", query["kind"], query["subject"], query["standing"])
    return listed(found, query, partial(payloads.ruling_payload, game))


@route("/rulings/<id>", parameters.GameQuery, schemas.RulingReply)
def ruling(id: str, query: Query) -> Payload:
    """Get one ruling."""
    game = current_game()
    return payloads.ruling_payload(game, game.ruling(id))


@route("/rulings/<id>/chain", parameters.ChainQuery, schemas.Chain)
def chain(id: str, query: Query) -> Payload:
    """Follow a ruling's references, in both directions."""
    game = current_game()
    return payloads.chain_payload(game, game.graph.chain(game.ruling(id).id, query["depth"]))


@route("/path", parameters.PathQuery, schemas.Path)
def path(query: Query) -> Payload:
    """Find a short chain between two rulings or subjects."""
    game = current_game()
    found, cited = game.paths(query["start"], query["end"], query["cited"])
    return payloads.chain_payload(game, found) | {
        "citation_steps": len(cited.edges) if cited else None
    }


@route("/subjects", parameters.SubjectsQuery, schemas.SubjectList)
def subjects(query: Query) -> Payload:
    """List cards, enemies, mechanics and topics."""
    game = current_game()
    found = subjects_where(game, query["kind"], query["hero"], query["expansion"])
    return listed(found, query, partial(payloads.subject_payload, game))


@route("/subjects/<slug>", parameters.GameQuery, schemas.SubjectReply)
def subject(slug: str, query: Query) -> Payload:
    """Get one subject."""
    game = current_game()
    found = game.subject(slug)
    around = surroundings(game, found)
    return payloads.subject_payload(game, found) | {
        "rulings_with": [other.slug for other in around.direct],
        "inferred_with": [other.slug for other in around.inferred],
    }


@route("/suggest", parameters.SuggestQuery, schemas.CompletionList)
def suggest(query: Query) -> Payload:
    """Complete a name or a question."""
    game = current_game()
    names, text, limit = game.names, query["q"], query["limit"]
    if query["sentence"]:
        found = names.complete_sentence(text, limit)
    else:
        subjects = names.complete(text, limit, query["role"])
        found = [(subject, names.exact_name(subject)) for subject in subjects]
    results = [payloads.name_payload(game, each) | {"completed": full} for each, full in found]
    if query["labels"] and (rulings := complete_label(game, text, limit)):
        # Near misses of a name are no help to someone who is typing a label.
        results = [each for each in results if slugify(text) in slugify(each["name"])][: limit // 2]
        results = [*results, *(payloads.label_payload(game, ruling) for ruling in rulings)][:limit]
    if query["questions"]:
        asked = complete_question(game, text, limit - len(results[: limit // 2]))
        questions = [payloads.question_payload(game, ruling, line) for ruling, line in asked]
        results = [*results[: limit - len(questions)], *questions]
    return whole_list(results)


@route("/sheet", parameters.SheetQuery, schemas.Sheet)
def sheet(query: Query) -> Payload:
    """Gather the rulings on everything in tonight's game."""
    game = current_game()
    return payloads.sheet_payload(game, make_sheet(game, query["names"], query.get("players")))


@route("/health", parameters.GameQuery, schemas.Health)
def health(query: Query) -> Payload:
    """Say whether the server is ready, and how it ranks."""
    game = current_game()
    return {
        "ready": True,
        "semantic": game.meaning.state,
        "rulings": len(game.rulings),
        "problems": game.problems,
    }
