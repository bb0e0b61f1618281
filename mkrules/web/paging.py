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


def page_of(items: Sequence[T], query: Mapping[str, Any]) -> Page[T]:
    end = query["offset"] + query["limit"]
    arguments = request.args.to_dict(flat=False) | {"offset": [str(end)]}
    following = f"{request.base_url}?{urlencode(arguments, doseq=True)}"
    return Page(items[query["offset"] : end], len(items), following if end < len(items) else None)
