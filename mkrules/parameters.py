"""The query parameters, which a page and its JSON twin share."""

from apiflask import Schema
from marshmallow import EXCLUDE
from marshmallow.fields import Integer, String
from marshmallow.validate import Length, Range

from compendium import limits
from compendium.games import DEFAULT_GAME

_NOT_TOO_LONG = Length(max=limits.QUESTION_CHARACTERS, error="The limit is {max} characters.")


def _text(description: str, example: str, default: str | None = None) -> String:
    metadata = {"description": description, "example": example}
    if default is None:
        return String(required=True, validate=_NOT_TOO_LONG, metadata=metadata)
    return String(load_default=default, validate=_NOT_TOO_LONG, metadata=metadata)


def _limit(default: int) -> Integer:
    return Integer(
        load_default=default,
        validate=Range(1, limits.PAGE_SIZE),
        metadata={"description": "The most results to return"},
    )


class GameQuery(Schema):
    class Meta:
        unknown = EXCLUDE

    game = _text("The game's slug", DEFAULT_GAME, default=DEFAULT_GAME)


class AskQuery(GameQuery):
    q = _text("A question, a name, “X + Y” or a citation", "Banner of Fear + Sorcerers")
    limit = _limit(10)


class PairQuery(GameQuery):
    a = _text("A subject's name or slug", "Concentration")
    b = _text("Another", "Improvisation")
    limit = _limit(10)


class PageQuery(GameQuery):
    limit = _limit(50)
    offset = Integer(
        load_default=0, validate=Range(0), metadata={"description": "How many results to skip"}
    )


class RulingsQuery(PageQuery):
    kind = _text("A ruling's kind (open) or its section's (spell)", "open", default="")
    subject = _text("Only rulings on this subject, or listed under it", "combat", default="")


class SearchQuery(RulingsQuery):
    q = _text('Words and "quoted phrases"', '"black mana" dungeon')


class SubjectsQuery(PageQuery):
    kind = _text("Only subjects of this kind", "artifact", default="")


class SuggestQuery(GameQuery):
    q = _text("The start of a name", "bann")
    limit = _limit(8)


class ChainQuery(GameQuery):
    depth = Integer(
        load_default=2,
        validate=Range(0, limits.CHAIN_DEPTH),
        metadata={"description": "How many references to follow"},
    )


class PathQuery(GameQuery):
    start = _text("A ruling's id or a subject's name", "banner-of-fear-q6")
    start.data_key = "from"
    end = _text("Another", "dueling-s2")
    end.data_key = "to"
