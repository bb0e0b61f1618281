"""A scenario's set-up for one number of players."""

import re
from typing import NamedTuple

from compendium.records import Ruling, Subject
from compendium.records.facts import Table
from kb.game import Game


class SetUp(NamedTuple):
    scenario: Subject
    ruling: Ruling
    tables: list[Table]
    players: int | None
    """The count that the tables are cut down to. None if they have no column for it."""


def scenarios(game: Game) -> list[Subject]:
    return [subject for subject in game.subjects.values() if subject.role == "mode"]


def player_counts(game: Game) -> list[int]:
    """Every count that some scenario has a column for."""
    rulings = filter(None, (game.explanation(scenario.slug) for scenario in scenarios(game)))
    return sorted({n for r in rulings for table in r.tables for n in _counts(table) if n})


def set_up(game: Game, subject: Subject, players: int | None) -> SetUp | None:
    ruling = game.explanation(subject.slug)
    if subject.role != "mode" or not ruling:
        return None
    if not players or not any(players in _counts(table) for table in ruling.tables):
        return SetUp(subject, ruling, list(ruling.tables), None)
    tables = [
        _only(players, t) for t in ruling.tables if players in _counts(t) or not any(_counts(t))
    ]
    return SetUp(subject, ruling, tables, players)


def _counts(table: Table) -> list[int | None]:
    """How many players each column is for. The first holds the rows' names."""
    found = (re.match(r"(\d+) player|Solo", heading) for heading in table.columns[1:])
    return [None, *(int(match[1] or 1) if match else None for match in found)]


def _only(players: int, table: Table) -> Table:
    kept = [place for place, count in enumerate(_counts(table)) if count in (None, players)]
    return Table(
        columns=tuple(table.columns[place] for place in kept),
        rows=tuple(tuple(row[place] for place in kept) for row in table.rows),
    )
