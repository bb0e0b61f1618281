# The boards and reference tables, which have no subject of their own.
terrain-costs:
  title: Terrain costs
  question: What does each terrain cost to enter, by Day and at Night?
  sources: [scans, tannoiser, 'Rulebook, Movement', Lost Legion p. 5]
  text: >-
    Plains cost 2 Move, Hills 3, Wasteland 4 and Swamp 5, by Day or at Night. Forest costs 3 by
    Day and 5 at Night, and Desert costs 5 by Day and 3 at Night. Lakes and Mountains cannot be
    entered.
  points:
    - A City costs 2 Move, whatever terrain it stands on.
    - Crossing a wall costs 1 more Move.
  tables:
    - columns: [Terrain, Day, Night]
      rows:
        - [Plains, 2, 2]
        - [Hills, 3, 3]
        - [Forest, 3, 5]
        - [Wasteland, 4, 4]
        - [Desert, 5, 3]
        - [Swamp, 5, 5]
        - [City, 2, 2]
        - [Lake, Impassable, Impassable]
        - [Mountain, Impassable, Impassable]
  asks:
    - terrain costs
    - movement cost table
    - How much Move does each terrain cost?
    - move costs at night
    - Day/Night board
    - >-
      What does each terrain cost by Day? | daytime move costs | By Day, Plains cost 2 Move, Hills
      and Forest 3, Wasteland 4, and Desert and Swamp 5.
    - >-
      What does each terrain cost at Night? | nighttime move costs | At Night, Plains cost 2 Move,
      Hills and Desert 3, Wasteland 4, and Forest and Swamp 5.
    - >-
      Which terrain costs change at Night? | what terrain is different at night | At Night, Forest
      rises from 3 Move to 5, and Desert falls from 5 to 3.
    - >-
      What does it cost to enter a City? | city move cost | A City costs 2 Move, whatever terrain
      it stands on.
  subjects: [movement]
  references: [basics-terrain-cost-reduction]

ruins-tokens:
  title: Ruins tokens
  question: What are the 15 Ruins tokens, and what does each give?
  sources: [scans, tannoiser, 'Compendium, Miscellaneous S11']
  text: >-
    Of the 15 Ruins tokens, 5 are altars and 10 show enemies; 3 of the 15 come with The Lost
    Legion. Four altars give 7 Fame for 3 mana of one color, and the fifth gives 10 Fame for one
    mana of each basic color.
  points:
    - The 4 crystals on a Ruins token are one of each basic color, not rolled.
    - >-
      The Unit on a Ruins token is a free pick from the Unit Offer, except Delphana Masters and
      Magic Familiars.
  tables:
    - columns: [Enemies, Reward]
      rows:
        - ['1 gray, 1 violet', Unit]
        - ['1 green, 1 brown', Artifact]
        - [2 green, 4 crystals]
        - ['1 brown, 1 violet', Spell and 4 crystals]
        - ['1 gray, 1 white', Artifact and Spell]
        - ['1 gray, 1 brown', Artifact]
        - ['1 brown, 1 red', 2 Artifacts]
        - ['1 green, 1 red', Artifact and Advanced Action]
        - [2 violet (Lost Legion), Spell and Advanced Action]
        - [3 green (Lost Legion), Unit]
    - columns: [Altar mana, Reward]
      rows:
        - [3 green, 7 Fame]
        - [3 blue, 7 Fame]
        - [3 white, 7 Fame]
        - [3 red, 7 Fame]
        - ['1 green, 1 blue, 1 white, 1 red (Lost Legion)', 10 Fame]
  asks:
    - list of ruins tokens
    - What do the icons on a ruins token mean?
    - Which enemies and rewards can ruins have?
    - How much Fame does an altar give?
    - >-
      How many Ruins tokens are there? | number of ruins tokens | There are 15 Ruins tokens, 5
      altars and 10 with enemies; 3 of the 15 come with The Lost Legion.
    - >-
      Do I roll for the 4 crystals from Ruins? | are the ruins crystals random | No. The 4
      crystals on a Ruins token are one of each basic color, not rolled.
    - >-
      What does the Unit reward on a Ruins token give? | free unit from ruins | The Unit on a
      Ruins token is a free pick from the Unit Offer, except Delphana Masters and Magic Familiars.
  subjects: [ancient-ruins]
  references: [basics-ruins-enemies, miscellaneous-s11]

