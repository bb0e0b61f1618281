"""Declare an API route, with its parameters and its reply, in one step."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from apiflask import APIBlueprint, Schema

from mkrules.paging import page_of
from mkrules.payloads import Payload

T = TypeVar("T")
Query = Mapping[str, Any]
View = Callable[..., Any]

PREFIX = "/api/v1"


def reads(
    blueprint: APIBlueprint, rule: str, query: type[Schema], reply: type[Schema]
) -> Callable[[View], View]:
    def declare(view: View) -> View:
        view = blueprint.doc(responses=[404])(view)
        view = blueprint.output(reply)(view)
        view = blueprint.input(query, location="query", arg_name="query")(view)
        return blueprint.get(rule)(view)

    return declare


def listed(items: Sequence[T], query: Query, payload: Callable[[T], Payload]) -> Payload:
    page = page_of(items, query)
    return {"results": list(map(payload, page.items)), "total": page.total, "next": page.next}
