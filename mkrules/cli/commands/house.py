"""`house` and its subcommands."""

import click

from mkrules.cli.common import game_option, open_library, say


@click.group()
def house() -> None:
    """Record how your group plays a ruling, or a pair that has none."""


@house.command("list")
@game_option
def list_(game: str) -> None:
    """Print the house rules."""
    lines = [f"{r.target} ({r.date}): {r.text}" for r in open_library().house(game).rules()]
    say("\n".join(lines) or "There are no house rules.")


@house.command("set")
@click.argument("target")
@click.argument("text")
@game_option
def set_(target: str, text: str, game: str) -> None:
    """Record or change the rule on TARGET: a ruling such as "Combat S23", or "X + Y"."""
    from kb.manage.house_editing import set_house_rule

    say(f"Saved the house rule on {set_house_rule(open_library(), game, target, text).target}.")


@house.command()
@click.argument("target")
@game_option
def remove(target: str, game: str) -> None:
    """Remove the rule on TARGET."""
    from kb.manage.house_editing import remove_house_rule

    remove_house_rule(open_library(), game, target)
    say(f"Removed the house rule on {target}.")
