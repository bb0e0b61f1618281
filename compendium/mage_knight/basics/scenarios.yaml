section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-first-reconnaissance
  title: First Reconnaissance
  question: How is First Reconnaissance set up and won?
  summary: >-
    First Reconnaissance is the teaching scenario: 2 to 4 players have three Rounds (a solo player
    four) to reveal the City. The most Fame after Achievements wins, and tied players share the
    win.
  points:
    - >-
      First Reconnaissance stacks its Countryside tiles in number order, and its wedge has no
      limitations, so Core tiles may go on the coast.
    - >-
      In First Reconnaissance each tile you reveal earns 1 Fame, and the City can be neither
      entered nor conquered.
    - First Reconnaissance has no combat between players, unless the players agree to allow it.
    - First Reconnaissance leaves out Elite Units and uses only Advanced Actions 1 to 16.
    - >-
      In First Reconnaissance, keep the Spells and Advanced Actions unrevealed until they are
      first needed.
    - >-
      In a first game, reshuffle and redeal the Unit offer until it holds a Unit that a Village
      can recruit.
    - >-
      Once the City is revealed in First Reconnaissance, everyone, the finder included, has one
      last turn, unless the Round ends first, which stops the game at once.
    - >-
      Solo First Reconnaissance awards no titles and uses a Dummy player with Solo Conquest's
      Tactic rules, though a beginner may skip the Dummy.
  tables:
    - columns: ['', Solo, 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 3, 3, 3]
        - [Map, Wedge, Wedge, Wedge, Wedge]
        - [Countryside tiles, 8, 8, 9, 11]
        - [Core City tiles, 1, 1, 1, 1]
        - [Other Core tiles, 2, 2, 2, 2]
        - [Dummy player, Yes, No, No, No]
  standing: official
  asks:
    - Which scenario should we play first?
    - first recon setup
    - What is the goal of the tutorial scenario?
    - Do I get fame for exploring in the intro game?
  subjects: [first-reconnaissance, scenarios, setup]
  references: [scenarios-s10, setup-s3]
  cites: ['Rulebook, First Reconnaissance', 'Compendium, Scenarios S10']

- id: basics-full-conquest
  title: Full Conquest
  question: How is Full Conquest set up and won?
  summary: >-
    Full Conquest is the standard competitive game: 2 to 4 players have six Rounds to conquer
    every City, each at level 4. The most Fame after Achievements and City scoring wins, even if a
    City still stands.
  points:
    - >-
      Once the last City falls in Full Conquest, everyone, its conqueror included, has one last
      turn, unless the Round ends first, which stops the game at once.
    - >-
      In Full Conquest a conquered City scores 7 Fame for its leader and 4 for each other player
      with a Shield on it.
    - >-
      The best City score in Full Conquest earns 5 more Fame as Greatest City Conqueror, or 2 each
      when tied.
    - >-
      Four may play Full Conquest in teams, keeping four Cities, or using just two at level 10 or
      more, or two Megapolises.
  tables:
    - columns: ['', 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 6, 6, 6]
        - [Map, Wedge, Wedge, Fully open]
        - [Countryside tiles, 8, 9, 11]
        - [Core City tiles, 2, 3, 4]
        - [Other Core tiles, 1, 2, 3]
        - [City level, 4, 4, 4]
  standing: official
  asks:
    - How many tiles for Full Conquest?
    - full conquest setup
    - What level are the cities in Full Conquest?
    - How long is the standard competitive game?
  subjects: [full-conquest, scenarios, setup]
  references: [cities-s17, basics-city-scoring]
  cites: ['Rulebook, Full Conquest']

- id: basics-blitz-conquest
  title: Blitz Conquest
  question: How is Blitz Conquest set up and won?
  summary: >-
    Blitz Conquest gives 2 to 4 players four Rounds to conquer every City, each at level 3. The
    most Fame wins, with Achievements and Cities scored as in Full Conquest.
  points:
    - >-
      In Blitz Conquest you start with 1 Fame, and gain 1 extra Fame each time you cross a line of
      the Fame track.
    - In Blitz Conquest you start at +2 Reputation, which gives +1 Influence in interaction.
    - In Blitz Conquest the Source has one extra die and the Unit offer one extra Unit.
    - >-
      Once the last City falls in Blitz Conquest, everyone, its conqueror included, has one last
      turn, unless the Round ends first, which stops the game at once.
  tables:
    - columns: ['', 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Wedge, Wedge, 'Open, 4 columns']
        - [Countryside tiles, 6, 7, 9]
        - [Core City tiles, 2, 3, 4]
        - [Other Core tiles, 1, 2, 3]
        - [City level, 3, 3, 3]
  standing: official
  asks:
    - What is different in Blitz?
    - blitz conquest setup
    - How many tiles for Blitz Conquest?
    - Is there a shorter competitive game?
  subjects: [blitz-conquest, scenarios, setup]
  references: [setup-s1, basics-city-scoring]
  cites: ['Rulebook, Blitz Conquest']

