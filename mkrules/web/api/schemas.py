"""The shapes of the API's replies, from which its OpenAPI description is generated."""

from typing import Any, get_args

from apiflask import Schema
from marshmallow.fields import Boolean, Dict, Field, Integer, List, Nested, String
from marshmallow.validate import OneOf

from compendium.records import Authority, RulingKind, Standing, Verdict
from kb.answers.answer import Status
from kb.indexes.graph import EdgeKind
from kb.indexes.semantic import State


def text(description: str = "", nullable: bool = False) -> String:
    metadata = {"description": description} if description else {}
    return String(required=True, allow_none=nullable, metadata=metadata)


def texts(description: str) -> List[Any]:
    return List(String(), required=True, metadata={"description": description})


def flag(description: str) -> Boolean:
    return Boolean(required=True, metadata={"description": description})


def one_of(literal: object, nullable: bool = False) -> String:
    return String(required=True, allow_none=nullable, validate=OneOf(get_args(literal)))


def many(schema: type[Schema]) -> List[Any]:
    return List(Nested(schema), required=True)


def list_of(schema: type[Schema]) -> type[Schema]:
    fields: dict[str, Field[Any]] = {
        "results": many(schema),
        "total": Integer(required=True),
        "next": text("The address of the next page", nullable=True),
    }
    return type(f"{schema.__name__}List", (Schema,), fields)


class Problem(Schema):
    code = text()
    message = text()
    suggestions = List(String())


class Error(Schema):
    error = Nested(Problem, required=True)


class Source(Schema):
    slug = text()
    name = text()
    edition = text(nullable=True)
    authority = one_of(Authority)


class Citation(Schema):
    book = text()
    page = Integer(required=True, allow_none=True)
    section = text(nullable=True)


class Original(Schema):
    question = text(nullable=True)
    answer = text(nullable=True)
    asides = texts("What stands in square brackets")
    lines = List(Integer(), required=True, metadata={"description": "First and last, in the file"})
    new = Boolean(required=True)


class HouseRule(Schema):
    target = text("A ruling's id, or two slugs joined by +")
    date = text("When it was last changed")
    text = text()


class StoredSource(Source):
    file_name = text()
    imported = text("The date")
    rulings = Integer(required=True)


class Game(Schema):
    slug = text()


class Report(Schema):
    report = texts("What was done, as lines")


class Ruling(Schema):
    id = text()
    label = text("How to cite it")
    section = text()
    section_kind = text()
    hero = text(nullable=True)
    kind = one_of(RulingKind)
    title = text()
    question = text("What the verdict answers. It may be the reverse of yours", nullable=True)
    verdict = one_of(Verdict, nullable=True)
    summary = text("The ruling as Markdown, its points included", nullable=True)
    restated = flag("Whether the summary is our model-written one, and not the imported text")
    edition_note = text("Set where the imported edition has reworded or dropped it", nullable=True)
    points = texts("The several things that a long entry settles")
    note = text("Where the source slips, what it means", nullable=True)
    standing = one_of(Standing)
    dissent = text("The other view", nullable=True)
    original = Nested(Original, required=True, allow_none=True)
    subjects = texts("Slugs of what it rules on")
    mentions = texts("Slugs of what it only names")
    references = texts("Ids of the rulings that it cites")
    referenced_by = texts("Ids of the rulings that cite it")
    same_rule = texts("Ids of the entries that state this very rule")
    corrections = texts("Slips of the source that were mended")
    cites = many(Citation)
    source = Nested(Source, required=True)
    house_rule = Nested(HouseRule, required=True, allow_none=True)
    url = text("Its page")
    text = text("The original as Markdown, once imported", nullable=True)


class Run(Schema):
    marked = Boolean(required=True)
    text = text()


class Hit(Ruling):
    passage = many(Run)


class Name(Schema):
    slug = text()
    name = text()
    kind = text()
    url = text("Its page")


class Subject(Name):
    aliases = texts("Other names")
    heroes = texts("Whose card or skill it is")
    expansion = text(nullable=True)
    colours = texts("Its mana colours")
    icons = texts("The icons in its corner")
    other_side = text("A spell's other name, as a slug", nullable=True)
    traits = texts("Slugs of the traits that all its variants have")
    doubtful_traits = texts("Those traits on which our sources disagree")
    traits_partial = flag("Whether it may have traits that are not listed")
    variants = List(Dict(), required=True, metadata={"description": "What each copy has printed"})
    rulings = texts("Ids of the rulings on it")
    see_also = texts("Ids from its “Cross References” list")
    see_sections = texts("Slugs of whole sections in that list")
    corrections = texts("Slips in that list that were mended")


class SubjectReply(Subject):
    rulings_with = texts("Slugs of the subjects that it has a ruling with")
    inferred_with = texts("Slugs of those with which a ruling can be inferred")


class Completion(Name):
    completed = text("The text with this name filled in")


class Correction(Schema):
    typed = text()
    read_as = text()


class Understood(Schema):
    subjects = many(Name)
    corrections = many(Correction)
    alternatives = many(Name)


class Step(Schema):
    subject = text("The slug that the step starts from")
    facet = text("What it has or does, such as trait:brutal")
    doubtful = flag("Whether our sources disagree on it")
    shown_by = text("For what a card does, the id of the ruling that shows it", nullable=True)
    text = text()


class Result(Ruling):
    via = many(Step)
    settles = flag("Whether it is part of the answer, and not merely near it")
    point = text("The sentence that applies. Lead with it, and not the verdict", nullable=True)
    about = text("Where it concerns just one of the subjects, that one's slug", nullable=True)


class Answer(Schema):
    status = one_of(Status)
    understood = Nested(Understood, required=True)
    semantic = one_of(State)
    results = many(Result)


class Group(Schema):
    subjects = many(Name)
    results = many(Result)


class Sheet(Schema):
    subjects = many(Name)
    between = many(Group)
    each = many(Group)


class Node(Schema):
    id = text()
    type = String(required=True, validate=OneOf(["ruling", "subject"]))
    label = text()
    depth = Integer(required=True)
    url = text()


class Edge(Schema):
    source = text()
    target = text()
    kind = one_of(EdgeKind)


class Chain(Schema):
    nodes = many(Node)
    edges = many(Edge)


class Health(Schema):
    ready = Boolean(required=True)
    semantic = one_of(State)
    rulings = Integer(required=True)
    problems = texts("What is wrong with the stored files")


# APIFlask would register a schema twice if it were both a whole reply and part of one.
RulingReply = type("RulingReply", (Ruling,), {})
HouseRuleReply = type("HouseRuleReply", (HouseRule,), {})
GameList = list_of(Game)
HouseRuleList = list_of(HouseRule)
StoredSourceList = list_of(StoredSource)
RulingList = list_of(Ruling)
HitList = list_of(Hit)
SubjectList = list_of(Subject)
CompletionList = list_of(Completion)
