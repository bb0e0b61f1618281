"""Keep every address right when the site is mounted under a URL prefix."""

from typing import Any

from apiflask import APIFlask
from flask import has_request_context, request, url_for

from mkrules.presenting.addresses import router


def follow_the_prefix(app: APIFlask) -> None:
    app.before_request(_lend_the_router)
    app.teardown_request(_take_the_router_back)


def _lend_the_router() -> None:
    router.set(url_for)


def _take_the_router_back(_: BaseException | None) -> None:
    router.set(None)


def with_the_server(spec: Any) -> Any:
    """Without `servers`, an OpenAPI client looks for the paths at the host's root."""
    if has_request_context() and request.script_root:
        return spec | {"servers": [{"url": request.script_root}]}
    return spec
