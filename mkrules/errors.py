"""Turn every refusal into one shape: JSON under /api, and a page elsewhere."""

from collections.abc import Iterator, Sequence

from apiflask import APIFlask, HTTPError
from flask import Response, jsonify, make_response, render_template, request
from werkzeug.http import HTTP_STATUS_CODES

from compendium.errors import InputError
from compendium.spelling import words

_STATUSES = {"not_found": 404, "too_large": 413, "storage": 507}


def register_errors(app: APIFlask) -> None:
    app.register_error_handler(InputError, _input_error)
    app.error_processor(_http_error)


def _input_error(error: InputError) -> Response:
    return _refusal(_STATUSES.get(error.code, 400), error.code, error.message, error.suggestions)


def _http_error(error: HTTPError) -> Response:
    if error.detail:
        return _refusal(error.status_code, InputError.code, " ".join(_causes(error.detail)))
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


def _refusal(status: int, code: str, message: str, suggestions: Sequence[str] = ()) -> Response:
    error: dict[str, object] = {"code": code, "message": message}
    if suggestions or status == 404:
        error["suggestions"] = list(suggestions)
    if request.path.startswith("/api/"):
        return make_response(jsonify(error=error), status)
    return make_response(render_template("error.html", error=error, status=status), status)
