import json

import msgspec

from kb.combat.reading import read_fight
from kb.combat.referee import referee
from tests.fights import cut_to


def test_every_shared_fight_comes_out_as_expected(game, shared):
    cases = list(map(json.loads, (shared / "eval" / "fights.jsonl").read_text().splitlines()))
    assert len(cases) >= 150
    for case in cases:
        got = msgspec.to_builtins(referee(game, read_fight(case["request"])))
        assert cut_to(got, case["expect"]) == case["expect"], case["id"]
