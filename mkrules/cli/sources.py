"""`import`, `sources`, `check` and `export`."""

from pathlib import Path
from typing import Literal

import click

from compendium import limits
from compendium.errors import InputError, StorageError
from mkrules.cli.common import game_option, open_library, say


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@game_option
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


@click.group(invoke_without_command=True)
@click.option("--game", metavar="SLUG", help="Only this game.  [default: all]")
@click.pass_context
def sources(context: click.Context, game: str | None) -> None:
    """List the imported files."""
    if context.invoked_subcommand:
        return
    library = open_library()
    lines = [
        f"{slug}  {each.source.slug}  {each.source.authority}  {each.rulings} rulings  "
        f"{each.imported}  {each.file_name}"
        for slug in ([game] if game else library.games())
        for each in library.store(slug).manifest().sources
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


@click.command()
@game_option
def check(game: str) -> None:
    """Count what the library holds, and list what was corrected or is wrong."""
    from kb.manage.checking import check_game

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


@click.command()
@game_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["json", "yaml", "graphml", "house-rules"]),
    default="json",
    show_default=True,
)
@click.option(
    "--with-text", is_flag=True, help="Include imported text, which is not yours to share."
)
@click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="A file to write."
)
def export(game: str, form: str, with_text: bool, output: Path | None) -> None:
    """Write out the rulings, their graph, or the house rules."""
    from kb.manage import exporting

    library = open_library()
    loaded = library.game(game)
    if loaded.problems:
        raise InputError(f"The export would be incomplete. {' '.join(loaded.problems)}")
    text = {
        "json": lambda: exporting.rulings_as_json(loaded, with_text),
        "yaml": lambda: exporting.rulings_as_yaml(loaded, with_text),
        "graphml": lambda: exporting.graph_as_graphml(loaded),
        "house-rules": library.house(game).text,
    }[form]()
    if output is None:
        click.echo(text.encode(), nl=False)
        return
    try:
        output.write_text(text, encoding="utf-8")
    except OSError as error:
        raise StorageError(f"Cannot write {output}: {error.strerror}.") from error
