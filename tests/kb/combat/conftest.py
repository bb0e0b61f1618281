import pytest

from kb.combat.reading import read_fight
from kb.combat.referee import referee


@pytest.fixture(scope="session")
def play(game):
    """Referees a request. An enemy or Unit may be just its slug."""

    def play(*enemies, units=(), **request):
        def named(entries):
            return [{"name": each} if isinstance(each, str) else each for each in entries]

        return referee(
            game, read_fight({"enemies": named(enemies), "units": named(units)} | request)
        )

    return play
