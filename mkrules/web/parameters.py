"""The query parameters, which a page and its JSON twin share."""

from typing import get_args

from apiflask import Schema
from marshmallow import EXCLUDE
from marshmallow.fields import Boolean, Integer, List, String
from marshmallow.validate import Length, OneOf, Range

from compendium import limits
from compendium.games import DEFAULT_GAME
from compendium.records import Authority, Standing
from compendium.records.subjects import Role

_NOT_TOO_LONG = Length(max=limits.QUESTION_CHARACTERS, error="The limit is {max} characters.")


def _text(description: str, default: str | None = None) -> String:
    metadata = {"description": description}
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

    game = _text("The game's slug", default=DEFAULT_GAME)


class AskQuery(GameQuery):
    q = _text("A question, a name, “X + Y” or a citation")
    limit = _limit(10)


class PairQuery(GameQuery):
    a = _text("A subject's name or slug")
    b = _text("Another")
    limit = _limit(10)


class PageQuery(GameQuery):
    limit = _limit(50)
    offset = Integer(
        load_default=0, validate=Range(0), metadata={"description": "How many results to skip"}
    )


class RulingsQuery(PageQuery):
    kind = _text(
        "A ruling's kind (open), its section's (spell) or its subject's (trait)", default=""
    )
    subject = _text("Only rulings on this subject, or listed under it", default="")
    standing = List(
        String(validate=OneOf(get_args(Standing))),
        load_default=list,
        metadata={"description": "Only rulings of this standing. May be repeated"},
    )


class SearchQuery(RulingsQuery):
    q = _text('Words and "quoted phrases"')


class SearchFormQuery(RulingsQuery):
    q = _text('Words and "quoted phrases"', default="")


class SubjectsQuery(PageQuery):
    kind = _text("Only subjects of this kind", default="")
    hero = _text("Only this hero's cards and skills", default="")
    expansion = _text("Only components of this expansion", default="")


class SheetQuery(GameQuery):
    names = List(
        String(validate=_NOT_TOO_LONG),
        data_key="with",
        load_default=list,
        metadata={"description": "A scenario, hero, card or enemy in play. Repeat it for each"},
    )
    players = Integer(
        load_default=0,
        validate=Range(0),
        metadata={"description": "Cut a scenario's set-up down to this many players. 0 keeps all"},
    )


class SuggestQuery(GameQuery):
    q = _text("The start of a name")
    limit = _limit(8)
    sentence = Boolean(
        load_default=False, metadata={"description": "Complete the last words of a longer text"}
    )
    questions = Boolean(
        load_default=False,
        metadata={"description": "Offer stored questions too, as kind `question`"},
    )
    labels = Boolean(
        load_default=False, metadata={"description": "Offer rulings' labels too, as kind `ruling`"}
    )
    role = List(
        String(validate=OneOf(get_args(Role))),
        load_default=list,
        metadata={"description": "Complete only names of this role. May be repeated"},
    )


class ChainQuery(GameQuery):
    depth = Integer(
        load_default=2,
        validate=Range(0, limits.CHAIN_DEPTH),
        metadata={"description": "How many references to follow"},
    )


class PathQuery(GameQuery):
    start = _text("A ruling's id or a subject's name")
    start.data_key = "from"
    end = _text("Another")
    end.data_key = "to"
    cited = Boolean(
        load_default=False,
        metadata={"description": "Prefer the chain of the source's citations, however long"},
    )


class PathForm(PathQuery):
    """The page asks for an end that is missing."""

    start = _text("A ruling's id or a subject's name", default="")
    start.data_key = "from"
    end = _text("Another", default="")
    end.data_key = "to"


class UploadQuery(GameQuery):
    name = _text("The file's name, from which the source's name is made")
    authority = String(
        load_default="community",
        validate=OneOf(get_args(Authority)),
        metadata={"description": "official or community"},
    )


class HouseRuleBody(Schema):
    text = String(
        required=True,
        validate=Length(1, limits.HOUSE_RULE_CHARACTERS),
        metadata={"description": "The house rule"},
    )
    replaces = String(
        load_default=None,
        metadata={"description": "The text that you last saw. If it has changed, the reply is 409"},
    )
