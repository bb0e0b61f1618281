"""How large and how deep a request's body may be."""

from flask import abort, request

from compendium import limits
from compendium.files.json_files import check_json_limits

LARGEST_REQUEST = limits.FILE_BYTES + limits.FORM_BYTES


def largest_body(method: str, path: str, content_type: str) -> int:
    """Known from the headers alone, so that a server can ask before it takes the body."""
    is_multipart = content_type.lower().startswith("multipart/form-data")
    is_upload = path == "/api/v1/sources" or (path == "/sources" and is_multipart)
    return LARGEST_REQUEST if method == "POST" and is_upload else limits.FORM_BYTES


def limit_the_body() -> None:
    """An upload is refused when its route reads it, so that its own page can say so."""
    largest = largest_body(request.method, request.path, request.mimetype)
    request.max_content_length = largest
    if largest == LARGEST_REQUEST:
        return
    if (request.content_length or 0) > largest:
        abort(413)
    if request.path.startswith("/api/"):
        check_json_limits(request.get_data(as_text=True))
