section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-first-reconnaissance
  title: First Reconnaissance
  question: How is First Reconnaissance set up and won?
  summary: >-
    This teaching scenario gives 2 to 4 players three rounds to find the City. Once it is revealed
    everyone has a last turn, and the most Fame after Achievements wins.
  points:
    - >-
      Use a wedge map with 8, 9 or 11 countryside tiles (2, 3 or 4 players) in number order, 2
      core non-city tiles and 1 City tile. Core tiles may go on the coast here.
    - Revealing any tile earns 1 Fame, and the City cannot be entered.
    - >-
      Leave out Elite Units and combat between players, and use only Advanced Actions 1 to 16.
    - >-
      Played solo, it uses 8 countryside tiles and lasts four rounds, with a dummy player that
      a beginner may skip.
    - >-
      In a first game, redeal the opening Unit Offer until it holds a Unit that a Village can
      recruit.
  standing: official
  asks:
    - Which scenario should we play first?
    - first recon setup
    - What is the goal of the tutorial scenario?
    - Do I get fame for exploring in the intro game?
  subjects: [first-reconnaissance, scenarios, setup]
  references: [scenarios-s10, setup-s3]
  cites: ['Rulebook, First Reconnaissance']

- id: basics-full-conquest
  title: Full Conquest
  question: How is Full Conquest set up and won?
  summary: >-
    In this standard competitive game, 2 to 4 players have six rounds to take every City, each
    at level 4. After the last falls everyone has a final turn, and the most Fame after Achievements
    and City scoring wins.
  points:
    - '2 players: wedge map with 8 countryside, 2 City and 1 core non-city tile.'
    - '3 players: wedge map with 9 countryside, 3 City and 2 core non-city tiles.'
    - '4 players: fully open map with 11 countryside, 4 City and 3 core non-city tiles.'
  standing: official
  asks:
    - How many tiles for Full Conquest?
    - full conquest setup
    - What level are the cities in Full Conquest?
    - How long is the standard competitive game?
  subjects: [full-conquest, scenarios, setup]
  references: [cities-s17]
  cites: ['Rulebook, Full Conquest']

- id: basics-blitz-conquest
  title: Blitz Conquest
  question: How is Blitz Conquest set up and won?
  summary: >-
    Blitz Conquest gives 2 to 4 players four rounds to take every City, each at level 3, and is
    scored like Full Conquest.
  points:
    - >-
      Use 6, 7 or 9 countryside tiles (2, 3 or 4 players), one City tile per player, and one core
      non-city tile fewer than that.
    - The map is a wedge, or four columns wide with 4 players.
    - >-
      Start on 1 Fame and 2 steps up the Reputation track, and gain 1 bonus Fame at each line
      you pass on the Fame track.
    - The Source has an extra die and the Unit Offer an extra Unit.
  standing: official
  asks:
    - What is different in Blitz?
    - blitz conquest setup
    - How many tiles for Blitz Conquest?
    - Is there a shorter competitive game?
  subjects: [blitz-conquest, scenarios, setup]
  references: [setup-s1]
  cites: ['Rulebook, Blitz Conquest']

- id: basics-solo-conquest
  title: Solo Conquest
  question: How is Solo Conquest set up and won?
  summary: >-
    You win by taking both Cities within six rounds; the first one found is level 5 and the second
    level 8. You get one more turn after the second falls.
  points:
    - >-
      Use a wedge map with 7 countryside, 2 City and 2 core non-city tiles, and a dummy player.
    - Leave out the four competitive Spells and your competitive Skill.
    - Choose your Tactic before the dummy draws one; both leave the game after the round.
  standing: official
  asks:
    - How do I play solo?
    - solo conquest setup
    - How many tiles do I use playing alone?
    - What level are the cities in a solo game?
    - How do I win the solitaire game?
  subjects: [solo-conquest, solo-play, scenarios, setup]
  references: [scenarios-q8, setup-s1]
  cites: ['Rulebook, Solo Conquest']

