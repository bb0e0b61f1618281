"""How long the referee takes over a fight, from plain data to its outcome."""

import statistics
import time

from kb.combat.reading import read_fight
from kb.combat.referee import referee
from kb.game import Game

_ROUNDS = 300
_TARGET_MS = 2
_GARRISON = ("altem-mages-enemy", "freezers", "gunners", "guardsmen", "monks", "hydra")


def _assault(enemies: tuple[str, ...]) -> dict[str, object]:
    places = range(len(enemies))
    return {
        "site": "blue-city",
        "enemies": [{"name": name} for name in enemies],
        "units": [{"name": "guardian-golems"}, {"name": "thugs"}],
        "effects": [{"card": "tremor", "play": 1}],
        "ranged": [{"targets": [0], "with": [{"card": "expose"}, {"value": 3}]}],
        "blocks": [{"enemy": n, "with": [{"value": 6, "element": "ice"}]} for n in places],
        "damage": [{"enemy": n, "units": [0, 1]} for n in places],
        "attacks": [{"targets": [n], "with": [{"card": "rage"}, {"value": 4}]} for n in places],
    }


def report(game: Game) -> None:
    print(f"\nA fight with cards, median processor time (target: under {_TARGET_MS} ms)")
    for enemies in _GARRISON[:1], _GARRISON[:3], _GARRISON * 2:
        request, times = _assault(enemies), []
        for _ in range(_ROUNDS):
            start = time.thread_time()
            referee(game, read_fight(request))
            times.append((time.thread_time() - start) * 1000)
        print(f"  {len(enemies):2} in the garrison{statistics.median(times):8.2f} ms")
