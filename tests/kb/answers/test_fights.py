"""Model-written sentences, which took part in tuning the reader."""

# ruff: noqa: E501

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kb.asking import ask
from mkrules.presenting.fight_offer import offered_outcome, understood

BARE = "Armor not given"
# What is typed, and then the enemy, the place, the plays and the Units as they are said back.
SENTENCES = {
    "orc attacks for 4, i have block 3 and armor 2. how many wounds": f"{BARE}, Attack 4, rampaging, no traits | Block 3",
    "white city, guardsmen armor 7, i have siege 7. dead?": "Guardsmen | White City | Siege Attack 7",
    "fire attack 6 how much block do i need": f"{BARE}, Fire Attack 6, no traits",
    "prowlers, 3 block 4 attack": "Prowlers | Block 3; Attack 4",
    "is 5 attack enough vs ironclads": "Ironclads | Attack 5",
    "wolf riders block 5 enough??": "Wolf Riders | Block 5",
    "ice dragon vs fire block 3 and 6 normal block": "Ice Dragon | Fire Block 3 + Block 6",
    "got 4 ranged fire attack against ice golems": "Ice Golems | Fire Ranged Attack 4",
    "keep with swordsmen, siege 3 + 2": "Swordsmen | Keep | Siege Attack 3 + Siege Attack 2",
    "enemy hits for 5 brutal, armor 3 how many wounds": f"{BARE}, Attack 5, Brutal",
    "swift attack 3, i block 5": f"{BARE}, Attack 3, Swiftness | Block 5",
    "7 dmg 3 armour how many wounds": f"{BARE}, Attack 7, no traits",
    "medusa hits my peasants, i have block 2": "Medusa | Block 2 | Peasants",
    "my guardian golems take 5 damage": f"{BARE}, Attack 5, no traits | Guardian Golems",
    "unit armor 4 takes a poison attack 6": f"{BARE}, Attack 6, Poison | a Unit, Armor 4",
    "elementalist leader level 4, i have attack 16": "Elementalist Faction Leader, level 4 | Attack 16",
    "2 prowlers and i have ranged 6": "Prowlers; Prowlers | Ranged Attack 6",
    "diggers behind a wall, siege 3": "Diggers | across a wall | Siege Attack 3",
    "minotuar block4 armor3": "Minotaur | Block 4",
    "monster has 6 armor and fire resistance, i have fire attack 8": "Armor 6, Attack not given, Fire Resistance | Fire Attack 8",
    "cold fire attack 5 vs my ice block 6": f"{BARE}, Cold Fire Attack 5, no traits | Ice Block 6",
    "block 3 against attack 4": f"{BARE}, Attack 4, no traits | Block 3",
    "werewolf attacks for 7, i block 10, do i take 4 damage": "Werewolf | Block 10",
    "MAGE TOWER ICE MAGES I HAVE 6 SIEGE": "Ice Mages | Mage Tower | Siege Attack 6",
    "i hit the gargoyle for 8 attack": "Gargoyle | Attack 8",
    "5 armor enemy, i have attack 3 and ice attack 2": "Armor 5, Attack not given, no traits | Attack 3 + Ice Attack 2",
    "dragon attacks with 9 fire, we have ice block four": f"{BARE}, Fire Attack 9, no traits | Ice Block 4",
    "prowlers and diggers, attack 7": "Prowlers; Diggers | Attack 7",
    "orc stonethrowers, move 3 block 4": "Orc Stonethrowers | Block 4; Move 3",
    "red city gunners, blk 7, my armor is 4": "Gunners | Red City | Block 7",
    "enemy attack 4 not swift, block 4": f"{BARE}, Attack 4, no traits | Block 4",
    "crossbowmen hit for 4 and i've got 8 block": "Crossbowmen | Block 8",
}  # fmt: skip
NO_FIGHTS = [
    "can a level 2 unit take a wound",
    "can i have more than 3 crystals",
    "prowlers armor",
    "elementalist leader level 4 armor",
    "Tremor + Shadow",
    "is rage attack 2 or block 2",
    "can i split block 7 between two enemies",
    "does attack 5 halved round up",
    "2 orcs next to me, must i fight both",
    "do prowlers give 2 fame",
    "hydra has 3 attacks, one block for all?",
    "does ranged attack 2 carry over to the attack phase",
]


@pytest.mark.parametrize(("text", "meant"), SENTENCES.items())
def test_a_sloppy_fight_is_read_and_gets_no_verdict(game, text, meant):
    answer = ask(game, text)
    lines = understood(game, answer.fight)
    assert " | ".join(said for name, said in lines if name != "Your Hero") == meant
    assert (answer.status, answer.direct) == ("unsure", None)
    assert answer.results and not any(result.settles for result in answer.results)


@pytest.mark.parametrize(
    ("text", "armor"),
    [
        ("enemy hits for 5 brutal, armor 3 how many wounds", 3),
        ("7 dmg 3 armour how many wounds", 3),
        ("minotuar block4 armor3", 3),
        ("red city gunners, blk 7, my armor is 4", 4),
        ("white city, guardsmen armor 7, i have siege 7. dead?", 2),
    ],
)
def test_whose_armor_it_is(game, text, armor):
    assert ask(game, text).fight.said.hero.armor == armor


@pytest.mark.parametrize("text", NO_FIGHTS)
def test_a_number_alone_makes_no_fight(game, text):
    assert ask(game, text).fight is None


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("orc attacks for 4, i have block 3 and armor 2", "You take 2 Wounds to hand."),
        ("white city, guardsmen armor 7, i have siege 7. dead?", "Guardsmen: not defeated."),
        ("prowlers, 4 block 3 attack", "Prowlers: defeated. You take no Wounds."),
        ("fire attack 6 how much block do i need", None),
        ("orc attacks for 4, i have attack 9", None),
        ("prowlers, i have attack 2 and play Rage", None),
    ],
)
def test_only_what_the_question_has_the_numbers_for_is_worked_out(game, text, line):
    assert offered_outcome(ask(game, text).fight) == line


def test_nothing_is_guessed_or_dropped_silently(game):
    offer = ask(game, "prowlers armor 9, i have attack 2, 7 and Rage").fight
    assert offer.left_out == ("7", "Rage")
    assert "You said Armor 9" in offer.guesses[0]


WORDS = sorted({word for text in SENTENCES for word in text.split()} | {"0", "1000", "9" * 30, "²"})


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=12))
def test_any_jumble_of_fight_words_is_answered(game, words):
    answer = ask(game, " ".join(words))
    if answer.fight:
        assert understood(game, answer.fight)[0][0] == "Enemy" and not answer.is_settled


def test_the_rulings_that_the_sum_rests_on_lead(game):
    answer = ask(game, "orc attacks for 4, i have block 3 and armor 2")
    assert any(answer.results[0].ruling.id in step.rulings for step in answer.fight.steps)