level-table:
  title: Levels and the Fame track
  question: How much Fame does each level need, and what does it give?
  sources: [scans, tannoiser, 'Rulebook, End of the Turn', 'Compendium, Miscellaneous S8']
  text: >-
    Level 2 needs 3 Fame, level 3 needs 8, level 4 needs 15, level 5 needs 24, level 6 needs 35,
    level 7 needs 48, level 8 needs 63, level 9 needs 80 and level 10 needs 99. A Hero's Armor
    starts at 2, and rises to 3 at level 3 and 4 at level 7. The Hand limit starts at 5, and rises
    to 6 at level 5 and 7 at level 9.
  points:
    - A Hero starts with 1 Command token, and gains another at levels 3, 5, 7 and 9.
    - Levels 2, 4, 6, 8 and 10 each give a Skill and an Advanced Action.
    - >-
      Level 10 is the highest; past 119 Fame, keep counting from the start of the track.
  tables:
    - columns: [Level, Fame, Armor, Hand limit, Command tokens]
      rows:
        - [1, 0, 2, 5, 1]
        - [2, 3, 2, 5, 1]
        - [3, 8, 3, 5, 2]
        - [4, 15, 3, 5, 2]
        - [5, 24, 3, 6, 3]
        - [6, 35, 3, 6, 3]
        - [7, 48, 4, 6, 4]
        - [8, 63, 4, 6, 4]
        - [9, 80, 4, 7, 5]
        - [10, 99, 4, 7, 5]
    - columns: [Levels, You gain]
      rows:
        - ['2, 4, 6, 8, 10', A Skill and an Advanced Action]
        - ['3, 7', A Command token and +1 Armor]
        - ['5, 9', A Command token and +1 Hand limit]
  asks:
    - fame track
    - level table
    - How much Fame do I need for the next level?
    - Armor and Hand limit at each level
    - How many Units can I have at my level?
    - >-
      What Fame does each level need? | fame thresholds for leveling | Levels 2 to 10 need 3, 8,
      15, 24, 35, 48, 63, 80 and 99 Fame.
    - >-
      When does my Hero's Armor go up? | at what level do i get more armor | A Hero's Armor starts
      at 2, and rises to 3 at level 3 and 4 at level 7.
    - >-
      At which levels does my Hand limit go up? | at what level does hand size increase | The Hand
      limit starts at 5, and rises to 6 at level 5 and 7 at level 9.
    - >-
      What is the highest Hero level? | max level | Level 10, reached at 99 Fame, is the highest.
    - >-
      What is my Armor at level 1? | hero armor level 1 | A level 1 Hero has Armor 2.
    - >-
      What is my Hand limit at level 1? | hand size level 1 | A level 1 Hero has a Hand limit of
      5, before bonuses.
    - >-
      How much Fame do I need for level 2? | fame to reach level 2 | Level 2 needs 3 Fame.
    - >-
      What do I gain at level 2? | level 2 reward | Reaching level 2 gives a Skill and an Advanced
      Action.
    - >-
      What is my Armor at level 2? | hero armor level 2 | A level 2 Hero has Armor 2.
    - >-
      What is my Hand limit at level 2? | hand size level 2 | A level 2 Hero has a Hand limit of
      5, before bonuses.
    - >-
      How much Fame do I need for level 3? | fame to reach level 3 | Level 3 needs 8 Fame.
    - >-
      What do I gain at level 3? | level 3 reward | Reaching level 3 gives a Command token and +1
      Armor.
    - >-
      What is my Armor at level 3? | hero armor level 3 | A level 3 Hero has Armor 3.
    - >-
      What is my Hand limit at level 3? | hand size level 3 | A level 3 Hero has a Hand limit of
      5, before bonuses.
    - >-
      How much Fame do I need for level 4? | fame to reach level 4 | Level 4 needs 15 Fame.
    - >-
      What do I gain at level 4? | level 4 reward | Reaching level 4 gives a Skill and an Advanced
      Action.
    - >-
      What is my Armor at level 4? | hero armor level 4 | A level 4 Hero has Armor 3.
    - >-
      What is my Hand limit at level 4? | hand size level 4 | A level 4 Hero has a Hand limit of
      5, before bonuses.
    - >-
      How much Fame do I need for level 5? | fame to reach level 5 | Level 5 needs 24 Fame.
    - >-
      What do I gain at level 5? | level 5 reward | Reaching level 5 gives a Command token and +1
      Hand limit.
    - >-
      What is my Armor at level 5? | hero armor level 5 | A level 5 Hero has Armor 3.
    - >-
      What is my Hand limit at level 5? | hand size level 5 | A level 5 Hero has a Hand limit of
      6, before bonuses.
    - >-
      How much Fame do I need for level 6? | fame to reach level 6 | Level 6 needs 35 Fame.
    - >-
      What do I gain at level 6? | level 6 reward | Reaching level 6 gives a Skill and an Advanced
      Action.
    - >-
      What is my Armor at level 6? | hero armor level 6 | A level 6 Hero has Armor 3.
    - >-
      What is my Hand limit at level 6? | hand size level 6 | A level 6 Hero has a Hand limit of
      6, before bonuses.
    - >-
      How much Fame do I need for level 7? | fame to reach level 7 | Level 7 needs 48 Fame.
    - >-
      What do I gain at level 7? | level 7 reward | Reaching level 7 gives a Command token and +1
      Armor.
    - >-
      What is my Armor at level 7? | hero armor level 7 | A level 7 Hero has Armor 4.
    - >-
      What is my Hand limit at level 7? | hand size level 7 | A level 7 Hero has a Hand limit of
      6, before bonuses.
    - >-
      How much Fame do I need for level 8? | fame to reach level 8 | Level 8 needs 63 Fame.
    - >-
      What do I gain at level 8? | level 8 reward | Reaching level 8 gives a Skill and an Advanced
      Action.
    - >-
      What is my Armor at level 8? | hero armor level 8 | A level 8 Hero has Armor 4.
    - >-
      What is my Hand limit at level 8? | hand size level 8 | A level 8 Hero has a Hand limit of
      6, before bonuses.
    - >-
      How much Fame do I need for level 9? | fame to reach level 9 | Level 9 needs 80 Fame.
    - >-
      What do I gain at level 9? | level 9 reward | Reaching level 9 gives a Command token and +1
      Hand limit.
    - >-
      What is my Armor at level 9? | hero armor level 9 | A level 9 Hero has Armor 4.
    - >-
      What is my Hand limit at level 9? | hand size level 9 | A level 9 Hero has a Hand limit of
      7, before bonuses.
    - >-
      How much Fame do I need for level 10? | fame to reach level 10 | Level 10 needs 99 Fame.
    - >-
      What do I gain at level 10? | level 10 reward | Reaching level 10 gives a Skill and an
      Advanced Action.
    - >-
      What is my Armor at level 10? | hero armor level 10 | A level 10 Hero has Armor 4.
    - >-
      What is my Hand limit at level 10? | hand size level 10 | A level 10 Hero has a Hand limit
      of 7, before bonuses.
  subjects: [level-up, fame]
  references: [basics-leveling-up, basics-gaining-skills]

