"""The route that referees a fight. Its schemas are the referee's own records."""

from typing import Any

import msgspec
from apiflask import APIBlueprint
from flask import Response, jsonify, request

from compendium.errors import InputError
from kb.combat.fight import Fight
from kb.combat.reading import read_fight
from mkrules.presenting.payloads import FightReply, fight_payload
from mkrules.web import parameters
from mkrules.web.api.routing import PREFIX, Query
from mkrules.web.context import current_game

blueprint = APIBlueprint("fighting", __name__, url_prefix=PREFIX, tag="Fight")


@blueprint.post("/fight")
@blueprint.input(parameters.GameQuery, location="query", arg_name="query")
@blueprint.doc(responses=[404, 413])
def fight(query: Query) -> Response:
    """Work out one Hero's combat, and what each enemy takes. Nothing is stored."""
    try:
        data = msgspec.json.decode(request.get_data())
    except ValueError as error:
        raise InputError(f"The body must be a fight as JSON. {error}.") from None
    return jsonify(fight_payload(current_game(), read_fight(data)))


def describe(spec: Any) -> Any:
    """Adds the fight's request and reply to the OpenAPI description."""
    operation = spec["paths"][f"{PREFIX}/fight"]["post"]
    schemas = spec["components"]["schemas"]
    operation["requestBody"] = {"required": True, "content": _content(Fight, "Fight.", schemas)}
    reply = _content(FightReply, "Outcome.", schemas)
    operation["responses"]["200"] = {"description": "The outcome", "content": reply}
    for name, schema in schemas.items():
        if name.startswith("Outcome."):
            schema["required"] = list(schema["properties"])
    schemas["FightOffer"]["properties"]["request"] = operation["requestBody"]["content"][
        "application/json"
    ]["schema"]
    return spec


def _content(record: type, prefix: str, schemas: dict[str, Any]) -> dict[str, Any]:
    template = f"#/components/schemas/{prefix}{{name}}"
    (reference,), parts = msgspec.json.schema_components([record], ref_template=template)
    schemas |= {prefix + name: part for name, part in parts.items()}
    return {"application/json": {"schema": reference}}
