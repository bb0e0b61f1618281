# Where each enemy is met, and what else is printed on it. Its numbers are in subjects/enemies.yaml.

prowlers:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

diggers:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

cursed-hags:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

wolf-riders:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

ironclads:
  sources: [listings, digital, Walkthrough p. 11]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

orc-summoners:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

orc-skirmishers:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

orc-trackers:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

orc-war-beasts:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

orc-stonethrowers:
  sources: [listings, digital]
  text: Green enemies are Orcs, met mostly as rampaging enemies.

elemental-priestesses:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

elven-protectors:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elven Protectors fought alone use Defend 2 on themselves, for Armor 6.
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

crystal-sprites:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

centaur-outriders:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

cloud-griffons:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

corrupted-priests:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.
  doubt: >-
    One transcription of this token lacks Vampiric, and we have found no picture to settle it.

zombie-horde:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

gibbering-ghouls:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

shrouded-necromancers:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Shrouded Necromancers summon from their own faction: draw a green Dark Crusader token.
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

skeletal-warriors:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

crossbowmen:
  sources: [listings, digital]
  text: Gray enemies garrison Keeps and some Cities.

guardsmen:
  sources: [listings, digital]
  text: Gray enemies garrison Keeps and some Cities.

swordsmen:
  sources: [listings, digital]
  text: Gray enemies garrison Keeps and some Cities.

golems:
  sources: [listings, digital]
  text: Gray enemies garrison Keeps and some Cities.

thugs-enemy:
  sources: [listings, digital, Lost Legion p. 6]
  text: Gray enemies garrison Keeps and some Cities.
  points:
    - >-
      Defeating Thugs gives Reputation +1 along with the Fame.
    - >-
      Conquering a Keep held by Thugs normally leaves your Reputation unchanged: -1 for the
      assault, then +1 for the token.

shocktroops-enemy:
  sources: [listings, digital]
  text: Gray enemies garrison Keeps and some Cities.

heroes-enemy:
  sources: [listings, digital, Lost Legion p. 6]
  text: Gray enemies garrison Keeps and some Cities.
  points:
    - >-
      Defeating Heroes gives Reputation -1 along with the Fame.
    - >-
      Conquering a Keep held by Heroes costs 2 Reputation in all; a failed assault there costs 1.

monks:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

illusionists-enemy:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

ice-mages-enemy:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

fire-mages-enemy:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

ice-golems-enemy:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

fire-golems-enemy:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

sorcerers-enemy:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

magic-familiars-enemy:
  sources: [listings, digital]
  text: Violet enemies defend Mage Towers, Monasteries and some Cities.

minotaur:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

gargoyle:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

medusa:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

crypt-worm:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

werewolf:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

shadow:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

hydra:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

manticore:
  sources: [listings, digital]
  text: Brown enemies are the monsters of Dungeons, Monster Dens, Spawning Grounds and Mazes.

air-elemental:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

fire-elemental:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

