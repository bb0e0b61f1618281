"""The requests that the API's page offers to run."""

from urllib.parse import urlencode

from compendium.games import DEFAULT_GAME
from kb.game import Game


def api_examples(game: Game) -> list[str]:
    """Addresses below the API's prefix. A game that brings none gets them from its content."""
    examples = list(game.about.api_examples) or _from_content(game)
    if game.slug == DEFAULT_GAME:
        return examples
    return [f"{each}{'&' if '?' in each else '?'}game={game.slug}" for each in examples]


def _from_content(game: Game) -> list[str]:
    examples = ["rulings?limit=2", "subjects?limit=2", "house-rules", "sources", "games", "health"]
    if ruling := next(iter(game.rulings.values()), None):
        query = urlencode({"q": (ruling.question or ruling.label)[:100], "limit": 1})
        examples += [f"ask?{query}", f"search?{query}"]
        examples += [f"rulings/{ruling.id}", f"rulings/{ruling.id}/chain?depth=1"]
    if subject := next(iter(game.subjects.values()), None):
        examples += [f"subjects/{subject.slug}", f"sheet?with={subject.slug}"]
        examples.append(f"suggest?{urlencode({'q': subject.name[:4]})}")
    return examples
