"""`export`."""

from pathlib import Path

import click

from compendium.errors import InputError, StorageError
from mkrules.cli.common import game_option, open_library

# Names such as /dev/stdout stand for a stream, even where it leads to a plain file.
_STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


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
    "--output",
    "-o",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="A file to write, or - for standard output.",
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
    if output is None or output == Path("-"):
        click.echo(text.encode(), nl=False)
        return
    try:
        _write(output, text.encode())
    except OSError as error:
        raise StorageError(f"Cannot write {output}: {error.strerror}.") from error


def _write(path: Path, data: bytes) -> None:
    """A file is replaced whole or not at all. A device or a pipe can only be written to."""
    from kb.storage.atomic import write_atomically

    is_new = not path.exists()
    # Opening refuses a missing folder or a read-only file, and gives a new file its usual mode.
    with path.open("ab") as file:
        if path.parent in _STREAM_FOLDERS or not path.is_file():
            file.write(data)
            return
    try:
        write_atomically(path, data)
    except OSError:
        if is_new:
            path.resolve().unlink()
        raise
