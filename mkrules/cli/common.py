"""What the commands share."""

import re
from typing import TYPE_CHECKING

import click

from compendium.games import DEFAULT_GAME, slug_of_game

if TYPE_CHECKING:
    from kb.library import Library

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

game_option = click.option(
    "--game", default=DEFAULT_GAME, type=slug_of_game, show_default=True, metavar="NAME"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the API's object.")


def open_library() -> "Library":
    from kb.library import Library
    from kb.settings import Settings

    return Library(Settings.from_environment())


def printable(text: str) -> str:
    """Other people's text must not be able to steer the terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(text: str = "", error: bool = False) -> None:
    click.echo(printable(text), err=error)
