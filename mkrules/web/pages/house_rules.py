"""The pages for house rules, and for the table key that writing them needs."""

import re
from contextlib import suppress

from flask import after_this_request, flash, make_response, redirect, request, url_for
from werkzeug import Response

from compendium.errors import ConflictError, InputError
from kb.manage import house_editing
from mkrules.presenting.addresses import address
from mkrules.web import access
from mkrules.web.context import current_game, current_library
from mkrules.web.errors import status_of
from mkrules.web.pages.helpers import render, unambiguous
from mkrules.web.pages.managing import blueprint

_A_YEAR = 365 * 24 * 3600
# A browser reads "//host" and "/\host" as another site, and skips white space to do so.
_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


@blueprint.route("/unlock", methods=["GET", "POST"])
def unlock() -> Response:
    """Turns the key into a cookie, and takes it out of the address bar."""
    try:
        _take_key(request.values.get("key", ""))
    except InputError as error:
        return make_response(render("key_refused", "", error=error), status_of(error))
    back = page_to_return_to() if request.form else url_for("answers.home")
    return redirect(back, 303 if request.form else 302)


@blueprint.app_template_global()
def page_to_return_to() -> str:
    """The page of ours from which the key was asked for."""
    came_from = (request.referrer or "").removeprefix(request.host_url.rstrip("/"))
    path = request.form.get("next", came_from)
    is_ours = _OWN_PATH.fullmatch(path) and not path.startswith(f"{request.script_root}/unlock")
    return path if is_ours else url_for("answers.home")


def _take_key(offered: str) -> None:
    if not access.is_the_key(key := offered.strip()):
        raise access.ForgedError("That is not the table key.")
    flash("That is the table key. This browser can now write house rules and import files.")

    @after_this_request
    def keep(response: Response) -> Response:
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
    library, game, form = current_library(), current_game(), request.form
    target, text, seen = form.get("target", ""), form.get("text", ""), form.get("replaces")
    try:
        # Another site cannot know the key, so a form that brings it needs no token.
        if "key" in form:
            _take_key(form["key"])
        else:
            access.require_form()
        if "remove" in form:
            house_editing.remove_house_rule(library, game.slug, target, seen)
            flash("The house rule is removed.")
            return redirect(url_for(".house_rules"), 303)
        rule = house_editing.set_house_rule(library, game.slug, target, text, seen)
    except InputError as error:
        return _refused(error, target, text, seen or "")
    if rule.pair:
        one, other = (unambiguous(game.subjects[slug]) for slug in rule.pair)
        return redirect(url_for("answers.interactions", a=one, b=other), 303)
    return redirect(address(game, rule.target), 303)


def _refused(error: InputError, target: str, text: str, seen: str) -> Response:
    """The form comes back with what was typed. After a conflict, it replaces what is there now."""
    if isinstance(error, ConflictError):
        with suppress(InputError):
            rule = house_editing.house_rule_on(current_library(), current_game().slug, target)
            seen = rule.text if rule else ""
    page = render("house_rule_refused", "", error=error, target=target, text=text, now=seen)
    return make_response(page, status_of(error))