reputation-track:
  title: Reputation track
  question: What Influence modifier does each space of the Reputation track give?
  sources: [scans, tannoiser, 'Rulebook, Interacting with Locals']
  text: >-
    The Reputation track runs 7 steps each way from its central 0. Going up, the steps give 0, +1,
    +1, +2, +2, +3 and +5 Influence in an interaction. Going down, the steps give 0, -1, -1, -2,
    -3 and -5, and the last is the X, where you cannot interact.
  points:
    - >-
      Gaining or losing 1 Reputation moves you one space, which does not always change the
      modifier.
    - The Reputation modifier counts once, at the start of an interaction.
  tables:
    - columns: [Steps from the start, Influence]
      rows:
        - ['+7', '+5']
        - ['+6', '+3']
        - ['+5', '+2']
        - ['+4', '+2']
        - ['+3', '+1']
        - ['+2', '+1']
        - ['+1', 0]
        - [0, 0]
        - ['-1', 0]
        - ['-2', '-1']
        - ['-3', '-1']
        - ['-4', '-2']
        - ['-5', '-3']
        - ['-6', '-5']
        - ['-7', X (no interaction)]
  asks:
    - reputation table
    - reputation track values
    - What is the highest Reputation bonus?
    - How many steps down is the X on the Reputation track?
    - >-
      What are the bonuses for positive Reputation? | how much influence does good reputation give
      | Going up from the center, the Reputation steps give 0, +1, +1, +2, +2, +3 and +5 Influence
      in an interaction.
    - >-
      What are the penalties for negative Reputation? | how much influence does bad reputation
      cost | Going down from the center, the Reputation steps give 0, -1, -1, -2, -3 and -5
      Influence, and then comes the X, where you cannot interact.
    - >-
      What is the best Reputation modifier? | max reputation bonus | The top of the Reputation
      track, 7 steps up, gives +5 Influence in an interaction.
    - >-
      What does the X on the Reputation track mean? | lowest reputation | On the X, 7 steps down
      the Reputation track, you cannot interact.
    - >-
      Does every step of Reputation change the modifier? | is each reputation point worth one
      influence | No. Gaining or losing 1 Reputation moves you one space, which does not always
      change the modifier.
  subjects: [reputation]
  references: [basics-reputation-effect, basics-reputation-changes]

