"""The pages for looking around: shelves, lists, and one subject."""

from functools import partial

from flask import url_for

from kb.answers.browsing import count_listed, shelves, subjects_where, surroundings
from kb.answers.tonight.checklist import checklist_groups
from mkrules.web import parameters
from mkrules.web.api.routing import Query
from mkrules.web.context import current_game
from mkrules.web.pages.helpers import page_blueprint, render, shows
from mkrules.web.paging import page_of

blueprint = page_blueprint("browsing")


@blueprint.get("/browse")
def browse() -> str:
    return render("browse", url_for("api.subjects"), shelves=shelves(current_game()))


@shows(blueprint, "/subjects", parameters.SubjectsQuery)
def subjects(query: Query) -> str:
    game = current_game()
    found = subjects_where(game, query["kind"], query["hero"], query["expansion"])
    count_of = partial(count_listed, game)
    return render("subjects", page=page_of(found, query), query=query, count_of=count_of)


@blueprint.get("/subjects/<slug>")
def subject(slug: str) -> str:
    game = current_game()
    found = game.subject(slug)
    return render("subject", subject=found, around=surroundings(game, found))


@shows(blueprint, "/rulings", parameters.RulingsQuery)
def rulings(query: Query) -> str:
    found = current_game().find("", query["kind"], query["subject"], query["standing"])
    return render("rulings", page=page_of(found, query), query=query)


@blueprint.get("/checklist")
def checklist() -> str:
    game = current_game()
    groups, slug = checklist_groups(game), game.about.checklist
    twin = url_for("api.rulings", subject=slug, limit=200)
    return render("checklist", twin, subject=game.subjects[slug], groups=groups)
