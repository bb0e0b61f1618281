"""Cut a long list into pages."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from flask import request

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    total: int
    next: str | None
    previous: str | None = None
    offset: int = 0


def page_of(items: Sequence[T], query: Mapping[str, Any]) -> Page[T]:
    start, limit, total = query["offset"], query["limit"], len(items)
    end = start + limit
    following = _starting_at(end) if end < total else None
    previous = _starting_at(max(0, min(start, total) - limit)) if start and total else None
    return Page(items[start:end], total, following, previous, start)


def _starting_at(offset: int) -> str:
    arguments = request.args.to_dict(flat=False) | {"offset": [str(offset)]}
    return f"{request.base_url}?{urlencode(arguments, doseq=True)}"