- id: basics-solo-conquest
  title: Solo Conquest
  question: How is Solo Conquest set up and won?
  summary: >-
    You win Solo Conquest by conquering both Cities within six Rounds; the first one revealed is
    level 5 and the second level 8.
  points:
    - >-
      Solo Conquest leaves out the four competitive Spells and your Hero's competitive interactive
      Skill.
    - >-
      In Solo Conquest you choose your Tactic first, and the Dummy player takes a random one of
      the rest.
    - After each Round of Solo Conquest, both Tactics used leave the game.
    - >-
      Once both Cities have fallen in Solo Conquest, you have one last turn and the Dummy player
      has none.
    - >-
      For a different challenge in Solo Conquest, you may change the City levels or use a
      Megapolis.
  tables:
    - columns: ['', Solo]
      rows:
        - [Rounds, 6]
        - [Map, Wedge]
        - [Countryside tiles, 7]
        - [Core City tiles, 2]
        - [Other Core tiles, 2]
        - [City levels, '5, 8']
        - [Dummy player, Yes]
  standing: official
  asks:
    - How do I play solo?
    - solo conquest setup
    - How many tiles do I use playing alone?
    - What level are the cities in a solo game?
    - How do I win the solitaire game?
  subjects: [solo-conquest, solo-play, scenarios, setup]
  references: [scenarios-q8, setup-s1, basics-solo-scoring]
  cites: ['Rulebook, Solo Conquest']

- id: basics-full-cooperation
  title: Full Cooperation
  question: How is Full Cooperation set up and won?
  summary: >-
    In Full Cooperation, 2 or 3 players win together by conquering every City within six Rounds.
    The Cities are level 5, except that the last one revealed is level 8 with 2 players or level
    11 with 3.
  points:
    - Full Cooperation uses the team rules, with all players on one team.
    - >-
      Full Cooperation leaves out the four competitive Spells and the competitive interactive
      Skills.
    - >-
      In Full Cooperation the Dummy player takes a random Tactic before the players choose theirs.
    - >-
      After each Round of Full Cooperation, agree on one Tactic that a player used, never the
      Dummy's, and remove it from the game.
    - >-
      Once every City has fallen in Full Cooperation, each player has one last turn and the Dummy
      player has none.
    - >-
      As variants of Full Cooperation, you may change the City levels, make the last City a
      Megapolis with 2 players, or count the lowest result in each Achievement.
  tables:
    - columns: ['', 2 players, 3 players]
      rows:
        - [Rounds, 6, 6]
        - [Map, Fully open, Fully open]
        - [Countryside tiles, 8, 10]
        - [Core City tiles, 3, 4]
        - [Other Core tiles, 2, 3]
        - ['City levels, as revealed', '5, 5, 8', '5, 5, 5, 11']
        - [Dummy player, Yes, Yes]
  standing: official
  asks:
    - How do we play co-op?
    - full cooperation setup
    - How many tiles for a two-player cooperative game?
    - What level are the cities in Full Cooperation?
  subjects: [full-cooperation, scenarios, setup]
  references: [scenarios-q8, scenarios-s9, cities-s17, basics-team-scoring]
  cites: ['Rulebook, Full Cooperation']

