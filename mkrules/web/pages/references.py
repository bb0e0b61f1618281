"""The pages of one ruling, and of the references around it."""

from compendium.errors import NotFoundError
from kb.answers.browsing import neighbours
from mkrules.presenting.diagram import draw, tree_of
from mkrules.web import parameters
from mkrules.web.api.routing import Query
from mkrules.web.context import current_game
from mkrules.web.errors import retry_addresses
from mkrules.web.pages.helpers import page_blueprint, render, shows

blueprint = page_blueprint("references")


@blueprint.get("/rulings/<id>")
def ruling(id: str) -> str:
    game = current_game()
    found = game.ruling(id)
    return render("ruling", ruling=found, neighbours=neighbours(game, found))


@shows(blueprint, "/rulings/<id>/chain", parameters.ChainQuery)
def chain(id: str, query: Query) -> str:
    game = current_game()
    found = game.ruling(id)
    around = game.graph.chain(found.id, query["depth"])
    return render(
        "chain",
        ruling=found,
        depth=query["depth"],
        tree=tree_of(around),
        diagram=draw(around, game.label),
        outline=draw(around, game.label, downwards=True),
    )


@shows(blueprint, "/path", parameters.PathForm)
def path(query: Query) -> str | tuple[str, int]:
    game = current_game()
    if not (query["start"].strip() and query["end"].strip()):
        return render("path", "", query=query)
    try:
        ends = game.node(query["start"]), game.node(query["end"])
    except NotFoundError as error:
        retries = retry_addresses(error.given, error.suggestions)
        return render("path", "", query=query, refusal=error.message, retries=retries), 404
    found, cited = game.graph.paths(*ends, query["cited"])
    return render("path", None if found else "", query=query, ends=ends, found=found, cited=cited)
