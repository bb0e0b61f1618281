import re

import pytest

from mkrules.presenting.addresses import address
from mkrules.presenting.markdown import render_markdown
from mkrules.web.factory import create_app


@pytest.fixture
def links(built_in_library, game):
    def of(id_):
        ruling = game.rulings[id_]
        slugs = {address(game, slug): slug for slug in game.subjects}
        html = render_markdown(ruling.body, game, ruling)
        return [slugs[href] for href in re.findall(r'class="name" href="([^"]+)"', html)]

    with create_app(built_in_library.settings).test_request_context():
        yield of


@pytest.mark.parametrize(
    ("id_", "meant", "not_meant"),
    [
        ("basics-portal", None, {"heroes", "heroes-enemy"}),
        ("natures-vengeance-s3", "swiftness-trait", {"swiftness"}),
        ("veil-of-mists-s5", "guardian-golems", {"golems"}),
        ("combat-s5", "swiftness", {"swiftness-trait"}),
        ("facts-wolfhawk", "swiftness", {"swiftness-trait"}),
        ("facts-werewolf", "swiftness-trait", {"swiftness"}),
        ("facts-thugs", "heroes", {"heroes-enemy", "thugs", "thugs-enemy"}),
        ("basics-provoking", "ambush-trait", {"ambush"}),
        ("basics-reputation-effect", "heroes", {"heroes-enemy"}),
        ("basics-lost-legion-separating", "sorcerers-enemy", {"sorcerers", "heroes"}),
        ("basic-rule-misunderstandings-n25", "ice-golems", {"ice-golems-enemy"}),
        ("disintegrate-s1", "fire-mages-enemy", {"fire-mages"}),
    ],
)
def test_links_and_mentions_agree_on_the_namesake(game, links, id_, meant, not_meant):
    ruling = game.rulings[id_]
    assert not_meant.isdisjoint((*links(id_), *ruling.mentions))
    if meant:
        assert meant in links(id_)
        assert meant in (*ruling.subjects, *ruling.mentions)


def test_a_title_names_one_namesake(game):
    assert game.rulings["heroes-s3"].titled == ("heroes-enemy", "thugs-enemy")
    assert game.rulings["basics-choosing-heroes"].titled == ()


def test_a_subject_is_linked_once_and_not_from_its_own_facts(links):
    assert links("ambush-s4").count("ambush") == 1
    assert "ambush" not in links("facts-ambush")


def test_a_verb_that_opens_a_point_is_no_name(game):
    assert not list(game.resolver.subjects_in("Then:\n- Draw two\n- Keep one of them", None))
