"""The shapes of the API's replies, from which its OpenAPI description is generated."""

from typing import Any, get_args

from apiflask import Schema
from marshmallow.fields import Boolean, Dict, Field, Integer, List, Nested, Raw, String
from marshmallow.validate import OneOf

from compendium import records
from compendium.records import Authority, Verdict
from kb.answers.answer import Status
from kb.indexes.graph import Basis, EdgeKind
from kb.indexes.semantic import State
from kb.inference.steps import Result as ResultRecord
from kb.storage import sources
from mkrules.presenting import fields
from mkrules.web.api.copied_fields import copied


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


def list_of(schema: type[Schema], **more: "Field[Any]") -> type[Schema]:
    page: dict[str, Field[Any]] = {
        "results": many(schema),
        "total": Integer(required=True),
        "next": text("The address of the next page", nullable=True),
    }
    return type(f"{schema.__name__}List", (Schema,), page | more)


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


class Thread(Schema):
    url = text("A forum thread or post on which the ruling rests")
    official = flag("Whether the designer or a developer answers there")


class Original(Schema):
    class Meta:
        include = copied(records.Original, fields.ORIGINAL)


class HouseRule(Schema):
    target = text("A ruling's id, or two slugs joined by +")
    date = text("When it was last changed")
    text = text()


class StoredSource(Source):
    class Meta:
        include = copied(sources.StoredSource, fields.STORED_SOURCE)

    imported = text("The date")


class Game(Schema):
    slug = text()


class Report(Schema):
    report = texts("What was done, as lines")


class Ruling(Schema):
    class Meta:
        include = copied(records.Ruling, fields.RULING)

    summary = text("The ruling as Markdown, its points included", nullable=True)
    restated = flag("Whether the summary is our model-written one, and not the imported text")
    original = Nested(Original, required=True, allow_none=True)
    referenced_by = texts("Ids of the rulings that cite it")
    cites = many(Citation)
    threads = many(Thread)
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
    class Meta:
        include = copied(records.Subject, fields.NAME)

    url = text("Its page")


class Subject(Name):
    class Meta:
        include = copied(records.Subject, fields.SUBJECT)

    variants = List(Dict(), required=True, metadata={"description": "What each copy has printed"})
    facts = Dict(required=True, allow_none=True, metadata={"description": "What it does, typed"})
    rulings = texts("Ids of the rulings on it")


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
    class Meta:
        include = copied(ResultRecord, fields.RESULT)

    via = many(Step)


class Direct(Schema):
    question = text("The stored question that is the same as yours")
    verdict = one_of(Verdict, nullable=True)
    text = text("Its answer, as a sentence that is true standing alone")


class FightOffer(Schema):
    request = Dict(required=True)
    url = text("The fight page, filled in")
    understood = texts("What was read, left out and assumed, as lines")
    outcome = text("How it ends, if the question says enough", nullable=True)


class Answer(Schema):
    status = one_of(Status)
    understood = Nested(Understood, required=True)
    semantic = one_of(State)
    results = many(Result)
    direct = Nested(Direct, required=True, allow_none=True)
    guide = text("Where the results are a walk through a topic, its title", nullable=True)
    facts = many(Ruling)
    not_covered = text("What the question names that we hold no rules for", nullable=True)
    fight = Nested(FightOffer, required=True, allow_none=True)


class Group(Schema):
    subjects = many(Name)
    results = many(Result)
    repeated = texts("The ids of its other rulings, whose rule another group spells out")


class Table(Schema):
    columns = texts("The headings")
    rows = List(List(Raw()), required=True)


class SetUp(Schema):
    scenario = text("Its slug")
    ruling = text("The id of the ruling that the tables are from")
    players = Integer(required=True, allow_none=True)
    tables = many(Table)


class Sheet(Schema):
    subjects = many(Name)
    between = many(Group)
    each = many(Group)
    set_ups = many(SetUp)
    house_rules = many(Ruling)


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
    basis = one_of(Basis)


class Chain(Schema):
    nodes = many(Node)
    edges = many(Edge)


class Path(Chain):
    citation_steps = Integer(
        required=True,
        allow_none=True,
        metadata={"description": "The length of the chain of citations, or null if there is none"},
    )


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
HitList = list_of(
    Hit,
    corrections=many(Correction),
    suggestion=text("A search that may have been meant", nullable=True),
)
SubjectList = list_of(Subject)
CompletionList = list_of(Completion)
