"""The `mkrules` command."""

import io
import sys
from typing import Any

import click

from compendium.errors import InputError
from mkrules.cli import house, looking_up, serving, sources
from mkrules.cli.common import printable


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            hint = f" Did you mean: {', '.join(error.suggestions)}?" if error.suggestions else ""
            raise click.ClickException(printable(error.message + hint)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mkrules")
def main() -> None:
    """Look up Mage Knight rulings. An unofficial fan tool."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console has arrows and dashes.


main.add_command(serving.serve)
for command in (looking_up.ask, looking_up.show, house.house, house.key):
    main.add_command(command)
for command in (sources.import_, sources.sources, sources.check, sources.export):
    main.add_command(command)
