"""The pages for uploads. `house_rules` adds its pages to the same blueprint."""

from flask import redirect, request, url_for
from werkzeug import Response

from compendium.errors import InputError
from compendium.records import Authority
from kb import importing
from mkrules.web import access
from mkrules.web.context import current_game, current_library, game_slug
from mkrules.web.pages.helpers import page_blueprint, render

blueprint = page_blueprint("managing_pages")


@blueprint.get("/sources")
def sources() -> str:
    return _sources_page([])


@blueprint.post("/sources")
def change_sources() -> Response | str:
    access.require_form()
    library, form = current_library(), request.form
    if slug := form.get("remove"):
        importing.remove_source(library, game_slug(), slug)
        is_left = game_slug() in library.games()
        return redirect(url_for(".sources", game=game_slug() if is_left else None), 303)
    file = request.files.get("file")
    if file is None or not file.filename:
        raise InputError("Choose a file to import.")
    authority: Authority = "official" if form.get("authority") == "official" else "community"
    into = form.get("into", "").strip() or game_slug()
    upload = importing.Upload(file.read(), file.filename, into, authority)
    return _sources_page(importing.import_file(library, upload))


def _sources_page(report: list[str]) -> str:
    stored = current_library().store(current_game().slug).manifest().sources
    return render("sources", stored=stored, report=report)
