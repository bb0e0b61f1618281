"""The pages."""

from typing import Any

from apiflask import APIBlueprint
from flask import render_template, request

from kb import asking
from kb.search import passage_of
from mkrules import parameters
from mkrules.addresses import address, linked_text
from mkrules.api.routing import Query
from mkrules.context import current_game
from mkrules.pages.prose import render_markdown
from mkrules.paging import page_of

blueprint = APIBlueprint("pages", __name__, enable_openapi=False)
blueprint.add_app_template_filter(render_markdown, "markdown")
for helper in (address, linked_text, passage_of):
    blueprint.add_app_template_global(helper)


def _page(name: str, **context: Any) -> str:
    return render_template(f"{name}.html", game=current_game(), **context)


@blueprint.get("/")
def home() -> str:
    question = request.args.get("q", "")
    return _page("answer", answer=asking.ask(current_game(), question) if question else None)


@blueprint.get("/interactions")
@blueprint.input(parameters.PairQuery, location="query", arg_name="query")
def interactions(query: Query) -> str:
    return _page("answer", answer=asking.interaction(current_game(), query["a"], query["b"]))


@blueprint.get("/search")
@blueprint.input(parameters.SearchQuery, location="query", arg_name="query")
def search(query: Query) -> str:
    found = current_game().find(query["q"], query["kind"], query["subject"])
    return _page("search", page=page_of(found, query))


@blueprint.get("/rulings/<id>")
def ruling(id: str) -> str:
    return _page("ruling", ruling=current_game().ruling(id))


@blueprint.get("/rulings/<id>/chain")
@blueprint.input(parameters.ChainQuery, location="query", arg_name="query")
def chain(id: str, query: Query) -> str:
    game = current_game()
    return _page("chain", chain=game.graph.chain(game.ruling(id).id, query["depth"]))


@blueprint.get("/subjects/<slug>")
def subject(slug: str) -> str:
    return _page("subject", subject=current_game().subject(slug))
