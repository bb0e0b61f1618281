"""The pages that write: the table key, house rules and uploads."""

from flask import make_response, redirect, request, url_for
from werkzeug import Response

from compendium.errors import InputError
from compendium.records import Authority
from kb import importing
from kb.manage import house_editing
from mkrules.presenting.addresses import address
from mkrules.web import access
from mkrules.web.context import current_game, current_library, game_slug
from mkrules.web.errors import status_of
from mkrules.web.pages.helpers import page_blueprint, render

blueprint = page_blueprint("managing_pages")
_A_YEAR = 365 * 24 * 3600


@blueprint.get("/unlock")
def unlock() -> Response:
    """Turns the key into a cookie, and takes it out of the address bar."""
    key = request.args.get("key", "").strip()
    if not access.is_the_key(key):
        raise access.ForgedError("That is not the table key.")
    response = redirect(url_for("answers.home"))
    response.set_cookie(
        access.COOKIE,
        key,
        _A_YEAR,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
    return response


@blueprint.get("/house-rules")
def house_rules() -> str:
    return render("house_rules")


@blueprint.post("/house-rules")
def change_house_rule() -> Response:
    access.require_form()
    library, game, form = current_library(), current_game(), request.form
    target, text, seen = form.get("target", ""), form.get("text", ""), form.get("replaces")
    try:
        if "remove" in form:
            house_editing.remove_house_rule(library, game.slug, target, seen)
            return redirect(url_for(".house_rules"), 303)
        rule = house_editing.set_house_rule(library, game.slug, target, text, seen)
    except InputError as error:
        # The form comes back with what was typed, ready to replace what is there now.
        rules = library.current(game.slug).house_rules
        now = next((rule.text for rule in rules if rule.target == target), "")
        page = render("house_rule_refused", "", error=error, target=target, text=text, now=now)
        return make_response(page, status_of(error))
    if rule.pair:
        return redirect(url_for("answers.interactions", a=rule.pair[0], b=rule.pair[1]), 303)
    return redirect(address(game, rule.target), 303)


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
