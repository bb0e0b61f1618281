"""The `mkrules` command."""

import errno
import gc
import io
import sys
from typing import Any

import click

from compendium.errors import InputError
from mkrules.cli.commands.ask import ask
from mkrules.cli.commands.check import check
from mkrules.cli.commands.export import export
from mkrules.cli.commands.fight import fight
from mkrules.cli.commands.house import house
from mkrules.cli.commands.import_ import import_
from mkrules.cli.commands.key import key
from mkrules.cli.commands.serve import serve
from mkrules.cli.commands.show import show
from mkrules.cli.commands.sources import sources
from mkrules.cli.common import printable

# A game is many small objects that all stay. At Python's 700, loading one keeps looking them over.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            hint = f" Did you mean: {', '.join(error.suggestions)}?" if error.suggestions else ""
            raise click.ClickException(printable(error.message + hint)) from error
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
            raise click.ClickException("The disk is full, so the output is incomplete.") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mkrules")
def main() -> None:
    """Look up Mage Knight rulings. An unofficial fan tool."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console has arrows and dashes.


for command in (serve, ask, show, fight, house, key, import_, sources, check, export):
    main.add_command(command)
