"""The routes for house rules, imported files and games."""

from functools import partial
from typing import Any

from apiflask import APIBlueprint
from flask import request

from compendium import limits
from kb import importing
from kb.manage import house_editing
from mkrules.presenting import payloads
from mkrules.presenting.payloads import Payload
from mkrules.web import parameters
from mkrules.web.api import schemas
from mkrules.web.api.routing import PREFIX, Query, listed, reads, whole_list, writes
from mkrules.web.context import current_game, current_library, game_slug

blueprint = APIBlueprint("managing", __name__, url_prefix=PREFIX, tag="Manage")


@reads(blueprint, "/games", parameters.GameQuery, schemas.GameList)
def games(query: Query) -> Payload:
    """List the games."""
    return whole_list([{"slug": slug} for slug in current_library().games()])


@reads(blueprint, "/house-rules", parameters.PageQuery, schemas.HouseRuleList)
def house_rules(query: Query) -> Payload:
    """List the table's house rules."""
    return listed(current_game().house_rules, query, payloads.house_rule_payload)


@writes(blueprint, "PUT", "/house-rules/<target>", parameters.GameQuery, schemas.HouseRuleReply)
@blueprint.input(parameters.HouseRuleBody, arg_name="body")
def set_house_rule(target: str, query: Query, body: Query) -> Payload:
    """Record or change the house rule on a ruling's id, or on two slugs joined by +."""
    save = partial(house_editing.set_house_rule, current_library(), game_slug())
    return payloads.house_rule_payload(save(target, body["text"], body["replaces"]))


@writes(blueprint, "DELETE", "/house-rules/<target>", parameters.GameQuery, schemas.Report)
def remove_house_rule(target: str, query: Query) -> Payload:
    """Remove a house rule."""
    house_editing.remove_house_rule(current_library(), game_slug(), target)
    return {"report": [f"Removed the house rule on {target}."]}


@reads(blueprint, "/sources", parameters.GameQuery, schemas.StoredSourceList)
def sources(query: Query) -> Payload:
    """List the imported files."""
    stored = current_library().sources(current_game().slug)
    return whole_list(list(map(payloads.source_payload, stored)))


@writes(blueprint, "POST", "/sources", parameters.UploadQuery, schemas.Report)
def add_source(query: Query) -> Payload:
    """Import the file that is the request's body."""
    upload = importing.Upload(request.get_data(), query["name"], game_slug(), query["authority"])
    return {"report": importing.import_file(current_library(), upload)}


@writes(blueprint, "DELETE", "/sources/<slug>", parameters.GameQuery, schemas.Report)
def remove_source(slug: str, query: Query) -> Payload:
    """Remove an imported file."""
    importing.remove_source(current_library(), game_slug(), slug)
    return {"report": [f"Removed {slug}."]}


def describe(spec: Any) -> Any:
    """Adds to the OpenAPI description what no schema says of the bodies."""
    spec["paths"][f"{PREFIX}/house-rules/{{target}}"]["put"]["requestBody"]["required"] = True
    spec["paths"][f"{PREFIX}/sources"]["post"]["requestBody"] = {
        "description": f"The file's own bytes, not a form. At most {limits.FILE_MEGABYTES} MB.",
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
    return spec
