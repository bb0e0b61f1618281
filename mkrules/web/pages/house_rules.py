"""The pages for house rules, and for the table key that writing them needs."""

from flask import make_response, redirect, request, url_for
from werkzeug import Response

from compendium.errors import InputError
from kb.manage import house_editing
from mkrules.presenting.addresses import address
from mkrules.web import access
from mkrules.web.context import current_game, current_library
from mkrules.web.errors import status_of
from mkrules.web.pages.helpers import render
from mkrules.web.pages.managing import blueprint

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
