"""Declare an API route, with its parameters and its reply, in one step."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, TypeVar

from apiflask import APIBlueprint, Schema

from mkrules.presenting.payloads import Payload
from mkrules.web.access import require_bearer
from mkrules.web.paging import page_of

T = TypeVar("T")
Query = Mapping[str, Any]
View = Callable[..., Any]

PREFIX = "/api/v1"


def reads(
    blueprint: APIBlueprint, rule: str, query: type[Schema], reply: type[Schema]
) -> Callable[[View], View]:
    def declare(view: View) -> View:
        view = blueprint.doc(responses=[404])(_typed(blueprint, view, query, reply))
        return blueprint.get(rule)(view)

    return declare


def writes(
    blueprint: APIBlueprint, method: str, rule: str, query: type[Schema], reply: type[Schema]
) -> Callable[[View], View]:
    """The key is checked first, so that nothing of a stranger's request is read."""

    def declare(view: View) -> View:
        typed = _typed(blueprint, view, query, reply)

        @wraps(typed)
        def guarded(**arguments: Any) -> Any:
            require_bearer()
            return typed(**arguments)

        described = blueprint.doc(responses=[401, 404, 409, 413, 507], security="TableKey")(guarded)
        return blueprint.route(rule, methods=[method])(described)

    return declare


def _typed(blueprint: APIBlueprint, view: View, query: type[Schema], reply: type[Schema]) -> View:
    return blueprint.input(query, location="query", arg_name="query")(blueprint.output(reply)(view))


def whole_list(results: list[Payload]) -> Payload:
    return {"results": results, "total": len(results), "next": None}


def listed(items: Sequence[T], query: Query, payload: Callable[[T], Payload]) -> Payload:
    page = page_of(items, query)
    return {"results": list(map(payload, page.items)), "total": page.total, "next": page.next}
