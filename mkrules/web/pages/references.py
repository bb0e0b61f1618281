"""The pages of one ruling, and of the references around it."""

from kb.answers.browsing import neighbours
from mkrules.presenting.diagram import draw, tree_of
from mkrules.web import parameters
from mkrules.web.api.routing import Query
from mkrules.web.context import current_game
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
    diagram = draw(around, game.label)
    return render(
        "chain", ruling=found, depth=query["depth"], tree=tree_of(around), diagram=diagram
    )


@shows(blueprint, "/path", parameters.PathQuery)
def path(query: Query) -> str:
    game = current_game()
    found = game.path(query["start"], query["end"])
    diagram = draw(found, game.label, downwards=True)
    return render("path", nodes=list(found.distances), tree=tree_of(found), diagram=diagram)