- id: basics-blitz-cooperation
  title: Blitz Cooperation
  question: How is Blitz Cooperation set up and won?
  summary: >-
    In Blitz Cooperation, 2 or 3 players win together by conquering every City within four Rounds.
    Blitz Cooperation follows Full Cooperation, scoring included, but with fewer tiles, its own
    City levels and the Blitz bonuses.
  points:
    - >-
      In Blitz Cooperation you start with 1 Fame, and gain 1 extra Fame each time you cross a line
      of the Fame track.
    - In Blitz Cooperation you start at +2 Reputation, which gives +1 Influence in interaction.
    - In Blitz Cooperation the Source has one extra die and the Unit offer one extra Unit.
    - Blitz Cooperation uses the team rules, with all players on one team.
    - >-
      Blitz Cooperation leaves out the four competitive Spells and the competitive interactive
      Skills.
    - >-
      In Blitz Cooperation the Dummy player takes a random Tactic before the players choose
      theirs.
    - >-
      After each Round of Blitz Cooperation, agree on one Tactic that a player used, never the
      Dummy's, and remove it from the game.
    - >-
      Once every City has fallen in Blitz Cooperation, each player has one last turn and the Dummy
      player has none.
  tables:
    - columns: ['', 2 players, 3 players]
      rows:
        - [Rounds, 4, 4]
        - [Map, Fully open, Fully open]
        - [Countryside tiles, 7, 8]
        - [Core City tiles, 2, 3]
        - [Other Core tiles, 1, 2]
        - ['City levels, as revealed', '5, 8', '5, 8, 11']
        - [Dummy player, Yes, Yes]
  standing: official
  asks:
    - Is there a shorter co-op scenario?
    - blitz coop setup
    - How many tiles for Blitz Cooperation?
    - What level are the cities in Blitz Cooperation?
  subjects: [blitz-cooperation, scenarios, setup]
  references: [setup-s1, basics-team-scoring]
  cites: ['Rulebook, Blitz Cooperation']

- id: basics-mines-liberation
  title: Mines Liberation
  question: How is Mines Liberation set up and won?
  summary: >-
    In Mines Liberation, 2 to 4 rivals have four Rounds to liberate every Mine, and the most Fame
    wins. Besides Achievements, each Mine you liberated scores 4 Fame on a Countryside tile or 7
    on a Core tile, and the best Mine score earns 5 more as Greatest Liberator.
  points:
    - >-
      Mines Liberation uses every Countryside tile with a Mine, and never the non-City Core tile
      that lacks one.
    - >-
      The Red City in Mines Liberation is friendly: every player has one Shield on it, and it has
      no leader.
    - >-
      In Mines Liberation a revealed Mine gets a face-down brown enemy and a face-up one, green on
      a Countryside tile or red on a Core tile.
    - >-
      To liberate a Mine, fight its enemies as an action from its space, under Night rules but
      with your Units; survivors stay there.
    - >-
      Whoever defeats a Mine's last enemy marks the Mine and gains 1 Reputation, or 2 on a Core
      tile.
    - >-
      In Mines Liberation a Mine produces nothing until liberated, and then at once, so its
      liberator gains a crystal that turn.
    - >-
      As each Round of Mines Liberation starts, you gain a crystal from every Mine you liberated,
      at any distance.
    - >-
      Once all tiles are revealed and all Mines liberated, everyone has one last turn, unless the
      Round ends first, which stops the game at once.
  tables:
    - columns: ['', 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Wedge, Wedge, 'Open, 4 columns']
        - [Countryside tiles, 8, 9, 11]
        - [Core City tiles, 1 (Red), 1 (Red), 1 (Red)]
        - [Other Core tiles, 1, 2, 3]
  standing: official
  asks:
    - What is the goal of Mines Liberation?
    - mines liberation setup
    - How do I liberate a mine?
    - How many points is a liberated mine worth?
  subjects: [mines-liberation, scenarios, mines]
  references: [scenarios-s11, scenarios-s12, scenarios-s13, scenarios-o14]
  cites: ['Rulebook, Mines Liberation']

- id: basics-druid-nights
  title: Druid Nights
  question: How is Druid Nights set up and won?
  summary: >-
    In Druid Nights, 2 to 4 players have four Rounds to mark Magical Glades and summon enemies at
    Night for double Fame. The most Fame after Achievements wins.
  points:
    - Druid Nights uses every Countryside tile with a Magical Glade.
    - >-
      The Green City in Druid Nights is friendly: every player has one Shield on it, and it has no
      leader.
    - >-
      In Druid Nights, ending your movement on a Glade lets you put a Shield there; a Glade holds
      one Shield from each player at most.
    - >-
      Once in each Night, as your action on an uninhabited space, you may perform the incantation:
      summon and fight one enemy per Glade that holds your Shield.
    - The incantation summons brown enemies in the first Night and red enemies in the second.
    - >-
      Each summoned enemy you defeat in Druid Nights gives double Fame; the others vanish after
      the combat, and your Wounds stay.
    - >-
      At the end of the incantation turn, each enemy summoned, defeated or not, pays one random
      crystal in the first Night or two in the second, rolled as for a Monster Den.
    - >-
      All Shields leave the Glades when the first Night ends, so Glades must be marked again for
      the second.
    - >-
      Druid Nights ends with the second Night, or sooner once every player has performed that
      Night's incantation, in which case each has one more turn.
  tables:
    - columns: ['', 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Wedge, Wedge, 'Open, 4 columns']
        - [Countryside tiles, 8, 9, 11]
        - [Core City tiles, 1 (Green), 1 (Green), 1 (Green)]
        - [Other Core tiles, 1, 2, 3]
  standing: official
  asks:
    - What is the goal of Druid Nights?
    - druid nights setup
    - How does the incantation work?
    - How many monsters do I summon in Druid Nights?
  subjects: [druid-nights, scenarios, magical-glade]
  references: [scenarios-s15, basics-druid-nights-variants]
  cites: ['Rulebook, Druid Nights']

