"""`sources` and `sources remove`."""

import click

from compendium.games import slug_of_game
from compendium.words import counted
from mkrules.cli.common import game_option, open_library, say


@click.group(invoke_without_command=True)
@click.option("--game", type=slug_of_game, metavar="NAME", help="Only this game.  [default: all]")
@click.pass_context
def sources(context: click.Context, game: str | None) -> None:
    """List the imported files."""
    if context.invoked_subcommand:
        return
    library = open_library()
    lines = [
        f"{slug}  {each.source.slug}  {each.source.authority}  {counted(each.rulings, 'ruling')}  "
        f"{each.imported}  {each.file_name}"
        for slug in ([game] if game else library.games())
        for each in library.sources(slug)
    ]
    say("\n".join(lines) or "Nothing is imported. `mkrules import FILE` adds a document.")


@sources.command()
@click.argument("source")
@game_option
@click.pass_context
def remove(context: click.Context, source: str, game: str) -> None:
    """Remove an imported file, by the name in the list's second column."""
    from kb.importing import remove_source

    game = (context.parent and context.parent.params["game"]) or game
    remove_source(open_library(), game, source)
    say(f"Removed {source} from {game}. House rules are kept.")
