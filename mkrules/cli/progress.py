"""Show slow work on standard error, so that piped output stays clean."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress as Bars

from indexer.vectors import Progress
from kb.game import Game
from mkrules.cli.common import say
from mkrules.presenting.wording import ranking_notice


@contextmanager
def progress_bar(description: str) -> Iterator[Progress]:
    """The bar appears only once there is progress to report. Off a terminal, it is one line."""
    console = Console(stderr=True)
    bars = Bars(console=console, transient=True, disable=not console.is_terminal)

    def report(done: int, total: int) -> None:
        if not bars.task_ids:
            bars.add_task(description)
            bars.start()
            if not console.is_terminal:
                say(f"{description}…", error=True)
        bars.update(bars.task_ids[0], completed=done, total=total)

    try:
        yield report
    finally:
        if console.is_terminal:
            bars.stop()


def warm_up(game: Game) -> None:
    with progress_bar("Learning what the rulings mean (once only)") as report:
        game.meaning.warm_up(report)
    if notice := ranking_notice(game):
        say(notice, error=True)