water-elemental:
  sources: [listings, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

earth-elemental:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

blood-demon:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

pain-wraith:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

vampire:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

mummy:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

swamp-dragon:
  sources: [listings]
  text: Red enemies are Draconum, met rampaging and in Tombs and Labyrinths.

fire-dragon:
  sources: [listings, digital]
  text: Red enemies are Draconum, met rampaging and in Tombs and Labyrinths.

ice-dragon:
  sources: [listings, digital]
  text: Red enemies are Draconum, met rampaging and in Tombs and Labyrinths.

high-dragon:
  sources: [listings, digital]
  text: Red enemies are Draconum, met rampaging and in Tombs and Labyrinths.

lava-dragon:
  sources: [listings, digital]
  text: Red enemies are Draconum, met rampaging and in Tombs and Labyrinths.

storm-dragon:
  sources: [listings]
  text: Red enemies are Draconum, met rampaging and in Tombs and Labyrinths.

dragon-summoner:
  sources: [listings, digital, Lost Legion p. 6]
  text: Red enemies are Draconum, met rampaging and in Tombs and Labyrinths.
  points:
    - >-
      The Dragon Summoner draws two brown tokens, and each is blocked or deals damage separately.

savage-dragon:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

lightning-dragon:
  sources: [listings, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Elementalist enemy also gives an Elementalist faction token, or 1 extra Fame if
    you play without faction tokens.
  points:
    - >-
      Elementalist enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

vampire-dragon:
  sources: [listings, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

death-dragon:
  sources: [listings, digital, Shades of Tezla p. 2, Shades of Tezla p. 3]
  text: >-
    Defeating this Dark Crusader enemy also gives a Dark Crusader faction token, or 1 extra Fame
    if you play without faction tokens.
  points:
    - >-
      Dark Crusader enemies appear where a Shades of Tezla scenario calls for them, or if you mix
      them into the regular piles.

freezers:
  sources: [listings, digital]
  text: White enemies mostly garrison Cities.

gunners:
  sources: [listings, digital]
  text: White enemies mostly garrison Cities.

altem-guardsmen:
  sources: [listings, digital, reprint-list]
  text: White enemies mostly garrison Cities.
  first_printing: The token had Attack 6.

altem-mages-enemy:
  sources: [listings, digital, reprint-list]
  text: White enemies mostly garrison Cities.
  first_printing: The token also had Fortified.

fire-catapult:
  sources: [listings, digital]
  text: White enemies mostly garrison Cities.

ice-catapult:
  sources: [listings, digital]
  text: White enemies mostly garrison Cities.

delphana-masters-enemy:
  sources: [listings, digital]
  text: White enemies mostly garrison Cities.

grim-legionnaires:
  sources: [listings, digital]
  text: White enemies mostly garrison Cities.

volkare:
  sources: [mod, Lost Legion pp. 7-9]
  text: >-
    Volkare's attack is set by a roll of his die as the combat begins, and always has Brutal and
    Assassination. Volkare has Arcane Immunity and cannot be targeted: you defeat him by defeating
    his whole army.
  points:
    - >-
      Volkare does not attack if you defeat all his troops in the Ranged and Siege Attack phase.
    - >-
      Volkare's troops get no fortification from him, but are fortified when you attack him on a
      fortified site or across a Wall.
    - >-
      In a cooperative assault on Volkare, his die is rolled once, and each player who does not
      clear their share of his army in the Ranged and Siege Attack phase faces that attack.
  tables:
    - columns: [Die, Attack, Abilities]
      rows:
        - [Red, Fire 3, "Brutal, Assassination"]
        - [Blue, Ice 3, "Brutal, Assassination"]
        - [Green, Physical 4, "Brutal, Assassination, Poison"]
        - [White, Physical 3, "Brutal, Assassination, Swiftness"]
        - [Black, Physical 3, "Brutal, Assassination, Paralyze"]
        - [Gold, Cold Fire 3, "Brutal, Assassination"]
  doubt: >-
    The attack for each die color comes from one fan transcription, not checked against the
    printed card.
  asks:
    - What is Volkare's attack for each die color?
    - volkare attack die
    - How hard does Volkare himself hit?
    - >-
      Which abilities does Volkare have? | volkare's traits | Volkare has Arcane Immunity and
      cannot be targeted, and his attack always has Brutal and Assassination.
    - >-
      What is Volkare's attack on a red roll? | volkare attack die red | When his die shows red,
      Volkare attacks with Fire 3, with Brutal and Assassination.
    - >-
      What is Volkare's attack on a blue roll? | volkare attack die blue | When his die shows
      blue, Volkare attacks with Ice 3, with Brutal and Assassination.
    - >-
      What is Volkare's attack on a green roll? | volkare attack die green | When his die shows
      green, Volkare attacks with Physical 4, with Brutal, Assassination and Poison.
    - >-
      What is Volkare's attack on a white roll? | volkare attack die white | When his die shows
      white, Volkare attacks with Physical 3, with Brutal, Assassination and Swiftness.
    - >-
      What is Volkare's attack on a black roll? | volkare attack die black | When his die shows
      black, Volkare attacks with Physical 3, with Brutal, Assassination and Paralyze.
    - >-
      What is Volkare's attack on a gold roll? | volkare attack die gold | When his die shows
      gold, Volkare attacks with Cold Fire 3, with Brutal and Assassination.
  references: [facts-volkares-army]

volkares-army:
  title: Volkare's army by level
  question: Which enemy tokens make up Volkare's army at each level?
  sources: [mod, Lost Legion pp. 7-9]
  text: >-
    Volkare's level, from 4 to 15 on his dial, sets how many white, red, gray and green enemy
    tokens are drawn face down as his army.
  points:
    - >-
      For a level that Volkare's dial lacks, double the troops of half that level, or add the
      troops of levels that sum to it.
    - >-
      Volkare's white and red tokens are his elite troops; the gray and green ones are his common
      troops.
  tables:
    - columns: [Level, White, Red, Gray, Green]
      rows:
        - [4, 0, 1, 1, 2]
        - [5, 1, 1, 0, 2]
        - [6, 1, 1, 0, 3]
        - [7, 1, 2, 0, 2]
        - [8, 1, 2, 1, 2]
        - [9, 1, 2, 1, 3]
        - [10, 1, 2, 1, 5]
        - [11, 2, 2, 0, 5]
        - [12, 2, 2, 0, 6]
        - [13, 2, 2, 0, 7]
        - [14, 2, 3, 0, 6]
        - [15, 2, 3, 1, 6]
  doubt: >-
    The token counts come from one fan transcription, not checked against the dial on Volkare's
    figure.
  asks:
    - volkare army
    - How many enemies does Volkare have at his level?
    - What troops does Volkare start with?
    - volkare level tokens
    - >-
      What sets the size of Volkare's army? | how is volkare's army drawn | Volkare's level, from
      4 to 15 on his dial, sets how many white, red, gray and green tokens are drawn face down as
      his army.
    - >-
      Which of Volkare's troops are elite? | volkare elite and common tokens | Volkare's white and
      red tokens are his elite troops; the gray and green ones are his common troops.
    - >-
      What is Volkare's army at level 4? | volkare level 4 tokens | At level 4, Volkare's army is
      1 red, 1 gray and 2 green tokens.
    - >-
      What is Volkare's army at level 5? | volkare level 5 tokens | At level 5, Volkare's army is
      1 white, 1 red and 2 green tokens.
    - >-
      What is Volkare's army at level 6? | volkare level 6 tokens | At level 6, Volkare's army is
      1 white, 1 red and 3 green tokens.
    - >-
      What is Volkare's army at level 7? | volkare level 7 tokens | At level 7, Volkare's army is
      1 white, 2 red and 2 green tokens.
    - >-
      What is Volkare's army at level 8? | volkare level 8 tokens | At level 8, Volkare's army is
      1 white, 2 red, 1 gray and 2 green tokens.
    - >-
      What is Volkare's army at level 9? | volkare level 9 tokens | At level 9, Volkare's army is
      1 white, 2 red, 1 gray and 3 green tokens.
    - >-
      What is Volkare's army at level 10? | volkare level 10 tokens | At level 10, Volkare's army
      is 1 white, 2 red, 1 gray and 5 green tokens.
    - >-
      What is Volkare's army at level 11? | volkare level 11 tokens | At level 11, Volkare's army
      is 2 white, 2 red and 5 green tokens.
    - >-
      What is Volkare's army at level 12? | volkare level 12 tokens | At level 12, Volkare's army
      is 2 white, 2 red and 6 green tokens.
    - >-
      What is Volkare's army at level 13? | volkare level 13 tokens | At level 13, Volkare's army
      is 2 white, 2 red and 7 green tokens.
    - >-
      What is Volkare's army at level 14? | volkare level 14 tokens | At level 14, Volkare's army
      is 2 white, 3 red and 6 green tokens.
    - >-
      What is Volkare's army at level 15? | volkare level 15 tokens | At level 15, Volkare's army
      is 2 white, 3 red, 1 gray and 6 green tokens.
  subjects: [volkare]

elementalist-faction-leader:
  sources: [mod, Shades of Tezla p. 5]
  text: >-
    The Elementalist Faction Leader has Arcane Immunity at every level; its Armor, attacks and
    other abilities depend on its current level. An attack removes one level for each full
    multiple of the leader's Armor, and the leader is defeated once level 1 is removed.
  points:
    - >-
      The level marker of the Elementalist leader moves only after the combat, so its Armor and
      attacks stay those of the level at which the combat began.
    - >-
      The Elementalist leader does not attack once its level 1 has been removed.
    - >-
      Each level that you remove from the Elementalist leader gives 3 Fame; defeating the leader
      gives no faction token.
    - >-
      The troops of the Elementalist leader are Elementalist tokens, set by its starting level;
      none are added as its level drops.
  tables:
    - columns: [Level, Armor, Attacks, Abilities]
      rows:
        - [1, 3, "Ice 2, Fire 2, Cold Fire 2", "Fire Resistance, Elusive"]
        - [2, 5, Ice 4, "Ice Resistance, Paralyze"]
        - [3, 4, Cold Fire 4, "Fire Resistance, Ice Resistance, Brutal"]
        - [4, 4, "Fire 4, Fire 4", Fire Resistance]
        - [5, 3, "Ice 3, Fire 3, Cold Fire 3", Elusive]
        - [6, 4, "Fire 5, Fire 5", Fire Resistance]
        - [7, 4, Cold Fire 6, "Fire Resistance, Ice Resistance, Brutal"]
        - [8, 5, Ice 7, "Ice Resistance, Paralyze"]
        - [9, 3, "Ice 4, Fire 4, Cold Fire 4", "Elusive, Swiftness"]
        - [10, 5, Ice 8, "Ice Resistance, Paralyze"]
        - [11, 4, Cold Fire 8, "Fire Resistance, Ice Resistance, Brutal"]
        - [12, 4, "Fire 8, Fire 8", Fire Resistance]
    - columns: [Starting level, Green, Brown, Red]
      rows:
        - [1, 2, 0, 0]
        - [2, 1, 1, 0]
        - [3, 2, 1, 0]
        - [4, 2, 0, 1]
        - [5, 1, 1, 1]
        - [6, 2, 1, 1]
        - [7, 3, 1, 1]
        - [8, 2, 2, 1]
        - [9, 2, 1, 2]
        - [10, 3, 1, 2]
        - [11, 2, 2, 2]
        - [12, 3, 2, 2]
  doubt: >-
    Both tables and the 3 Fame come from one fan transcription, not checked against the printed
    token. That transcription gives just one Armor value for the Elusive levels (1, 5 and 9), so
    we lack their second value.
  asks:
    - elementalist leader stats by level
    - Which troops come with the Elementalist leader?
    - >-
      How do I defeat the Elementalist leader? | how to damage the elementalist leader | An attack
      removes one level for each full multiple of the Elementalist leader's Armor, and the leader
      is defeated once level 1 is removed.
    - >-
      Does the Elementalist leader have Arcane Immunity? | is the elementalist leader arcane
      immune | Yes. The Elementalist leader has Arcane Immunity at every level.
    - >-
      How much Fame does the Elementalist leader give? | fame per level of the elementalist leader
      | Each level that you remove from the Elementalist leader gives 3 Fame.
    - >-
      Does the Elementalist leader give a faction token? | do i get a faction token for killing
      the elementalist leader | No. Defeating the Elementalist leader gives no faction token.
    - >-
      Do the Elementalist leader's stats change during a combat? | does the elementalist leader's
      armor change mid fight | No. The Elementalist leader's Armor and attacks stay those of the
      level at which the combat began.

dark-crusader-faction-leader:
  sources: [mod, Shades of Tezla p. 5, "Compendium, Scenarios Q4"]
  text: >-
    The Dark Crusader Faction Leader has Arcane Immunity at every level; its Armor, attacks and
    other abilities depend on its current level. An attack removes one level for each full
    multiple of the leader's Armor, and the leader is defeated once level 1 is removed.
  points:
    - >-
      The level marker of the Dark Crusader leader moves only after the combat, so its Armor and
      attacks stay those of the level at which the combat began.
    - >-
      The Dark Crusader leader does not attack once its level 1 has been removed.
    - >-
      Each level that you remove from the Dark Crusader leader gives 3 Fame; defeating the leader
      gives no faction token.
    - >-
      The troops of the Dark Crusader leader are Dark Crusader tokens, set by its starting level;
      none are added as its level drops.
    - >-
      At levels 4, 7 and 10 the Dark Crusader leader summons Dark Crusader tokens, or regular
      tokens of the same color when those are all in use.
  tables:
    - columns: [Level, Armor, Attacks, Abilities]
      rows:
        - [1, 5, Physical 5, "Physical Resistance, Brutal, Vampiric"]
        - [2, 4, Physical 6, "Physical Resistance, Vampiric"]
        - [3, 3, Physical 8, "Physical Resistance, Vampiric"]
        - [4, 4, "Summon green, Summon green", None]
        - [5, 4, Physical 6, Poison]
        - [6, 4, Physical 6, "Assassination, Paralyze"]
        - [7, 4, "Summon brown, Summon brown", None]
        - [8, 4, Physical 8, Poison]
        - [9, 4, Physical 8, "Assassination, Paralyze"]
        - [10, 4, "Summon red, Summon red", None]
        - [11, 4, Physical 10, Poison]
        - [12, 4, Physical 10, "Assassination, Paralyze"]
    - columns: [Starting level, Green, Brown, Red]
      rows:
        - [1, 0, 1, 0]
        - [2, 0, 0, 1]
        - [3, 1, 0, 1]
        - [4, 0, 1, 1]
        - [5, 1, 1, 1]
        - [6, 2, 1, 1]
        - [7, 1, 2, 1]
        - [8, 1, 1, 2]
        - [9, 2, 1, 2]
        - [10, 1, 2, 2]
        - [11, 2, 2, 2]
        - [12, 3, 2, 2]
  doubt: >-
    Both tables and the 3 Fame come from one fan transcription, not checked against the printed
    token. The compendium confirms only the two red summons at level 10 and the two red troops
    from level 8.
  asks:
    - dark crusader leader stats by level
    - Which troops come with the Dark Crusader leader?
    - >-
      How do I defeat the Dark Crusader leader? | how to damage the dark crusader leader | An
      attack removes one level for each full multiple of the Dark Crusader leader's Armor, and the
      leader is defeated once level 1 is removed.
    - >-
      Does the Dark Crusader leader have Arcane Immunity? | is the dark crusader leader arcane
      immune | Yes. The Dark Crusader leader has Arcane Immunity at every level.
    - >-
      How much Fame does the Dark Crusader leader give? | fame per level of the dark crusader
      leader | Each level that you remove from the Dark Crusader leader gives 3 Fame.
    - >-
      Does the Dark Crusader leader give a faction token? | do i get a faction token for killing
      the dark crusader leader | No. Defeating the Dark Crusader leader gives no faction token.
    - >-
      Do the Dark Crusader leader's stats change during a combat? | does the dark crusader
      leader's armor change mid fight | No. The Dark Crusader leader's Armor and attacks stay
      those of the level at which the combat began.