site-rewards:
  title: Site rewards
  question: Who defends each site, and what is its reward?
  sources: [digital, scans, tannoiser, 'Rulebook, Combat Outcomes', Lost Legion p. 5]
  text: >-
    Artifacts are won at Tombs, Spawning Grounds and burned Monasteries, and can be won at
    Dungeons, Ruins, Mazes and Labyrinths. Spells are won at Mage Towers and Tombs, and can be won
    at Dungeons, Ruins, Mazes and Labyrinths. A site's reward comes on top of its enemies' Fame,
    and cards and crystals are collected at the end of the turn.
  tables:
    - columns: [Site, Enemies, Reward]
      rows:
        - [Keep, '1 gray, fortified', 'You own it: recruiting and Hand limit bonus']
        - [Mage Tower, '1 violet, fortified', Spell]
        - [City, 'By color and level, fortified', Hand limit and Influence bonuses]
        - [Monastery (burning), '1 violet, no Units', Artifact]
        - [Monster Den, 1 brown, 2 random crystals]
        - [Spawning Grounds, 2 brown, Artifact and 3 random crystals]
        - [Dungeon, '1 brown, Night rules, no Units', 'Roll a die: Spell on gold or black, else Artifact']
        - [Tomb, '1 red, Night rules, no Units', Spell and Artifact]
        - [Ruins (enemies), '2 or 3, by token', '1 or 2 prizes, by token']
        - [Ruins (altar), None, '7 Fame for 3 mana, or 10 on the four-color altar']
        - [Maze, '1 brown, one Unit only', '2 chosen crystals, Spell or Artifact for 2, 4 or 6 Move']
        - [Labyrinth, '1 red, one Unit only', 'As a Maze, plus an Advanced Action']
        - [Rampaging Orcs, 1 green, '+1 Reputation']
        - [Rampaging Draconum, 1 red, '+2 Reputation']
  asks:
    - all site rewards
    - reward table
    - Which sites give an Artifact?
    - Which enemy color goes with which site?
    - >-
      Where can I win an Artifact? | which sites reward artifacts | Artifacts are won at Tombs,
      Spawning Grounds and burned Monasteries, and can be won at Dungeons, Ruins, Mazes and
      Labyrinths.
    - >-
      Where can I win a Spell? | which sites reward spells | Spells are won at Mage Towers and
      Tombs, and can be won at Dungeons, Ruins, Mazes and Labyrinths.
    - >-
      Do I get Fame as well as a site's reward? | is the site reward on top of the enemy fame |
      Yes. A site's reward comes on top of its enemies' Fame.
  subjects: [rewards, adventure-site]
  references: [facts-ruins-tokens, basics-combat-rewards]
