"""`export`."""

from pathlib import Path

import click

from compendium.errors import InputError, StorageError
from mkrules.cli.common import game_option, open_library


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
