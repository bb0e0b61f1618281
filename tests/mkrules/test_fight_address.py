import json

import pytest

from compendium.errors import InputError
from kb.combat.reading import read_fight
from mkrules.presenting.fight_address import fight_of, query_of


def test_a_simple_fight_reads_plainly():
    fight = read_fight(
        {"enemies": [{"name": "diggers"}], "blocks": [{"enemy": 0, "with": [{"value": 3}]}]}
    )
    assert query_of(fight) == "enemy0=diggers&block0.enemy=0&block0.with0=3"


def test_every_kind_of_field_comes_back():
    summoner = {"name": "a & b", "rampaging": True, "summoned": [{"attacks": [{"value": 2}, {}]}]}
    fight = read_fight(
        {
            "hero": {"hand_limit": 6},
            "wall": True,
            "enemies": [summoner, {"armor": 0, "traits": ["brutal", "poison"]}, {}],
            "damage": [{"enemy": 1, "units": [1, 0]}],
            "attacks": [{"targets": [0, 1], "with": [{"card": "rage", "ability": 1, "play": 0}]}],
            "effects": [{"card": "chill", "targets": [1]}],
            "defends": [{"enemy": 0, "protects": 1}],
        }
    )
    assert fight_of(query_of(fight) + "&game=mage-knight") == fight


def test_the_reference_fights_come_back(shared):
    lines = (shared / "eval" / "fights.jsonl").read_text().splitlines()
    fights = [read_fight(json.loads(line)["request"]) for line in lines]
    assert fights
    assert [fight_of(query_of(fight)) for fight in fights] == fights


@pytest.mark.parametrize(
    ("query", "field"),
    [("enemy0.armor=lots", r"enemies\[0\].armor"), ("enemy0.hat=1", "enemy0.hat")],
)
def test_a_refusal_names_the_field(query, field):
    with pytest.raises(InputError, match=field):
        fight_of(query)
