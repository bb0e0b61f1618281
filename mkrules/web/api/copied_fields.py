"""Give a reply's field the type that it has in the record from which it is copied."""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from marshmallow.fields import Boolean, Field, Integer, List, String
from marshmallow.validate import OneOf

_SCALARS: dict[type, type[Field[Any]]] = {str: String, int: Integer, bool: Boolean}


def copied(record: type, descriptions: Mapping[str, str]) -> dict[str, Field[Any]]:
    return {
        name: _field(
            _type_of(record, name), required=True, metadata={"description": text} if text else {}
        )
        for name, text in descriptions.items()
    }


def _type_of(record: type, name: str) -> Any:
    member = getattr(record, name, None)
    if isinstance(member, property):
        return get_type_hints(member.fget)["return"]
    return get_type_hints(record)[name]


def _field(hint: Any, **options: Any) -> Field[Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (inner,) = set(arguments) - {NoneType}
        return _field(inner, allow_none=True, **options)
    if origin is Literal:
        return String(validate=OneOf(arguments), **options)
    if origin in (tuple, list):
        return List(_field(arguments[0]), **options)
    return _SCALARS[hint](**options)
