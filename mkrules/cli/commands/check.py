"""`check`."""

import click

from compendium.words import counted
from mkrules.cli.common import game_option, open_library, say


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
    say(counted(problems, "problem"))
    if problems:
        raise SystemExit(1)
