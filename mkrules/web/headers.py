"""The headers on every reply."""

from pathlib import PurePosixPath

from flask import Response, request

# No inline script or style, and nothing from another host.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# The system's own table can be wrong, as on Windows, and then nosniff blocks the file.
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def add_headers(response: Response) -> Response:
    static_type = _STATIC_TYPES.get(PurePosixPath(request.path).suffix)
    if static_type and request.endpoint == "static" and response.status_code < 400:
        response.mimetype = static_type
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if request.cookies or request.path == "/unlock":
        response.headers.setdefault("Cache-Control", "private, no-cache")
    if request.endpoint == "fighting.fight":
        # The one POST that needs no key and stores nothing.
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Access-Control-Allow-Methods"] = "POST"
        response.headers["Access-Control-Allow-Headers"] = "Content-Type"
    elif request.path.startswith("/api/") and request.method in ("GET", "HEAD", "OPTIONS"):
        response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Access-Control-Allow-Methods"] = "GET"
    return response