- id: basics-full-cooperation
  title: Full Cooperation
  question: How is Full Cooperation set up and won?
  summary: >-
    Two or three players win together by taking every City within six rounds, on a fully open
    map with a dummy player and team rules.
  points:
    - >-
      2 players: 8 countryside, 3 City and 2 core non-city tiles, with Cities at levels 5, 5 and
      8 in the order found.
    - >-
      3 players: 10 countryside, 4 City and 3 core non-city tiles, with Cities at levels 5, 5,
      5 and 11.
    - Leave out the four competitive Spells and the competitive Skills.
    - >-
      The dummy draws its Tactic first; after each round, agree on one Tactic a player used and
      remove it from the game.
  standing: official
  asks:
    - How do we play co-op?
    - full cooperation setup
    - How many tiles for a two-player cooperative game?
    - What level are the cities in Full Cooperation?
  subjects: [full-cooperation, scenarios, setup]
  references: [scenarios-q8, scenarios-s9, cities-s17]
  cites: ['Rulebook, Full Cooperation']

- id: basics-blitz-cooperation
  title: Blitz Cooperation
  question: How is Blitz Cooperation set up and won?
  summary: It plays like Full Cooperation, but you have only four rounds to take every City.
  points:
    - >-
      2 players: 7 countryside, 2 City and 1 core non-city tile, with Cities at levels 5 and 8.
    - >-
      3 players: 8 countryside, 3 City and 2 core non-city tiles, with Cities at levels 5, 8 and
      11.
    - >-
      Start on 1 Fame and 2 steps up the Reputation track, and gain 1 bonus Fame at each line
      you pass on the Fame track.
    - The Source has an extra die and the Unit Offer an extra Unit.
  standing: official
  asks:
    - Is there a shorter co-op scenario?
    - blitz coop setup
    - How many tiles for Blitz Cooperation?
    - What level are the cities in Blitz Cooperation?
  subjects: [blitz-cooperation, scenarios, setup]
  references: [setup-s1]
  cites: ['Rulebook, Blitz Cooperation']

- id: basics-mines-liberation
  title: Mines Liberation
  question: How is Mines Liberation set up and won?
  summary: >-
    Two to four rivals have four rounds to free every Mine, and the most Fame wins. Besides Achievements,
    a freed Mine scores 4 on a countryside tile or 7 on a core tile, with 5 more for the best
    total.
  points:
    - >-
      Use 8, 9 or 11 countryside tiles and 1, 2 or 3 core non-city tiles (2, 3 or 4 players),
      favoring those with Mines, plus a friendly Red City.
    - >-
      A Mine is held by a hidden brown enemy and a face-up one, green on countryside tiles or
      red on core tiles.
    - >-
      Fight both as an action from the Mine's space, under Night rules but with your Units.
    - >-
      Freeing it earns 1 Reputation (2 on a core tile), starts its production, and pays you a
      crystal at the start of each round.
    - The map is a wedge, or four columns wide with 4 players.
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
    Over four rounds, 2 to 4 players mark Magical Glades and summon enemies at Night for double
    Fame. The most Fame after Achievements wins.
  points:
    - >-
      Use 8, 9 or 11 countryside tiles including all with Glades, 1, 2 or 3 core non-city tiles
      (2, 3 or 4 players), and a friendly Green City.
    - >-
      End your movement on a Glade to put your Shield there; all are cleared after the first Night.
    - >-
      Once each Night, as an action on an uninhabited space, summon and fight one enemy per Glade
      you marked.
    - >-
      The first Night's enemies are brown and pay one random crystal each, the second Night's
      are red and pay two, beaten or not.
    - The map is a wedge, or four columns wide with 4 players.
  standing: official
  asks:
    - What is the goal of Druid Nights?
    - druid nights setup
    - How does the incantation work?
    - How many monsters do I summon in Druid Nights?
  subjects: [druid-nights, scenarios, magical-glade]
  references: [scenarios-s15]
  cites: ['Rulebook, Druid Nights']

