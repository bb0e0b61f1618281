"""`ask`."""

import json

import click

from mkrules.cli.common import game_option, json_option, open_library


@click.command()
@click.argument("text", nargs=-1, required=True)
@game_option
@json_option
def ask(text: tuple[str, ...], game: str, as_json: bool) -> None:
    """Answer a question, or "X + Y"."""
    from kb import asking
    from mkrules.cli.printing import Printer
    from mkrules.cli.progress import warm_up
    from mkrules.presenting.payloads import answer_payload

    loaded, question = open_library().game(game), " ".join(text)
    if asking.needs_ranking(loaded, question) or as_json:
        warm_up(loaded)
    answer = asking.ask(loaded, question)
    if as_json:
        click.echo(json.dumps(answer_payload(loaded, answer), indent=2))
    else:
        Printer(loaded).answer(answer)