- id: basics-druid-nights-variants
  title: Druid Nights variants
  question: What are the competitive and Epic variants of Druid Nights?
  summary: >-
    Competitive Druid Nights limits each Glade to one Shield with 2 players, or two with 3 or 4;
    at a full Glade you replace another player's Shield of your choice. Epic Druid Nights, meant
    for fewer players, lasts six Rounds and uses all Countryside and non-City Core tiles.
  points:
    - In Epic Druid Nights, the Shields also leave the Glades after the second Night.
    - >-
      The third Night of Epic Druid Nights summons a brown and a red enemy per Glade you marked,
      and pays three crystals per pair.
  standing: official
  asks:
    - epic druid nights
    - Can I replace another player's shield on a glade in Druid Nights?
    - What do I summon in the third night?
  subjects: [druid-nights, variants]
  cites: ['Rulebook, Druid Nights']

- id: basics-dungeon-lords
  title: Dungeon Lords
  question: How is Dungeon Lords set up and won?
  summary: >-
    In Dungeon Lords, 2 to 4 rivals have five Rounds to conquer every Dungeon and Tomb, and the
    most Fame wins. Each one, secret or not, scores 4 in place of 2, and Greatest Dungeon Crawler,
    worth 5 (2 when tied), replaces the Greatest Adventurer title.
  points:
    - >-
      Dungeon Lords uses every Countryside tile with a Dungeon, and the desert Core tile with a
      Monastery and a Tomb.
    - >-
      The Blue City in Dungeon Lords is friendly: every player has one Shield on it, and it has no
      leader.
    - >-
      Whoever reveals a Village in Dungeon Lords marks a secret Dungeon with a face-down brown
      enemy on an adjacent accessible space, on any tile, that has no site and is not swamp.
    - >-
      A revealed Monastery in Dungeon Lords gets a secret Tomb in the same way, marked with a red
      enemy.
    - >-
      Secret Dungeons and Tombs work like printed ones; after a failed fight, a new random token
      replaces the enemy.
    - In Dungeon Lords, conquered Dungeons and Tombs cannot be entered to fight again.
    - >-
      In Dungeon Lords you can travel from any conquered Dungeon or Tomb to any other for 2 Move
      plus 1 per space, by a route of revealed spaces with no lake or swamp.
    - >-
      Once all tiles are revealed and all Dungeons and Tombs conquered, everyone has one last
      turn, unless the Round ends first, which stops the game at once.
  tables:
    - columns: ['', 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 5, 5, 5]
        - [Map, Wedge, Wedge, 'Open, 4 columns']
        - [Countryside tiles, 8, 9, 11]
        - [Core City tiles, 1 (Blue), 1 (Blue), 1 (Blue)]
        - [Other Core tiles, 1, 2, 3]
  standing: official
  asks:
    - What is the goal of Dungeon Lords?
    - dungeon lords setup
    - Where do secret dungeons go?
    - How much does it cost to travel through the tunnels?
  subjects: [dungeon-lords, scenarios, dungeon-and-tomb]
  references: [scenarios-q16, scenarios-q17, scenarios-q18]
  cites: ['Rulebook, Dungeon Lords']

