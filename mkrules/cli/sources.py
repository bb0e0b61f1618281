"""`import` and `check`."""

from pathlib import Path

import click

from compendium.errors import InputError
from mkrules.cli.common import game_option, open_library, say


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@game_option
def import_(file: Path, game: str) -> None:
    """Copy a document into the library."""
    from kb.checking import check_document

    library = open_library()
    try:
        document, changed = library.import_file(file.read_bytes(), file.name, game)
    except InputError as error:
        raise InputError(f"{file.name} was not imported. {error.message}") from error
    if not changed:
        say(f"{file.name} is already imported. Nothing changed.")
        return
    library.game(game)  # Builds the index now, so that the next question need not wait for it.
    say(f"Imported {document.source.name}.")
    for count in check_document(document).counts:
        say(f"  {count}")


@click.command()
@game_option
def check(game: str) -> None:
    """Count what the library holds, and list what was corrected or is wrong."""
    from kb.checking import check_game

    reports = check_game(open_library(), game)
    for report in reports:
        say(report.title)
        for prefix, lines in zip(("", "corrected: ", "PROBLEM: "), report[1:], strict=True):
            for line in lines:
                say(f"  {prefix}{line}")
    problems = sum(len(report.problems) for report in reports)
    say(f"{problems} problems")
    if problems:
        raise SystemExit(1)