- id: basics-dungeon-lords
  title: Dungeon Lords
  question: How is Dungeon Lords set up and won?
  summary: >-
    Two to four rivals have five rounds to conquer every Dungeon and Tomb, and the most Fame wins.
    Each one scores 4 in place of 2, and Greatest Dungeon Crawler, worth 5 (2 when tied), replaces
    the Greatest Adventurer title.
  points:
    - >-
      Use 8, 9 or 11 countryside tiles including all with Dungeons, 1, 2 or 3 core non-city tiles
      including the one with a Monastery and Tomb, and a friendly Blue City.
    - >-
      Whoever reveals a Village puts a secret Dungeon beside it, and a Monastery gets a secret
      Tomb, on an accessible space with no site or swamp.
    - Conquered Dungeons and Tombs cannot be fought again.
    - >-
      You can tunnel between conquered ones for 2 Move plus 1 per space, counted through revealed
      spaces that are not lake or swamp.
    - The map is a wedge, or four columns wide with 4 players.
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
    Two players (six rounds) or two teams of two (four rounds) fight over sites. At the end a
    Keep you own is worth 3 points and a Mage Tower 2; Fame does not count, and a tie has no winner.
  points:
    - >-
      The fixed map uses the 5 countryside and 3 core non-city tiles with Keeps or Mage Towers,
      plus the White City, which is closed.
    - >-
      Assaults cost no Reputation, and Elite Units are dealt only in the game's second half.
    - >-
      Mage Towers are owned like Keeps and give no Spell when taken. Starting a turn at or beside
      yours gives one mana per tower you own, gold by Day or black at Night.
    - >-
      An absent rival's site has one defender in the first Day and Night, two in the second pair
      and three in the third, for half Fame.
    - >-
      Level IV Units are left out. Keeps also recruit Village Units, and Mage Towers also recruit
      Monastery Units.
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
    The Hero standing on the Portal when the second Night ends is the winner; Fame is irrelevant,
    and an empty Portal means nobody wins.
  points:
    - >-
      Use a wedge map with 7, 8 or 10 countryside tiles (2, 3 or 4 players), and 1, 2 or 3 each
      of City and core non-city tiles. Cities are level 3.
    - The Portal shuts after the first Day, eliminating anyone still on it.
    - From then on it is ordinary plains that holds one Hero and can be fought over.
  standing: official
  asks:
    - What is the goal of One to Return?
    - one to return setup
    - When does the portal close?
    - Which scenario is last man standing?
  subjects: [one-to-return, scenarios, portal]
  cites: ['Rulebook, One to Return']

- id: basics-map-shapes
  title: Map shapes
  question: What are the wedge and open map shapes?
  summary: >-
    A wedge starts from side A of the starting tile with two tiles showing, widens between two
    coasts, and allows no core tile along either coast. An open map starts from side B with three
    tiles showing and is at most five columns wide, or three or four if the scenario says so.
  standing: official
  asks:
    - What is a wedge map?
    - starting tile side A or B
    - How wide can a fully open map get?
    - What does open limited to 4 columns mean?
  subjects: [setup, map-revealing, scenarios]
  references: [map-revealing-s3, movement-s7]
  cites: ['Rulebook, Map Shape', 'Rulebook, Main Game Area']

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
      Forbid combat between players; stopping on another Hero then means a Forced Withdrawal.
    - >-
      Take out the interactive Spells: Mana Meltdown, Mana Claim, Mind Read and Energy Flow.
    - Take out the Skills that affect other players.
    - >-
      Friendly Mana: by Day, you may not use a gold die for a color that the Source already shows,
      nor reroll or reset a gold die while the Source holds any other color.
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
  standing: official
  asks:
    - Do orcs respawn?
    - rampage variant rules
    - Do we refill the orc spaces when a new round starts?
    - How does Rampage! work?
  subjects: [variants, rampaging-enemy]
  references: [variants-s3]
  cites: ['Rulebook, Rampage!', 'Rulebook, Combat Outcomes']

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