- id: basics-conquer-and-hold
  title: Conquer and Hold
  question: How is Conquer and Hold set up and won?
  summary: >-
    In Conquer and Hold, two players (six Rounds) or two teams of two (four Rounds) fight over
    sites. At the end a Keep you own is worth 3 points and a Mage Tower 2; Fame does not count,
    and a tie has no winner.
  points:
    - >-
      Conquer and Hold has a fixed map on side B of the starting tile, with three Countryside
      tiles revealed; its Countryside and non-City Core tiles are those with Keeps or Mage Towers.
    - >-
      In Conquer and Hold the White City cannot be entered, and assaults on Keeps and Mage Towers
      cost no Reputation.
    - >-
      Conquer and Hold leaves out level IV Units; deal only Regular Units in the first half of
      the game, and both Regular and Elite Units in the second.
    - >-
      In Conquer and Hold, Keeps also recruit Village Units, and Mage Towers also recruit
      Monastery Units.
    - >-
      In Conquer and Hold a Mage Tower is owned like a Keep and gives no Spell when conquered,
      though Spells can still be bought there.
    - >-
      Starting a turn in or next to your own Mage Tower gives one mana per tower you own, gold by
      Day or black at Night, on top of any Keep bonus.
    - >-
      An absent rival's site has one random defender in Rounds 1 and 2, two in Rounds 3 and 4 and
      three in Rounds 5 and 6, gray for a Keep or violet for a Mage Tower, for half their total
      Fame, rounded up.
    - >-
      In teams you may enter and recruit at an ally's Keep or Mage Tower, but its Hand limit or
      mana bonus counts only the sites you own yourself.
    - Conquer and Hold also ends if one side concedes.
    - >-
      As variants of Conquer and Hold, reveal the whole map from the start, or play with three for
      four Rounds.
  tables:
    - columns: ['', 2 players, 4 players (teams)]
      rows:
        - [Rounds, 6, 4]
        - [Map, Fixed, Fixed]
        - [Countryside tiles, 5, 5]
        - [Core City tiles, 1 (White), 1 (White)]
        - [Other Core tiles, 3, 3]
        - [Elite Units from Round, 4, 3]
  note: >-
    The rulebook starts Elite Units in Round 4 for three players, evidently meaning two: only the
    two-player game lasts six Rounds.
  standing: official
  asks:
    - What is the goal of Conquer and Hold?
    - conquer and hold setup
    - How do mage towers work in Conquer and Hold?
    - How are victory points counted in Conquer and Hold?
  subjects: [conquer-and-hold, scenarios, keep, mage-tower]
  references: [scenarios-s19, scenarios-s20, basic-rule-misunderstandings-n11]
  cites: ['Rulebook, Conquer and Hold']

- id: basics-one-to-return
  title: One to Return
  question: How is One to Return set up and won?
  summary: >-
    In One to Return, 2 to 4 players have four Rounds, and the Hero standing on the Portal when
    the second Night ends wins. Fame is irrelevant, and an empty Portal means that nobody wins.
  points:
    - In One to Return the Portal closes when the first Day ends, eliminating anyone on it.
    - >-
      The closed Portal is an empty plains space that holds one Hero and can be fought over, with
      Forced Withdrawal applying.
    - >-
      No combat between players can start once End of the Round is announced, so whoever holds the
      Portal at that announcement in the second Night wins.
    - One to Return may use any map shape that the players agree on.
  tables:
    - columns: ['', 2 players, 3 players, 4 players]
      rows:
        - [Rounds, 4, 4, 4]
        - [Map, Wedge, Wedge, Wedge]
        - [Countryside tiles, 7, 8, 10]
        - [Core City tiles, 1, 2, 3]
        - [Other Core tiles, 1, 2, 3]
        - [City level, 3, 3, 3]
  standing: official
  asks:
    - What is the goal of One to Return?
    - one to return setup
    - When does the portal close?
    - Which scenario is last man standing?
  subjects: [one-to-return, scenarios, portal]
  references: [basics-one-to-return-variants]
  cites: ['Rulebook, One to Return']

- id: basics-one-to-return-variants
  title: One to Return variants
  question: What are the Epic and team variants of One to Return?
  summary: >-
    Epic One to Return lasts six Rounds, with one more tile of each type and Cities at level 4. In
    the team variant for four, each team secretly sets aside the Shield of one member, picked at
    random or by choice, and wins only if that Hero stands on the Portal when the second Night
    ends.
  points:
    - >-
      In team One to Return, nobody wins if the Portal is empty or holds a Hero who was not
      chosen.
  standing: official
  asks:
    - one to return in teams
    - epic one to return
    - Who is the chosen one?
  subjects: [one-to-return, variants]
  cites: ['Rulebook, One to Return']

