"""`ask` and `show`."""

import json

import click

from mkrules.cli.common import game_option, json_option, open_library, say


@click.command()
@click.argument("text", nargs=-1, required=True)
@game_option
@json_option
def ask(text: tuple[str, ...], game: str, as_json: bool) -> None:
    """Answer a question, or "X + Y"."""
    from kb import asking
    from mkrules.cli.progress import warm_up
    from mkrules.payloads import answer_payload

    loaded = open_library().game(game)
    question = " ".join(text)
    if asking.needs_ranking(loaded, question):
        warm_up(loaded)
    answer = asking.ask(loaded, question)
    if as_json:
        click.echo(json.dumps(answer_payload(loaded, answer), indent=2))
        return
    if not answer.is_settled:
        say("No ruling on this.")
    for result in answer.results:
        say(f"{result.ruling.label}: {result.ruling.title}")


@click.command()
@click.argument("name", metavar="ID", nargs=-1, required=True)
@game_option
def show(name: tuple[str, ...], game: str) -> None:
    """Print one ruling, by its id or as "Combat S23"."""
    ruling = open_library().game(game).ruling(" ".join(name))
    say(f"{ruling.label}: {ruling.title}")
    say(ruling.body)
    if ruling.original and ruling.summary:
        say(f"\nOriginal text:\n{ruling.original.text}")
    for notice in ruling.corrections:
        say(f"Corrected: {notice}")
