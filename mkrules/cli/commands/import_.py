"""`import`."""

from pathlib import Path
from typing import Literal

import click

from compendium import limits
from compendium.errors import InputError
from compendium.games import DEFAULT_GAME
from mkrules.cli.common import open_library, say


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--game",
    default=DEFAULT_GAME,
    show_default=True,
    metavar="NAME",
    help="A new name starts a new game.",
)
@click.option(
    "--authority",
    type=click.Choice(["official", "community"]),
    default="community",
    show_default=True,
    help="Official sources lead where both speak.",
)
def import_(file: Path, game: str, authority: Literal["official", "community"]) -> None:
    """Copy a compendium, rulebook, FAQ or set of house rules into the library."""
    from kb.importing import Upload, import_file
    from mkrules.cli.progress import progress_bar

    try:
        with file.open("rb") as stream:
            data = stream.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from error
    with progress_bar("Reading the PDF") as progress:
        first, *details = import_file(
            open_library(), Upload(data, file.name, game, authority), progress
        )
    say("\n  ".join([first, *details]))