- id: basics-map-shapes
  title: Map shapes
  question: What are the wedge and open map shapes?
  summary: >-
    A wedge starts from side A of the starting tile with two tiles showing, widens between two
    coasts, and allows no core tile along either coast. An open map starts from side B with three
    tiles showing and is at most five columns wide, or three or four if the scenario says so.
  points:
    - >-
      First Reconnaissance is the exception: its wedge allows Core tiles on the coast.
    - >-
      A map limited to 4 columns opens farther to the right than to the left.
  standing: official
  asks:
    - What is a wedge map?
    - starting tile side A or B
    - How wide can a fully open map get?
    - What does open limited to 4 columns mean?
  subjects: [setup, map-revealing, scenarios]
  references: [map-revealing-s3, movement-s7]
  cites: ['Rulebook, Map Shape', 'Rulebook, Main Game Area', 'Rulebook, First Reconnaissance']

- id: basics-city-levels
  title: City levels
  question: What does a City's level do?
  summary: >-
    The level, set by the scenario, decides the garrison. When the City is revealed, turn its
    base to that level and draw one face-down enemy for each colored circle showing. Players may
    agree on higher levels for a harder game; the level makes no difference to what a City scores.
  standing: official
  asks:
    - How do I know which enemies defend a city?
    - city dial circles
    - We just revealed a city tile, what do we do?
    - How can we make the cities harder?
  subjects: [cities, map-revealing, variants]
  cites: ['Rulebook, Movement', 'Rulebook, City Levels', 'Rulebook, Megapolis']

- id: basics-megapolis
  title: Megapolis
  question: How does a Megapolis work?
  summary: >-
    A Megapolis is a variant that turns the last City revealed into two joined Cities, the second
    a random unused color placed one space to the right. They split the agreed level, and their
    garrisons fight as one with both Cities' bonuses. Once conquered it offers both Cities' purchases,
    but scores as a single City. It needs a scenario with at most three Cities.
  points:
    - >-
      Each City of a Megapolis takes half its level; with an odd level, the left City gets the
      larger half.
    - >-
      You can see the garrison of a Megapolis, assault it or join an assault on it from any space
      adjacent to either of its two spaces.
    - >-
      Moving between the two spaces of a conquered Megapolis costs 2 Move.
    - >-
      With two Megapolises, the first City tile revealed gets a random second City, and the other
      two Cities go on the second tile.
  standing: official
  asks:
    - What is a Megapolis?
    - double city rules
    - How do I set up a megapolis?
    - Does a megapolis count as two cities for scoring?
  subjects: [megapolis, variants, cities]
  cites: ['Rulebook, Megapolis']

- id: basics-friendly-game
  title: Friendly Game variants
  question: Can players agree to play without attacking or hindering each other?
  verdict: yes
  summary: If everyone agrees before the game, you may use any of four Friendly Game options.
  points:
    - >-
      Forbid combat between players; stopping on another Hero then means a Forced Withdrawal,
      except in a City or on the Portal.
    - >-
      Take out the interactive Spells: Mana Meltdown, Mana Claim, Mind Read and Energy Flow.
    - Take out the Skills that affect other players.
    - >-
      Friendly Mana: by Day, you may not use a gold die for a color that an unused die in the
      Source shows, nor reroll or reset a gold die while the Source holds any other color.
  standing: official
  asks:
    - Can we turn off PvP?
    - friendly mana variant
    - Which spells do we remove for a peaceful game?
    - How do we make the game less mean?
  subjects: [variants, player-versus-player-combat]
  cites: ['Rulebook, Friendly Game']

- id: basics-rampage-variant
  title: The Rampage variant
  question: Do defeated rampaging enemies ever come back?
  verdict: depends
  summary: >-
    Normally they are gone for good. In the Rampage! variant, Heroes start 2 steps down the Reputation
    track, and after each round you roll a die for every cleared rampaging space with no Hero
    on it.
  points:
    - >-
      After a Day, red, green or gold brings a new enemy; after a Night, white, blue or black
      does.
    - Gold after a Day, or black after a Night, adds a brown enemy alongside it.
    - >-
      In Rampage!, a rampaging enemy and its added brown enemy are fought together, and each token
      defeated gives 1 Reputation, though the Compendium finds it unclear whether that replaces or
      adds to the usual award.
    - >-
      The starting -2 Reputation of Rampage! means -1 Influence in interaction.
  standing: official
  asks:
    - Do orcs respawn?
    - rampage variant rules
    - Do we refill the orc spaces when a new round starts?
    - How does Rampage! work?
  subjects: [variants, rampaging-enemy]
  references: [variants-s3]
  cites: ['Rulebook, Rampage!', 'Rulebook, Combat Outcomes', 'Compendium, Variants S3']

