"""`show`."""

import json

import click

from mkrules.cli.common import game_option, json_option, open_library


@click.command()
@click.argument("name", metavar="ID", nargs=-1, required=True)
@game_option
@json_option
def show(name: tuple[str, ...], game: str, as_json: bool) -> None:
    """Print one ruling, by its id or as "Combat S23"."""
    from mkrules.cli.printing import Printer
    from mkrules.presenting.payloads import ruling_payload

    loaded = open_library().game(game)
    ruling = loaded.ruling(" ".join(name))
    if as_json:
        click.echo(json.dumps(ruling_payload(loaded, ruling), indent=2))
        return
    printer = Printer(loaded)
    printer.ruling(ruling)
    printer.details(ruling)
