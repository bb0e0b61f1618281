"""The section that a game offers as a checklist, under headings."""

from compendium.errors import NotFoundError
from compendium.records import Ruling
from kb.game import Game


def checklist_groups(game: Game) -> dict[str, list[Ruling]]:
    if not game.about.checklist:
        raise NotFoundError(f"{game.name} has no checklist.")
    groups: dict[str, list[Ruling]] = {}
    heading = ""
    rulings = game.rulings_on(game.about.checklist)
    for ruling in sorted(rulings, key=lambda ruling: game.numbering.numbers[ruling.id]):
        heading = game.about.checklist_headings.get(ruling.id, heading)
        groups.setdefault(heading, []).append(ruling)
    return groups