- id: basics-daytime-variants
  title: Day and Night variants
  question: What do the Night Arrival and Darkness is Coming variants change?
  summary: >-
    Night Arrival makes the first round a Night, preferably with no gold or black in the opening
    Source. In Darkness is Coming, you roll two mana dice after each Day: any black makes all
    remaining rounds Nights, and otherwise another Day follows.
  standing: official
  asks:
    - Can we start the game at night?
    - night arrival variant
    - How does Darkness is Coming work?
    - Is there a variant where day and night don't alternate?
  subjects: [variants, day-and-night]
  cites: ['Rulebook, Daytime Variability']

- id: basics-scenario-player-counts
  title: Values by number of players
  question: Why does a scenario's setup list several values in one line?
  summary: >-
    The values are for each number of players in turn. Under a heading for 2, 3 or 4 players,
    the first tile count is for two players, the second for three and the third for four. The
    map shape is likewise given by number of players.
  standing: official
  asks:
    - Which of the listed tile counts do we use?
    - tile counts by player number
    - We are three, how do I read the scenario's setup list?
  subjects: [scenarios, setup]
  cites: ['Rulebook, Map Shape', 'Rulebook, Full Conquest']

- id: basics-choosing-variants
  title: Agreeing on variants
  question: When must variants be chosen?
  summary: >-
    A variant is used only if every player agrees. Settle the scenario and the variants before the
    game starts, even before Heroes are chosen.
  points:
    - >-
      The rulebook advises using few variants at once, and none in your first games or with new
      players.
  standing: official
  asks:
    - Does everyone have to agree on a variant?
    - when to pick variant rules
    - Should we use variants in our first game?
  subjects: [variants]
  cites: ['Rulebook, Variant Rules']

- id: basics-hero-auction
  title: Auctioning the Heroes
  question: How does the Auctioning the Heroes variant work?
  summary: >-
    In Auctioning the Heroes, players pick Heroes in random order, but anyone still without a Hero
    may contest a pick by bidding 1 or more Fame. The highest bidder takes the Hero and loses that
    Fame, and the other bidders pay nothing.
  points:
    - >-
      In a Hero auction, a player earlier in the picking order need only match a bid, while a
      later one must raise it.
    - A picker who is outbid in a Hero auction picks again.
    - >-
      Fame paid in a Hero auction is negative Fame, marked on the track's last row (118 means -2);
      the Hero is still level 1 and gains nothing for passing the end of that row.
    - >-
      After a Hero auction, the first Round's Tactics are chosen in reverse picking order,
      whatever the Fame.
  standing: official
  asks:
    - hero auction
    - Can we bid fame for a character?
    - Two of us want the same hero, what do we do?
  subjects: [variants, setup]
  cites: ['Rulebook, Auctioning the Heroes']

- id: basics-map-size-variant
  title: Changing the map shape and size
  question: Can we change a scenario's map shape or number of tiles?
  verdict: yes
  summary: >-
    A scenario's map shape and tile counts are recommendations. If all agree, you may pick another
    shape, or more or fewer tiles and Cities.
  standing: official
  asks:
    - Can we add more tiles to the map?
    - bigger map variant
    - Can we use an open map instead of the wedge?
  subjects: [variants, setup]
  cites: ['Rulebook, Map Variability']

- id: basics-random-tile-orientation
  title: Random Tiles Orientation
  question: How does the Random Tiles Orientation variant work?
  summary: >-
    In Random Tiles Orientation, every tile, at setup or later, is rotated at random: lay it face
    down, choose an axis without seeing its face, and flip it over. The corner symbols must still
    connect, but a circle may now meet a star.
  standing: official
  asks:
    - random tile orientation
    - Is there a variant where tiles are rotated?
    - How do we turn map tiles randomly?
  subjects: [variants, map-revealing]
  references: [basics-tile-orientation]
  cites: ['Rulebook, Map Variability']

- id: basics-random-cities
  title: Random Cities
  question: How does the Random Cities variant work?
  summary: >-
    In Random Cities, each time a City tile is revealed you draw a random City card and put that
    City on the tile's central space, whatever color is printed there.
  points:
    - >-
      With Random Cities, a scenario that names a City still uses that tile, but a random City
      goes on it.
  standing: official
  asks:
    - random cities
    - Can a city be a different color from its tile?
    - How do we randomize the cities?
  subjects: [variants, cities]
  cites: ['Rulebook, Map Variability']

