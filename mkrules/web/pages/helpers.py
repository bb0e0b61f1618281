"""What every page's view and template can use."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from apiflask import APIBlueprint, APIFlask, Schema
from flask import g, render_template, request, url_for

from compendium import limits
from compendium.games import DEFAULT_GAME
from compendium.records import Subject
from compendium.records.facts import ELEMENTS, element_name
from compendium.words import counted, words
from kb.answers.answer import Answer
from kb.indexes.passages import passage_of
from kb.language.english import AROUND_NAMES
from mkrules.presenting import fight_offer, needs, wording
from mkrules.presenting.addresses import address, fight_address, linked_text, thread_address
from mkrules.presenting.markdown import render_markdown
from mkrules.web import access
from mkrules.web.api.routing import PREFIX, View
from mkrules.web.context import current_game, current_library


def page_blueprint(name: str) -> APIBlueprint:
    return APIBlueprint(name, __name__, enable_openapi=False)


def shows(blueprint: APIBlueprint, rule: str, query: type[Schema]) -> Callable[[View], View]:
    """Declare a page that takes the same parameters as its JSON twin."""
    return lambda view: blueprint.get(rule)(blueprint.input(query, "query", arg_name="query")(view))


def render(name: str, twin: str | None = None, **context: Any) -> str:
    """The JSON twin is the same address under the API, unless another is given."""
    current_game()
    if twin is None:
        query = urlencode(list(request.args.items(multi=True)))
        path = request.script_root + PREFIX + request.path
        twin = f"{path}?{query}" if query else path
    return render_template(f"{name}.html", twin=twin, **context)


def other_reading(answer: Answer, read: Subject, other: Subject) -> str:
    """The address of the same question, with a shared name read the other way."""
    game, typed = current_game(), request.args.get("q", "")
    names = game.names
    question = game.reader.with_name_changed(typed, read.slug, names.exact_name(other))
    if question is None:
        subjects = (other if subject is read else subject for subject in answer.understood.subjects)
        question = " + ".join(map(names.exact_name, subjects))
    return url_for("answers.home", q=question)


def unambiguous(subject: Subject) -> str:
    """For a link to a pair. The page reads a slug that is also a shared name as that name."""
    names = current_game().names
    return names.exact_name(subject) if len(names.named(subject.slug)) > 1 else subject.slug


def telling_words(question: str, answer: Answer) -> str:
    """The words of a question that are worth marking in a result."""
    read = [each.read_as for each in answer.understood.corrections]
    read += [subject.name for subject in answer.understood.subjects]
    return " ".join(word for word in words(" ".join([question, *read])) if word not in AROUND_NAMES)


def _keep_the_game(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint != "static" and "game" in g and g.game.slug != DEFAULT_GAME:
        values.setdefault("game", g.game.slug)


def install(app: APIFlask) -> None:
    app.url_defaults(_keep_the_game)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        address=lambda node: address(g.game, node),
        linked_text=lambda original: linked_text(g.game, original),
        markdown=lambda text, ruling=None: render_markdown(text, g.game, ruling),
        thread_address=lambda thread: thread_address(g.game, thread),
        unambiguous=unambiguous,
        other_reading=other_reading,
        telling_words=telling_words,
        passage_of=passage_of,
        wording=wording,
        needs_table=needs,
        ELEMENTS=ELEMENTS,
        element_name=element_name,
        fight_offer=fight_offer,
        fight_address=lambda fight: fight_address(g.game, fight),
        may_write=access.may_write,
        csrf_token=access.csrf_token,
        all_games=lambda: current_library().games(),
        game_name=lambda slug: current_library().name_of(slug),
        shows_imported_text=lambda: current_library().settings.imported_text,
        counted=counted,
        limits=limits,
        DEFAULT_GAME=DEFAULT_GAME,
    )
