"""`fight`."""

import json
import os
from typing import TYPE_CHECKING, Any

import click

from compendium import limits
from compendium.errors import InputError, TooLargeError
from mkrules.cli.common import game_option, json_option, open_library

if TYPE_CHECKING:
    from kb.game import Game

_SUFFIXES = (".json", ".yaml", ".yml")
_LONGEST_NAME = 5


@click.command()
@click.argument("given", nargs=-1, required=True, metavar="ENEMY...|FILE")
@click.option("--site", metavar="NAME", help="The keep, mage tower or city that is assaulted.")
@click.option("--wall", is_flag=True, help="The enemies are attacked across a wall.")
@game_option
@json_option
def fight(given: tuple[str, ...], site: str | None, wall: bool, game: str, as_json: bool) -> None:
    """Say what enemies take, or work out the fight in a JSON or YAML file (- for stdin)."""
    from msgspec import to_builtins
    from msgspec.structs import replace

    from kb.combat.needs import needs
    from kb.combat.reading import read_fight
    from kb.combat.referee import referee
    from mkrules.cli.fight_printing import FightPrinter
    from mkrules.cli.lines import report_problems
    from mkrules.presenting.payloads import fight_payload

    loaded = open_library().game(game)
    report_problems(loaded)
    is_file = any(map(_is_file, given))
    if is_file and len(given) > 1:
        raise click.UsageError("Give enemies' names, or one file.")
    asked = read_fight(_read(given[0]) if is_file else {"enemies": _enemies(loaded, given)})
    place = loaded.subject(site).slug if site else asked.site
    asked = replace(asked, site=place, wall=wall or asked.wall)
    if as_json:
        reply = fight_payload(loaded, asked) if is_file else {"needs": needs(loaded, asked)}
        click.echo(json.dumps(to_builtins(reply), indent=2))
    elif is_file:
        FightPrinter(loaded).outcome(referee(loaded, asked))
    else:
        FightPrinter(loaded).needs(needs(loaded, asked))


def _is_file(name: str) -> bool:
    # Unlike Path.is_file, this does not raise for a name that is too long.
    return name == "-" or name.lower().endswith(_SUFFIXES) or os.path.isfile(name)  # noqa: PTH113


def _read(name: str) -> Any:
    from compendium.files.decoding import decode
    from compendium.files.yaml_files import parse_yaml

    try:
        with click.open_file(name, "rb") as file:
            data = file.read(limits.FORM_BYTES + 1)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}.") from error
    if len(data) > limits.FORM_BYTES:
        raise TooLargeError("A fight can have 1 MB at most.")
    return parse_yaml(decode(data), "stdin" if name == "-" else name)


def _enemies(game: "Game", names: tuple[str, ...]) -> list[dict[str, str | None]]:
    """Names need no quotes: the longest run of words that is a name is taken first."""
    from mkrules.presenting.needs import printings_of

    enemies: list[dict[str, str | None]] = []
    while names:
        runs = range(min(len(names), _LONGEST_NAME), 0, -1)
        length = next((n for n in runs if game.names.named(" ".join(names[:n]))), 1)
        name, names = " ".join(names[:length]), names[length:]
        subjects = [game.subjects[slug] for slug in game.names.named(name) or game.slugs_for(name)]
        enemy = next((each for each in subjects if each.role == "opponent"), None)
        if enemy is None:
            raise InputError(f"“{name}” is not an enemy token. Name a place with --site.")
        enemies += [{"name": each.name, "variant": each.variant} for each in printings_of(enemy)]
    return enemies
