"""Turn every refusal into one shape: JSON under /api, and a page elsewhere."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote, urlencode

from apiflask import APIFlask, HTTPError
from flask import Response, jsonify, make_response, render_template, request
from werkzeug.http import HTTP_STATUS_CODES

from compendium import limits
from compendium.errors import InputError, NotFoundError
from compendium.words import words

_STATUSES = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "conflict": 409,
    "too_large": 413,
    "storage": 507,
}


def register_errors(app: APIFlask) -> None:
    app.register_error_handler(InputError, _input_error)
    app.error_processor(_http_error)


def status_of(error: InputError) -> int:
    return _STATUSES.get(error.code, 400)


def _input_error(error: InputError) -> Response:
    status = status_of(error)
    given = error.given if isinstance(error, NotFoundError) else ""
    return _refusal(status, error.code, error.message, error.suggestions, given)


def _http_error(error: HTTPError) -> Response:
    if error.detail:
        return _refusal(error.status_code, InputError.code, " ".join(_causes(error.detail)))
    if error.status_code == 413:
        message = f"A file can have {limits.FILE_MEGABYTES} MB at most, and any other request 1 MB."
        return _refusal(413, "too_large", message)
    code = "_".join(words(HTTP_STATUS_CODES[error.status_code]))
    response = _refusal(error.status_code, code, error.message or code)
    response.headers.update({k: v for k, v in dict(error.headers).items() if k != "Content-Type"})
    return response


def _causes(detail: object, name: str = "") -> Iterator[str]:
    """Flatten the validator's nested report to "limit: Not a valid integer."."""
    if isinstance(detail, dict):
        for key, value in detail.items():
            yield from _causes(value, str(key))
    elif isinstance(detail, list):
        yield from (f"{name}: {message}" for message in detail)


def _refusal(
    status: int, code: str, message: str, suggestions: Sequence[str] = (), given: str = ""
) -> Response:
    error: dict[str, object] = {"code": code, "message": message}
    if suggestions or status == 404:
        error["suggestions"] = list(suggestions)
    if request.path.startswith("/api/") or code == "unknown_host":
        challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
        return make_response(jsonify(error=error), status, challenge)
    retries = retry_addresses(given, suggestions)
    return make_response(render_template("error.html", message=message, retries=retries), status)


def retry_addresses(given: str, suggestions: Sequence[str]) -> dict[str, str]:
    return {name: _retry_address(given, name) for name in suggestions if given}


def _retry_address(given: str, suggestion: str) -> str:
    """This very address with the name mended, so that nothing else that was typed is lost."""

    def mended(value: str) -> str:
        return suggestion if value.strip() == given.strip() else value

    path = "/".join(quote(mended(part), safe="") for part in request.path.split("/"))
    path = request.script_root + path
    query = urlencode([(key, mended(value)) for key, value in request.args.items(multi=True)])
    return f"{path}?{query}" if query else path
