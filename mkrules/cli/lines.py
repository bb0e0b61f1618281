"""Lines for the terminal: styled and wrapped on a screen, plain in a pipe."""

import click
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from kb.game import Game
from mkrules.cli.common import printable, say

_WIDEST = 100


def report_problems(game: Game) -> None:
    for problem in game.problems:
        say(problem, error=True)


class Lines:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._console = Console()

    def _line(self, *parts: str | tuple[str, str], indent: int = 0) -> None:
        """Parts are never read as markup, so that other people's text stays text."""
        styled = [(part, "") if isinstance(part, str) else part for part in parts]
        text = Text.assemble(*((printable(words), style) for words, style in styled))
        if self._console.is_terminal:
            self._console.print(Padding(text, (0, 0, 0, indent), expand=False), width=_WIDEST)
        else:
            click.echo(" " * indent + text.plain)
