"""The pages that answer: a question, a pair, a search, and tonight's sheet."""

from flask import request, url_for

from kb import asking
from kb.answers.tonight.set_up import player_counts, scenarios
from kb.answers.tonight.sheet import as_a_player_means, make_sheet
from mkrules.web import parameters
from mkrules.web.api.routing import Query
from mkrules.web.context import current_game
from mkrules.web.pages.helpers import page_blueprint, render, shows, unambiguous
from mkrules.web.paging import page_of

blueprint = page_blueprint("answers")


@blueprint.get("/")
def home() -> str:
    game, question = current_game(), request.args.get("q", "").strip()
    if not question:
        return render("home", twin=url_for("api.health"))
    answer = asking.ask(game, question)
    return render("answer", url_for("api.ask", q=question), answer=answer, question=question)


@shows(blueprint, "/interactions", parameters.PairQuery)
def interactions(query: Query) -> str:
    game = current_game()
    # A player who types "sorcerers" means the name, and not the one subject with that slug.
    one, other = (
        name.title() if len(game.names.named(name)) > 1 else name
        for name in (query["a"], query["b"])
    )
    answer = asking.interaction(game, one, other, query["limit"])
    question = " + ".join(game.names.exact_name(subject) for subject in answer.understood.subjects)
    return render("answer", answer=answer, question=question)


@shows(blueprint, "/search", parameters.SearchFormQuery)
def search(query: Query) -> str:
    game, filters = current_game(), (query["kind"], query["subject"], query["standing"])
    if "q" not in request.args and not any(filters):
        return render("search", url_for("api.search", q=""), query=query)
    spelling = game.spelling(query["q"])
    page = page_of(game.find(spelling.text, *filters), query)
    twin = url_for("api.search", **query)
    return render("search", twin, page=page, query=query, spelling=spelling)


@shows(blueprint, "/sheet", parameters.SheetQuery)
def sheet(query: Query) -> str:
    game = current_game()
    slugs, unknown = as_a_player_means(game, query["names"])
    players = query.get("players") or None
    made = make_sheet(game, slugs, players)
    literal: Query = {"with": slugs, "players": players}

    def sheet_address(*more: str) -> str:
        names: Query = {"with": [*map(unambiguous, made.chosen), *more]}
        return url_for("answers.sheet", **names, players=players)

    return render(
        "sheet",
        url_for("api.sheet", **literal),
        sheet=made,
        unknown=unknown,
        players=players,
        sheet_address=sheet_address,
        heroes=[subject for subject in game.subjects.values() if subject.role == "player"],
        scenarios=scenarios(game),
        player_counts=player_counts(game),
    )