- id: basics-more-rampage
  title: More Rampage!
  question: How does the More Rampage! variant work?
  summary: >-
    In More Rampage!, Heroes start at -4 Reputation (-2 Influence in interaction), and every
    defeated rampaging enemy is replaced after each Round. Roll a mana die for each one: red,
    green or gold after a Day, or white, blue or black after a Night, adds a brown enemy too.
  points:
    - >-
      A rampaging enemy and its added brown enemy are fought together, and each token defeated
      gives 1 Reputation.
    - A space counts as holding a rampaging enemy while either token remains.
    - >-
      By the Compendium's consensus, no rampaging enemy returns to a space where a Hero stands.
  standing: official
  asks:
    - more rampage
    - Is there a harder version of Rampage?
    - What reputation do we start with in More Rampage?
  subjects: [variants, rampaging-enemy]
  references: [basics-rampage-variant, variants-s3]
  cites: ['Rulebook, Rampage!', 'Compendium, Variants S3']

- id: basics-interactive-combat
  title: Interactive Combat
  question: How does the Interactive Combat variant work?
  summary: >-
    In Interactive Combat, whenever you start a fight against a single enemy, the player before
    you secretly sets a spare mana die. White, red or blue strengthens the enemy, and makes it
    worth 1 more Fame.
  points:
    - >-
      In Interactive Combat the die is shown at the start of the phase that it affects, and at the
      start of the Attack phase at the latest.
  tables:
    - columns: [Die, Enemy gains, Extra Fame]
      rows:
        - [White, 1 Armor in the Ranged and Siege Attack phase, 1]
        - [Red, 1 Attack, 1]
        - [Blue, 1 Armor in the Attack phase, 1]
        - ['Black, green or gold', Nothing, 0]
  standing: official
  asks:
    - interactive combat
    - What do the die colors do in Interactive Combat?
    - Can another player boost the enemy I fight?
  subjects: [variants]
  references: [variants-s4]
  cites: ['Rulebook, Interactive Combat']

- id: basics-action-upgrades
  title: Action Upgrades
  question: How does the Action Upgrades variant work?
  summary: >-
    In Action Upgrades, one more Advanced Action than there are players is revealed after each
    Night but the last. From the weakest Hero up, each player may add one to their deck by
    throwing away an Action card that shares its color or a type icon.
  points:
    - >-
      For Action Upgrades, strength is 2 per Artifact or Spell, 1 per Advanced Action, 1 per two
      crystals, and each Unit's level (half, rounded down, if Wounded).
    - >-
      For Action Upgrades, add 3 strength for each level by which you exceed the lowest-level
      player.
    - >-
      In an Action Upgrades tie, lower Fame picks first, then whoever played later in the last
      Round.
    - Cards left over from Action Upgrades go under the Advanced Action deck.
    - >-
      If Advanced Actions run short in a deckbuilding variant, the Monastery cards go undealt
      first, then the offer shrinks; with none left, a player due one gets nothing.
  standing: official
  asks:
    - action upgrades
    - more deckbuilding variant
    - Is there a catch-up variant that swaps cards?
  subjects: [variants, advanced-action-cards]
  references: [basics-drafting-variant]
  cites: ['Rulebook, More Deckbuilding']

- id: basics-drafting-variant
  title: Drafting at the Start
  question: How does the Drafting at the Start variant work?
  summary: >-
    In Drafting at the Start, each player is dealt four Advanced Actions, keeps one and passes the
    rest clockwise until everyone has three, held secretly outside the deck. After each Day Round,
    you shuffle one of your three, of your choice, into your deck.
  points:
    - The draft comes after Heroes are chosen and before the map, Source and offers are set up.
    - Cards that nobody drafts are shuffled back into the Advanced Action deck.
    - In a scenario shorter than six Rounds, some drafted cards simply go unused.
  standing: official
  asks:
    - draft variant
    - How do we draft advanced actions?
    - When do I get my drafted cards?
  subjects: [variants, advanced-action-cards]
  cites: ['Rulebook, More Deckbuilding']

- id: basics-other-scenarios-solo
  title: Playing other scenarios solo
  question: Can the other scenarios be played solo?
  verdict: yes
  summary: >-
    Any scenario may be played solo by borrowing Solo Conquest's setup changes and special rules:
    add a Dummy player, and leave out the four competitive Spells and your competitive interactive
    Skill. You choose your Tactic before the Dummy draws one, and both leave the game after the
    Round.
  standing: official
  asks:
    - Can I play a competitive scenario alone?
    - other solo missions
    - Which scenarios work with one player?
  subjects: [solo-play, scenarios]
  references: [basics-solo-conquest, scenarios-s12]
  cites: ['Rulebook, Solo Conquest']
