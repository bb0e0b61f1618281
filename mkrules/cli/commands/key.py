"""`key`."""

import click

from compendium.errors import StorageError
from mkrules.cli.common import say


@click.command()
def key() -> None:
    """Print the table key, which writing through the server needs."""
    from kb.settings import Settings
    from kb.storage.table_key import table_key

    home = Settings.from_environment().home
    if not (found := table_key(home)):
        raise StorageError(f"There is no table key, since {home} cannot be written to.")
    say(found)
