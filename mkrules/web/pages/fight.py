"""The page that referees a fight. Its form is a plain GET, so the address holds the fight."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from flask import request, url_for

from compendium.errors import InputError
from kb.combat.fight import Fight
from kb.combat.needs import needs
from kb.combat.outcome import Needs
from kb.combat.reading import read_fight
from kb.combat.referee import referee
from kb.game import Game
from mkrules.presenting.addresses import fight_address
from mkrules.presenting.fight_address import Tree, key_of, plain, tree_of
from mkrules.web.context import current_game
from mkrules.web.fight import choices, editing
from mkrules.web.fight.draft import Problem, add_blank_rows, entered, problem_of, setting
from mkrules.web.pages.helpers import page_blueprint, render

T = TypeVar("T")

blueprint = page_blueprint("fight")


@blueprint.get("/fight")
def page() -> tuple[str, int]:
    game = current_game()
    draft, problems = _edited(game)
    needed: tuple[Needs, ...] = ()
    outcome, link = None, url_for("fight.page")
    if "enemies" in draft:
        needed = _tried(partial(needs, game), setting(draft), []) or ()
        add_blank_rows(draft, needed)
        outcome = _tried(partial(referee, game), entered(draft), problems)
        link = _tried(partial(fight_address, game), entered(draft), []) or ""
    html = render(
        "fight/page",
        twin="",
        draft=draft,
        needed=needed,
        outcome=outcome,
        problems={problem.key: problem for problem in problems},
        link=link,
        choices=choices,
        roles=editing.ROLES,
        key_of=key_of,
    )
    # The script shows a problem beside its field, and a browser would log a 400 as a failure.
    return html, 400 if problems and "live" not in request.args else 200


def _edited(game: Game) -> tuple[Tree, list[Problem]]:
    problems: list[Problem] = []
    draft = tree_of(
        request.args.items(multi=True), lambda e: problems.append(Problem("", e.message))
    )
    for field, text in request.args.items(multi=True):
        verb, _, key = field.partition(".")
        try:
            if verb == "way":
                editing.choose_way(draft, key, text)
            elif verb == "remove":
                editing.remove(draft, text)
            elif verb == "pick" and text.strip() and text == request.args.getlist(field)[-1]:
                editing.pick(game, draft, key, text.strip())
        except InputError as error:
            problems.append(Problem(field, error.message, error.suggestions))
    return editing.tidied(draft), problems


def _tried(work: Callable[[Fight], T], tree: Tree, problems: list[Problem]) -> T | None:
    try:
        return work(read_fight(plain(tree)))
    except InputError as error:
        problems.append(problem_of(error, tree))
        return None
