import random

import pytest

from kb.settings import Settings
from mkrules.web.factory import create_app

KEYS = """
enemy0 enemy1 enemy0.armor enemy0.variant enemy0.die enemy0.level enemy0.summoned0
enemy0.summoned0.armor enemy0.attack0 enemy0.attack1.element enemy0.traits enemy0.hat site wall
hero unit0 unit1.armor ranged0.targets ranged0.with0 ranged0.with0.type block0.enemy
block0.attack block0.with0 block0.with1.card block0.move damage0.enemy damage0.units
attack0.targets attack0.with0.card attack0.with0.ability effect0 effect0.targets effect0.play
defence0.enemy defence0.protects remove pick.enemy9 pick.unit9 pick.effect9 pick.block0.with9
pick.site pick. pick.hero way.effect0 way.site
"""
VALUES = """
0 0 1 7 -1 5000 x <b> 0.1 rage chill volkare peasants enemy0 unit0 hero site
"""


def test_no_address_breaks_the_page(client):
    chance = random.Random(1)
    for _ in range(250):
        pairs = [("enemy0", chance.choice(["prowlers", "orc-summoners"]))]
        pairs += [(key, chance.choice(VALUES.split())) for key in chance.sample(KEYS.split(), 4)]
        reply = client.get("/fight", query_string=pairs)
        assert reply.status_code in (200, 400), pairs
        assert '<form id="fight"' in reply.text, pairs
        assert 'value="<b>' not in reply.text


def test_removing_an_enemy_keeps_the_plays_against_the_others(client):
    query = "enemy0=diggers&enemy1=prowlers&block0.enemy=0&block0.with0=9&block1.enemy=1"
    page = client.get(f"/fight?{query}&block1.with0=4&remove=enemy0").text
    assert 'data-link="/fight?enemy0=prowlers&amp;block0.enemy=0&amp;block0.with0=4"' in page


@pytest.mark.parametrize(
    ("enemy", "field"),
    [
        ("volkare", "enemy0.die"),
        ("elementalist-faction-leader", "enemy0.level"),
        ("orc-summoners", "enemy0.summoned0.name"),
        ("elven-protectors", "defence0.protects"),
        ("zombie-horde", "block0.move"),
        ("heroes-enemy", "enemy0.variant"),
    ],
)
def test_a_rare_choice_shows_only_where_it_matters(client, enemy, field):
    assert f'name="{field}"' in client.get(f"/fight?enemy0={enemy}&enemy1=diggers").text
    assert f'name="{field}"' not in client.get("/fight?enemy0=prowlers&enemy1=diggers").text


def test_a_house_rule_is_shown_at_the_step_that_it_bears_on(new_home):
    app = create_app(Settings(new_home()))
    client, key = app.test_client(), {"Authorization": f"Bearer {app.config['TABLE_KEY']}"}
    assert "Our house rule" not in client.get("/fight?enemy0=prowlers").text
    client.put("/api/v1/house-rules/basics-hero-damage", json={"text": "Round down"}, headers=key)
    steps = client.get("/fight?enemy0=prowlers").text.split('class="step"')
    assert ["2 Wounds" in step for step in steps if "Round down" in step] == [True]


def test_every_enemy_by_itself_has_an_outcome(client, game):
    enemies = [slug for slug, subject in game.subjects.items() if subject.role == "opponent"]
    assert enemies
    assert [
        e for e in enemies if 'class="tally"' not in client.get(f"/fight?enemy0={e}").text
    ] == []
