"""The pages about this server: how to join it, and its API."""

from typing import Any, cast
from urllib.parse import urljoin

import segno
from apiflask import APIFlask
from flask import current_app, request, url_for
from markupsafe import Markup
from werkzeug.routing import MapAdapter

from mkrules.presenting.addresses import unlock_address
from mkrules.web import access
from mkrules.web.api.examples import api_examples
from mkrules.web.api.routing import PREFIX
from mkrules.web.context import current_game
from mkrules.web.pages.helpers import page_blueprint, render

blueprint = page_blueprint("hosting")


@blueprint.app_template_global()
def qr_code(text: str, title: str) -> Markup:
    code = segno.make(text, micro=False)
    return Markup(code.svg_inline(light="#fff", omitsize=True, title=title, svgclass="qr"))


@blueprint.get("/join")
def join() -> str:
    server = current_app.config.get("LAN_ADDRESS")
    lan = urljoin(server, url_for("answers.home", game=None)) if server else None
    key_address = unlock_address(lan, access.table_key()) if lan and access.is_the_host() else None
    return render("join", url_for("api.health"), lan_address=lan, key_address=key_address)


@blueprint.get("/api")
def api() -> str:
    spec = cast(dict[str, Any], cast(APIFlask, current_app).spec)
    routes = current_app.url_map.bind("")
    game = current_game()
    examples = [f"{PREFIX}/{each}" for each in api_examples(game)]
    by_path = {_template_of(example, routes): request.script_root + example for example in examples}
    return render(
        "api",
        url_for("openapi.spec"),
        paths=spec["paths"],
        schemas=spec["components"]["schemas"],
        examples=by_path,
        fight_example=game.about.fight_example,
    )


def _template_of(example: str, routes: MapAdapter) -> str:
    rule, _ = routes.match(example.partition("?")[0], return_rule=True)
    return rule.rule.replace("<", "{").replace(">", "}")
