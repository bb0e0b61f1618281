"""The pages for uploads. `house_rules` adds its pages to the same blueprint."""

from contextlib import suppress

from flask import g, redirect, request, url_for
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from compendium import limits
from compendium.errors import InputError, NotFoundError
from compendium.games import slug_of_game
from compendium.records import Authority
from kb import importing
from mkrules.web import access
from mkrules.web.context import current_game, current_library, game_slug
from mkrules.web.errors import status_of
from mkrules.web.pages.helpers import page_blueprint, render

blueprint = page_blueprint("managing_pages")


@blueprint.get("/sources")
def sources() -> str:
    return _sources_page(report=["The file is removed."] if "removed" in request.args else [])


@blueprint.post("/sources")
def change_sources() -> Response | tuple[str, int]:
    try:
        access.require_form()
    except RequestEntityTooLarge:
        return _sources_page(refusal=f"A file can have {limits.FILE_MEGABYTES} MB at most."), 413
    if slug := request.form.get("remove"):
        return _remove(slug)
    into = request.form.get("into", "").strip() or game_slug()
    authority: Authority = (
        "official" if request.form.get("authority") == "official" else "community"
    )
    try:
        report = _import(into, authority)
    except InputError as error:
        page = _sources_page(into, refusal=error.message, typed=into, authority=authority)
        return page, status_of(error)
    return _sources_page(into, report=report), 200


def _import(into: str, authority: Authority) -> list[str]:
    file = request.files.get("file")
    if file is None or not file.filename:
        raise InputError("Choose a file to import.")
    upload = importing.Upload(file.read(), file.filename, into, authority)
    return importing.import_file(current_library(), upload)


def _remove(slug: str) -> Response:
    library, game = current_library(), game_slug()
    with suppress(NotFoundError):  # The first tap of two has removed it.
        importing.remove_source(library, game, slug)
    return redirect(
        url_for(".sources", game=game if game in library.games() else None, removed=1), 303
    )


def _sources_page(game: str = "", **shown: object) -> str:
    """The page of `game` if there is such a game, and else of the one in the address."""
    library = current_library()
    if (slug := slug_of_game(game)) in library.games():
        g.game = library.current(slug)
    stored = library.sources(current_game().slug)
    return render("sources", url_for("managing.sources"), stored=stored, **shown)
