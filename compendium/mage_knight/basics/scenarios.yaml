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
      In First Reconnaissance each tile you reveal earns 1 Fame, and the City can be neither entered
      nor conquered.
    - >-
      First Reconnaissance has no combat between players, unless the players agree to allow it.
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
  standing: official
  tables: [{columns: ['', Solo, 2 players, 3 players, 4 players], rows: [[Rounds, 4, 3, 3, 3],
        [Map, Wedge, Wedge, Wedge, Wedge], [Countryside tiles, 8, 8, 9, 11], [Core City tiles,
          1, 1, 1, 1], [Other Core tiles, 2, 2, 2, 2], [Dummy player, Yes, No, No, No]]}]
  asks:
    - >-
      How do I set up First Reconnaissance? | How is First Reconnaissance set up and won? | first
      recon setup | First Reconnaissance gives three Rounds (four solo) to reveal the City, on
      a wedge of 8, 9 or 11 Countryside tiles (8 solo) and 3 Core tiles.
    - >-
      Which scenario should I play first? | Which scenario should we play first? | best scenario
      for beginners | First Reconnaissance is the teaching scenario, in which the players set
      out to reveal the City.
    - >-
      How do I win First Reconnaissance? | What is the goal of the tutorial scenario? | The goal
      of First Reconnaissance is to reveal the City, and the most Fame after Achievements wins.
    - >-
      How many Rounds in First Reconnaissance? | how long is the first scenario | First Reconnaissance
      lasts three Rounds, or four solo.
    - >-
      How many tiles in First Reconnaissance? | first recon tile count | First Reconnaissance
      uses 8 Countryside tiles solo or with two players, 9 with three or 11 with four, plus 1
      City tile and 2 other Core tiles.
    - >-
      How do I play First Reconnaissance solo? | first recon solo setup | Solo First Reconnaissance
      has four Rounds, 8 Countryside tiles, 1 City tile, 2 other Core tiles and a Dummy player,
      which a beginner may skip.
    - >-
      Does exploring give Fame in First Reconnaissance? | Do I get fame for exploring in the intro
      game? | Yes. In First Reconnaissance each tile you reveal earns 1 Fame.
    - >-
      Can I attack the City in First Reconnaissance? | can i enter the city in the first scenario
      | No. The City in First Reconnaissance can be neither entered nor conquered.
    - >-
      Is there PvP in First Reconnaissance? | can we attack each other in the first scenario |
      No. First Reconnaissance has no combat between players, unless the players agree to allow
      it.
    - >-
      Are Elite Units used in First Reconnaissance? | do we use gold units in the first scenario
      | No. First Reconnaissance leaves out the Elite Units.
    - >-
      When does First Reconnaissance end? | what happens when the city is found in first recon
      | Once the City is revealed in First Reconnaissance, everyone, the finder included, has
      one last turn, unless the Round ends first.
  subjects: [first-reconnaissance, scenarios, setup]
  references: [scenarios-s10, setup-s3]
  cites: ['Rulebook, First Reconnaissance', 'Compendium, Scenarios S10']

- id: basics-full-conquest
  title: Full Conquest
  question: How is Full Conquest set up and won?
  summary: >-
    Full Conquest is the standard competitive game: 2 to 4 players have six Rounds to conquer
    every City, each at level 4. The most Fame after Achievements and City scoring wins, even
    if a City still stands.
  points:
    - >-
      Once the last City falls in Full Conquest, everyone, its conqueror included, has one last
      turn, unless the Round ends first, which stops the game at once.
    - >-
      In Full Conquest a conquered City scores 7 Fame for its leader and 4 for each other player
      with a Shield on it.
    - >-
      The best City score in Full Conquest earns 5 more Fame as Greatest City Conqueror, or 2
      each when tied.
    - >-
      Four may play Full Conquest in teams, keeping four Cities, or using just two at level 10
      or more, or two Megapolises.
  standing: official
  tables: [{columns: ['', 2 players, 3 players, 4 players], rows: [[Rounds, 6, 6, 6], [Map, Wedge,
          Wedge, Fully open], [Countryside tiles, 8, 9, 11], [Core City tiles, 2, 3, 4], [Other
            Core tiles, 1, 2, 3], [City level, 4, 4, 4]]}]
  asks:
    - >-
      How do I set up Full Conquest? | How is Full Conquest set up and won? | full conquest setup
      | Full Conquest gives 2 to 4 players six Rounds to conquer one level 4 City per player,
      with 8, 9 or 11 Countryside tiles; most Fame wins.
    - >-
      How many tiles in Full Conquest? | How many tiles for Full Conquest? | For 2/3/4 players,
      Full Conquest uses 8/9/11 Countryside tiles, 2/3/4 City tiles and 1/2/3 other Core tiles.
    - >-
      What City level in Full Conquest? | What level are the cities in Full Conquest? | Every
      City in Full Conquest is level 4.
    - >-
      How many Rounds in Full Conquest? | How long is the standard competitive game? | Full Conquest
      lasts six Rounds.
    - >-
      Who wins Full Conquest? | full conquest victory condition | The most Fame after Achievements
      and City scoring wins Full Conquest, even if a City still stands.
    - >-
      How are Cities scored in Full Conquest? | full conquest city points | In Full Conquest a
      conquered City scores 7 for its leader and 4 for others with a Shield there; the best total
      earns 5 more.
    - >-
      What happens when the last City falls in Full Conquest? | full conquest last turn | Once
      the last City falls in Full Conquest, everyone, its conqueror included, has one last turn,
      unless the Round ends first.
    - >-
      Can we play Full Conquest in teams? | can we play full conquest 2v2 | Yes. Four may play
      Full Conquest in teams, with four Cities, two Cities at level 10 or more, or two Megapolises.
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
      In Blitz Conquest you start with 1 Fame, and gain 1 extra Fame each time you cross a line
      of the Fame track.
    - >-
      In Blitz Conquest you start at +2 Reputation, which gives +1 Influence in interaction.
    - In Blitz Conquest the Source has one extra die and the Unit offer one extra Unit.
    - >-
      Once the last City falls in Blitz Conquest, everyone, its conqueror included, has one last
      turn, unless the Round ends first, which stops the game at once.
  standing: official
  tables: [{columns: ['', 2 players, 3 players, 4 players], rows: [[Rounds, 4, 4, 4], [Map, Wedge,
          Wedge, 'Open, 4 columns'], [Countryside tiles, 6, 7, 9], [Core City tiles, 2, 3, 4],
        [Other Core tiles, 1, 2, 3], [City level, 3, 3, 3]]}]
  asks:
    - >-
      How do I set up Blitz Conquest? | How is Blitz Conquest set up and won? | blitz conquest
      setup | Blitz Conquest gives 2 to 4 players four Rounds to conquer one level 3 City per
      player, with 6, 7 or 9 Countryside tiles; most Fame wins.
    - >-
      What are the Blitz rules? | What is different in Blitz? | Blitz Conquest starts you with
      1 Fame and +2 Reputation, gives 1 extra Fame per Fame line crossed, and adds a Source die
      and a Unit.
    - >-
      How many tiles in Blitz Conquest? | How many tiles for Blitz Conquest? | For 2/3/4 players,
      Blitz Conquest uses 6/7/9 Countryside tiles, 2/3/4 City tiles and 1/2/3 other Core tiles.
    - >-
      Is there a short competitive scenario? | Is there a shorter competitive game? | Yes. Blitz
      Conquest is a competitive scenario of four Rounds.
    - >-
      How many Rounds in Blitz Conquest? | how long is blitz | Blitz Conquest lasts four Rounds.
    - >-
      What City level in Blitz Conquest? | blitz conquest city levels | Every City in Blitz Conquest
      is level 3.
    - >-
      When does Blitz Conquest end? | blitz conquest last turn | Blitz Conquest ends after four
      Rounds, or once the last City falls and everyone has had one last turn within that Round.
  subjects: [blitz-conquest, scenarios, setup]
  references: [setup-s1, basics-city-scoring]
  cites: ['Rulebook, Blitz Conquest']

- id: basics-solo-conquest
  title: Solo Conquest
  question: How is Solo Conquest set up and won?
  summary: >-
    You win Solo Conquest by conquering both Cities within six Rounds; the first one revealed
    is level 5 and the second level 8.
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
      For a different challenge in Solo Conquest, you may change the City levels or use a Megapolis.
  standing: official
  tables: [{columns: ['', Solo], rows: [[Rounds, 6], [Map, Wedge], [Countryside tiles, 7], [Core
            City tiles, 2], [Other Core tiles, 2], [City levels, '5, 8'], [Dummy player, Yes]]}]
  asks:
    - >-
      How do I set up Solo Conquest? | How is Solo Conquest set up and won? | How do I play solo?
      | solo conquest setup | Solo Conquest gives six Rounds to conquer Cities of level 5 and
      8, with a Dummy player, 7 Countryside tiles and 2 non-City Core tiles.
    - >-
      How many tiles in Solo Conquest? | How many tiles do I use playing alone? | Solo Conquest
      uses 7 Countryside tiles, 2 City tiles and 2 other Core tiles, on a wedge map.
    - >-
      What City levels in Solo Conquest? | What level are the cities in a solo game? | In Solo
      Conquest the first City revealed is level 5 and the second level 8.
    - >-
      How do I win Solo Conquest? | How do I win the solitaire game? | You win Solo Conquest by
      conquering both Cities within six Rounds.
    - >-
      How many Rounds in Solo Conquest? | how many days and nights in a solo game | Solo Conquest
      lasts six Rounds.
    - >-
      What do I remove for Solo Conquest? | which spells and skills are left out solo | Solo Conquest
      leaves out the four competitive Spells and your Hero's competitive interactive Skill.
    - >-
      Who picks a Tactic first in Solo Conquest? | solo tactic order me or the dummy | In Solo
      Conquest you choose your Tactic first, and the Dummy player takes a random one of the rest.
    - >-
      Can I reuse a Tactic in Solo Conquest? | can i pick the same tactic again in solo conquest
      | No. After each Round of Solo Conquest, both Tactics used leave the game.
    - >-
      Do I get a last turn in Solo Conquest? | do i get one more turn after taking the second
      city solo | Depends. Once both Cities fall in Solo Conquest you have one last turn; the
      lean is that you lose it if the Round ends first.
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
      As variants of Full Cooperation, you may change the City levels, make the last City a Megapolis
      with 2 players, or count the lowest result in each Achievement.
  standing: official
  tables: [{columns: ['', 2 players, 3 players], rows: [[Rounds, 6, 6], [Map, Fully open, Fully
            open], [Countryside tiles, 8, 10], [Core City tiles, 3, 4], [Other Core tiles, 2,
          3], ['City levels, as revealed', '5, 5, 8', '5, 5, 5, 11'], [Dummy player, Yes, Yes]]}]
  asks:
    - >-
      How do I set up Full Cooperation? | How is Full Cooperation set up and won? | How do we
      play co-op? | full cooperation setup | In Full Cooperation, 2 or 3 players and a Dummy use
      a fully open map, and win by conquering 3 or 4 Cities within six Rounds.
    - >-
      How many tiles in Full Cooperation? | How many tiles for a two-player cooperative game?
      | For 2/3 players, Full Cooperation uses 8/10 Countryside tiles, 3/4 City tiles and 2/3
      other Core tiles.
    - >-
      What City levels in Full Cooperation? | What level are the cities in Full Cooperation? |
      As revealed, the Cities in Full Cooperation are level 5, 5 and 8 with two players, or 5,
      5, 5 and 11 with three.
    - >-
      How many Rounds in Full Cooperation? | how long is the co-op game | Full Cooperation lasts
      six Rounds.
    - >-
      Is there a Dummy player in Full Cooperation? | do we need a dummy in full coop | Yes. Full
      Cooperation uses a Dummy player.
    - >-
      Who picks Tactics first in Full Cooperation? | when does the dummy take a tactic in co-op
      | In Full Cooperation the Dummy player takes a random Tactic before the players choose theirs.
    - >-
      Which Tactic is removed in Full Cooperation? | full coop tactic removal | After each Round
      of Full Cooperation, agree on one Tactic that a player used, never the Dummy's, and remove
      it from the game.
    - >-
      What do we leave out in Full Cooperation? | which spells and skills are removed in co-op
      | Full Cooperation leaves out the four competitive Spells and the competitive interactive
      Skills.
    - >-
      What happens when the last City falls in Full Cooperation? | full coop last turn | Once
      every City has fallen in Full Cooperation, each player has one last turn and the Dummy player
      has none.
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
      In Blitz Cooperation you start with 1 Fame, and gain 1 extra Fame each time you cross a
      line of the Fame track.
    - >-
      In Blitz Cooperation you start at +2 Reputation, which gives +1 Influence in interaction.
    - In Blitz Cooperation the Source has one extra die and the Unit offer one extra Unit.
    - Blitz Cooperation uses the team rules, with all players on one team.
    - >-
      Blitz Cooperation leaves out the four competitive Spells and the competitive interactive
      Skills.
    - >-
      In Blitz Cooperation the Dummy player takes a random Tactic before the players choose theirs.
    - >-
      After each Round of Blitz Cooperation, agree on one Tactic that a player used, never the
      Dummy's, and remove it from the game.
    - >-
      Once every City has fallen in Blitz Cooperation, each player has one last turn and the Dummy
      player has none.
  standing: official
  tables: [{columns: ['', 2 players, 3 players], rows: [[Rounds, 4, 4], [Map, Fully open, Fully
            open], [Countryside tiles, 7, 8], [Core City tiles, 2, 3], [Other Core tiles, 1, 2],
        ['City levels, as revealed', '5, 8', '5, 8, 11'], [Dummy player, Yes, Yes]]}]
  asks:
    - >-
      How do I set up Blitz Cooperation? | How is Blitz Cooperation set up and won? | blitz coop
      setup | In Blitz Cooperation, 2 or 3 players and a Dummy use the Blitz bonuses, and win
      by conquering one City per player within four Rounds.
    - >-
      Is there a short cooperative scenario? | Is there a shorter co-op scenario? | Yes. Blitz
      Cooperation is a cooperative scenario of four Rounds.
    - >-
      How many tiles in Blitz Cooperation? | How many tiles for Blitz Cooperation? | For 2/3 players,
      Blitz Cooperation uses 7/8 Countryside tiles, 2/3 City tiles and 1/2 other Core tiles.
    - >-
      What City levels in Blitz Cooperation? | What level are the cities in Blitz Cooperation?
      | As revealed, the Cities in Blitz Cooperation are level 5 and 8 with two players, or 5,
      8 and 11 with three.
    - >-
      How many Rounds in Blitz Cooperation? | how long is blitz coop | Blitz Cooperation lasts
      four Rounds.
    - >-
      What bonuses does Blitz Cooperation give? | blitz coop starting fame and rep | Blitz Cooperation
      starts you with 1 Fame and +2 Reputation, gives 1 extra Fame per Fame line crossed, and
      adds a Source die and a Unit.
    - >-
      How do Tactics work in Blitz Cooperation? | blitz coop tactic removal | In Blitz Cooperation
      the Dummy takes a random Tactic first, and after each Round the players remove one Tactic
      that one of them used.
  subjects: [blitz-cooperation, scenarios, setup]
  references: [setup-s1, basics-team-scoring]
  cites: ['Rulebook, Blitz Cooperation']

- id: basics-mines-liberation
  title: Mines Liberation
  question: How is Mines Liberation set up and won?
  summary: >-
    In Mines Liberation, 2 to 4 rivals have four Rounds to liberate every Mine, and the most Fame
    wins. Besides Achievements, each Mine you liberated scores 4 Fame on a Countryside tile or
    7 on a Core tile, and the best Mine score earns 5 more as Greatest Liberator.
  points:
    - >-
      Mines Liberation uses every Countryside tile with a Mine, and never the non-City Core tile
      that lacks one.
    - >-
      The Red City in Mines Liberation is friendly: every player has one Shield on it, and it
      has no leader.
    - >-
      In Mines Liberation a revealed Mine gets a face-down brown enemy and a face-up one, green
      on a Countryside tile or red on a Core tile.
    - >-
      To liberate a Mine, fight its enemies as an action from its space, under Night rules but
      with your Units; survivors stay there.
    - >-
      Whoever defeats a Mine's last enemy marks the Mine and gains 1 Reputation, or 2 on a Core
      tile.
    - >-
      In Mines Liberation a Mine produces nothing until liberated, and then at once, so its liberator
      gains a crystal that turn.
    - >-
      As each Round of Mines Liberation starts, you gain a crystal from every Mine you liberated,
      at any distance.
    - >-
      Once all tiles are revealed and all Mines liberated, everyone has one last turn, unless
      the Round ends first, which stops the game at once.
  standing: official
  tables: [{columns: ['', 2 players, 3 players, 4 players], rows: [[Rounds, 4, 4, 4], [Map, Wedge,
          Wedge, 'Open, 4 columns'], [Countryside tiles, 8, 9, 11], [Core City tiles, 1 (Red),
          1 (Red), 1 (Red)], [Other Core tiles, 1, 2, 3]]}]
  asks:
    - >-
      How do I set up Mines Liberation? | How is Mines Liberation set up and won? | What is the
      goal of Mines Liberation? | mines liberation setup | In Mines Liberation, 2 to 4 rivals
      have four Rounds to liberate every Mine, on a map with the friendly Red City; most Fame
      wins.
    - >-
      How many tiles in Mines Liberation? | mines liberation tile count | For 2/3/4 players, Mines
      Liberation uses 8/9/11 Countryside tiles, including all with Mines, the Red City and 1/2/3
      other Core tiles.
    - >-
      How many Rounds in Mines Liberation? | how long is mines liberation | Mines Liberation lasts
      four Rounds.
    - >-
      How do I free a Mine in Mines Liberation? | How do I liberate a mine? | To liberate a Mine,
      fight its enemies as an action from its space, under Night rules but with your Units; survivors
      stay there.
    - >-
      What does a liberated Mine score? | How many points is a liberated mine worth? | A Mine
      you liberated scores 4 Fame on a Countryside tile or 7 on a Core tile, and the best Mine
      score earns 5 more.
    - >-
      Which enemies guard a Mine in Mines Liberation? | what tokens go on mines in mines liberation
      | In Mines Liberation a Mine gets a face-down brown enemy and a face-up one, green on a
      Countryside tile or red on a Core tile.
    - >-
      What do I get for liberating a Mine? | liberated mine reward | Liberating a Mine gives 1
      Reputation (2 on a Core tile), a crystal that turn, and a crystal as each later Round starts.
    - >-
      Can I use Units to liberate a Mine? | are units allowed in the mine fight in mines liberation
      | Yes. In Mines Liberation you fight a Mine's enemies under Night rules, but with your Units.
  subjects: [mines-liberation, scenarios, mines]
  references: [scenarios-s11, scenarios-s12, scenarios-s13, scenarios-o14]
  cites: ['Rulebook, Mines Liberation']

- id: basics-druid-nights
  title: Druid Nights
  question: How is Druid Nights set up and won?
  summary: >-
    In Druid Nights, 2 to 4 players have four Rounds to mark Magical Glades and summon enemies
    at Night for double Fame. The most Fame after Achievements wins.
  points:
    - Druid Nights uses every Countryside tile with a Magical Glade.
    - >-
      The Green City in Druid Nights is friendly: every player has one Shield on it, and it has
      no leader.
    - >-
      In Druid Nights, ending your movement on a Glade lets you put a Shield there; a Glade holds
      one Shield from each player at most.
    - >-
      Once in each Night, as your action on an uninhabited space, you may perform the incantation:
      summon and fight one enemy per Glade that holds your Shield.
    - >-
      The incantation summons brown enemies in the first Night and red enemies in the second.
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
  standing: official
  tables: [{columns: ['', 2 players, 3 players, 4 players], rows: [[Rounds, 4, 4, 4], [Map, Wedge,
          Wedge, 'Open, 4 columns'], [Countryside tiles, 8, 9, 11], [Core City tiles, 1 (Green),
          1 (Green), 1 (Green)], [Other Core tiles, 1, 2, 3]]}]
  asks:
    - >-
      How do I set up Druid Nights? | How is Druid Nights set up and won? | What is the goal of
      Druid Nights? | druid nights setup | In Druid Nights, 2 to 4 players have four Rounds to
      mark Magical Glades and summon enemies at Night for double Fame; most Fame wins.
    - >-
      How many tiles in Druid Nights? | druid nights tile count | For 2/3/4 players, Druid Nights
      uses 8/9/11 Countryside tiles, including all with Glades, the Green City and 1/2/3 other
      Core tiles.
    - >-
      How many Rounds in Druid Nights? | when does druid nights end | Druid Nights lasts four
      Rounds, or ends one turn each after every player has performed the second Night's incantation.
    - >-
      How does the Druid Nights incantation work? | How does the incantation work? | How many
      monsters do I summon in Druid Nights? | Once each Night in Druid Nights, as your action
      on an uninhabited space, summon and fight one enemy per Glade that holds your Shield.
    - >-
      Which enemies are summoned in Druid Nights? | what color monsters in druid nights | The
      Druid Nights incantation summons brown enemies in the first Night and red enemies in the
      second.
    - >-
      What does the Druid Nights incantation pay? | druid nights crystals reward | Defeated summons
      in Druid Nights give double Fame, and each enemy summoned pays one random crystal in the
      first Night or two in the second.
    - >-
      How do I mark a Glade in Druid Nights? | druid nights shield on glade | In Druid Nights,
      ending your movement on a Glade lets you put a Shield there, one per player at most.
    - >-
      Do Shields stay on the Glades after the first Night in Druid Nights? | do i keep my glades
      for the second night in druid nights | No. In Druid Nights all Shields leave the Glades
      when the first Night ends.
  subjects: [druid-nights, scenarios, magical-glade]
  references: [scenarios-s15, basics-druid-nights-variants]
  cites: ['Rulebook, Druid Nights']

- id: basics-druid-nights-variants
  title: Druid Nights variants
  question: What are the competitive and Epic variants of Druid Nights?
  summary: >-
    Competitive Druid Nights limits each Glade to one Shield with 2 players, or two with 3 or
    4; at a full Glade you replace another player's Shield of your choice. Epic Druid Nights,
    meant for fewer players, lasts six Rounds and uses all Countryside and non-City Core tiles.
  points:
    - In Epic Druid Nights, the Shields also leave the Glades after the second Night.
    - >-
      The third Night of Epic Druid Nights summons a brown and a red enemy per Glade you marked,
      and pays three crystals per pair.
  standing: official
  asks:
    - >-
      What variants does Druid Nights have? | What are the competitive and Epic variants of Druid
      Nights? | Competitive Druid Nights limits the Shields on each Glade, and Epic Druid Nights
      lasts six Rounds with all Countryside and non-City Core tiles.
    - >-
      How does Epic Druid Nights work? | epic druid nights | What do I summon in the third night?
      | Epic Druid Nights lasts six Rounds, and its third Night summons a brown and a red enemy
      per marked Glade, paying three crystals per pair.
    - >-
      Can I replace a rival's Shield in Druid Nights? | Can I replace another player's shield
      on a glade in Druid Nights? | Depends. Only in Competitive Druid Nights do you replace another
      player's Shield, at a Glade that is already full.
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
      Dungeon Lords uses every Countryside tile with a Dungeon, and the desert Core tile with
      a Monastery and a Tomb.
    - >-
      The Blue City in Dungeon Lords is friendly: every player has one Shield on it, and it has
      no leader.
    - >-
      Whoever reveals a Village in Dungeon Lords marks a secret Dungeon with a face-down brown
      enemy on an adjacent accessible space, on any tile, that has no site and is not swamp.
    - >-
      A revealed Monastery in Dungeon Lords gets a secret Tomb in the same way, marked with a
      red enemy.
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
  standing: official
  tables: [{columns: ['', 2 players, 3 players, 4 players], rows: [[Rounds, 5, 5, 5], [Map, Wedge,
          Wedge, 'Open, 4 columns'], [Countryside tiles, 8, 9, 11], [Core City tiles, 1 (Blue),
          1 (Blue), 1 (Blue)], [Other Core tiles, 1, 2, 3]]}]
  asks:
    - >-
      How do I set up Dungeon Lords? | How is Dungeon Lords set up and won? | What is the goal
      of Dungeon Lords? | dungeon lords setup | In Dungeon Lords, 2 to 4 rivals have five Rounds
      to conquer every Dungeon and Tomb, on a map with the friendly Blue City; most Fame wins.
    - >-
      How many tiles in Dungeon Lords? | dungeon lords tile count | For 2/3/4 players, Dungeon
      Lords uses 8/9/11 Countryside tiles, including all with Dungeons, the Blue City and 1/2/3
      other Core tiles.
    - >-
      How many Rounds in Dungeon Lords? | how long is dungeon lords | Dungeon Lords lasts five
      Rounds.
    - >-
      Where do secret Dungeons and Tombs go? | Where do secret dungeons go? | In Dungeon Lords,
      a revealed Village gets a secret Dungeon, and a Monastery a secret Tomb, on an adjacent
      accessible non-swamp space with no site.
    - >-
      How do tunnels work in Dungeon Lords? | How much does it cost to travel through the tunnels?
      | In Dungeon Lords, travel between conquered Dungeons and Tombs costs 2 Move plus 1 per
      space, by revealed spaces with no lake or swamp.
    - >-
      Can I fight in a conquered Dungeon in Dungeon Lords? | can i re-enter a tomb to fight again
      in dungeon lords | No. In Dungeon Lords, conquered Dungeons and Tombs cannot be entered
      to fight again.
    - >-
      How is Dungeon Lords scored? | greatest dungeon crawler | In Dungeon Lords each Dungeon
      or Tomb scores 4, and Greatest Dungeon Crawler, worth 5 (2 when tied), replaces Greatest
      Adventurer.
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
      In Conquer and Hold, Keeps also recruit Village Units, and Mage Towers also recruit Monastery
      Units.
    - >-
      In Conquer and Hold a Mage Tower is owned like a Keep and gives no Spell when conquered,
      though Spells can still be bought there.
    - >-
      Starting a turn in or next to your own Mage Tower gives one mana per tower you own, gold
      by Day or black at Night, on top of any Keep bonus.
    - >-
      An absent rival's site has one random defender in Rounds 1 and 2, two in Rounds 3 and 4
      and three in Rounds 5 and 6, gray for a Keep or violet for a Mage Tower, for half their
      total Fame, rounded up.
    - >-
      In teams you may enter and recruit at an ally's Keep or Mage Tower, but its Hand limit or
      mana bonus counts only the sites you own yourself.
    - Conquer and Hold also ends if one side concedes.
    - >-
      As variants of Conquer and Hold, reveal the whole map from the start, or play with three
      for four Rounds.
  standing: official
  note: >-
    The rulebook starts Elite Units in Round 4 for three players, evidently meaning two: only
    the two-player game lasts six Rounds.
  tables: [{columns: ['', 2 players, 4 players (teams)], rows: [[Rounds, 6, 4], [Map, Fixed, Fixed],
        [Countryside tiles, 5, 5], [Core City tiles, 1 (White), 1 (White)], [Other Core tiles,
          3, 3], [Elite Units from Round, 4, 3]]}]
  asks:
    - >-
      How do I set up Conquer and Hold? | How is Conquer and Hold set up and won? | What is the
      goal of Conquer and Hold? | conquer and hold setup | In Conquer and Hold, two players or
      two teams fight on a fixed map to own Keeps, worth 3 points, and Mage Towers, worth 2.
    - >-
      How is Conquer and Hold scored? | How are victory points counted in Conquer and Hold? |
      In Conquer and Hold each Keep you own at the end scores 3 and each Mage Tower 2; Fame does
      not count.
    - >-
      How many Rounds in Conquer and Hold? | how long is conquer and hold | Conquer and Hold lasts
      six Rounds with two players, or four Rounds with two teams of two.
    - >-
      How many tiles in Conquer and Hold? | conquer and hold tile count | Conquer and Hold uses
      5 Countryside tiles and 3 non-City Core tiles, those with Keeps or Mage Towers, plus the
      White City.
    - >-
      What do Mage Towers do in Conquer and Hold? | How do mage towers work in Conquer and Hold?
      | In Conquer and Hold, starting a turn in or beside your Mage Tower gives one mana per tower
      you own, gold by Day or black at Night.
    - >-
      Does a Mage Tower give a Spell in Conquer and Hold? | do i get a spell for taking a tower
      in conquer and hold | No. In Conquer and Hold a Mage Tower gives no Spell when conquered,
      though Spells can still be bought there.
    - >-
      Do assaults cost Reputation in Conquer and Hold? | do i lose rep attacking keeps in conquer
      and hold | No. In Conquer and Hold, assaults on Keeps and Mage Towers cost no Reputation.
    - >-
      How many defenders in Conquer and Hold? | who guards a rival's keep in conquer and hold
      | An absent rival's site in Conquer and Hold has one defender in Rounds 1-2, two in Rounds
      3-4 and three in Rounds 5-6.
    - >-
      Where do I recruit in Conquer and Hold? | village and monastery units in conquer and hold
      | In Conquer and Hold, Keeps also recruit Village Units, and Mage Towers also recruit Monastery
      Units.
    - >-
      When do Elite Units appear in Conquer and Hold? | conquer and hold gold units | Conquer
      and Hold deals Elite Units only in the second half of the game, and leaves out level IV
      Units.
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
    - >-
      In One to Return the Portal closes when the first Day ends, eliminating anyone on it.
    - >-
      The closed Portal is an empty plains space that holds one Hero and can be fought over, with
      Forced Withdrawal applying.
    - >-
      No combat between players can start once End of the Round is announced, so whoever holds
      the Portal at that announcement in the second Night wins.
    - One to Return may use any map shape that the players agree on.
  standing: official
  tables: [{columns: ['', 2 players, 3 players, 4 players], rows: [[Rounds, 4, 4, 4], [Map, Wedge,
          Wedge, Wedge], [Countryside tiles, 7, 8, 10], [Core City tiles, 1, 2, 3], [Other Core
            tiles, 1, 2, 3], [City level, 3, 3, 3]]}]
  asks:
    - >-
      How do I win One to Return? | How is One to Return set up and won? | What is the goal of
      One to Return? | Which scenario is last man standing? | In One to Return, the Hero standing
      on the Portal when the second Night ends wins, and Fame is irrelevant.
    - >-
      How do I set up One to Return? | one to return setup | how many tiles in one to return |
      For 2/3/4 players, One to Return uses 7/8/10 Countryside tiles, 1/2/3 level 3 Cities and
      1/2/3 other Core tiles.
    - >-
      How many Rounds in One to Return? | how long is one to return | One to Return lasts four
      Rounds.
    - >-
      What City level in One to Return? | one to return city levels | The Cities in One to Return
      are level 3.
    - >-
      When does the Portal close in One to Return? | When does the portal close? | In One to Return
      the Portal closes when the first Day ends, eliminating anyone on it.
    - >-
      Can we fight on the Portal in One to Return? | is pvp allowed on the closed portal in one
      to return | Yes. Once closed in One to Return, the Portal is a plains space that holds one
      Hero and can be fought over.
  subjects: [one-to-return, scenarios, portal]
  references: [basics-one-to-return-variants]
  cites: ['Rulebook, One to Return']

- id: basics-one-to-return-variants
  title: One to Return variants
  question: What are the Epic and team variants of One to Return?
  summary: >-
    Epic One to Return lasts six Rounds, with one more tile of each type and Cities at level 4.
    In the team variant for four, each team secretly sets aside the Shield of one member, picked
    at random or by choice, and wins only if that Hero stands on the Portal when the second Night
    ends.
  points:
    - >-
      In team One to Return, nobody wins if the Portal is empty or holds a Hero who was not chosen.
  standing: official
  asks:
    - >-
      What variants does One to Return have? | What are the Epic and team variants of One to Return?
      | One to Return has an Epic variant of six Rounds, and a team variant for four in which
      each team has a secretly chosen Hero.
    - >-
      How does Epic One to Return work? | epic one to return | Epic One to Return lasts six Rounds,
      with one more tile of each type and Cities at level 4.
    - >-
      How does team One to Return work? | one to return in teams | Who is the chosen one? | In
      team One to Return, each team secretly picks one member, and wins only if that Hero holds
      the Portal when the second Night ends.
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
    - 'First Reconnaissance is the exception: its wedge allows Core tiles on the coast.'
    - A map limited to 4 columns opens farther to the right than to the left.
  standing: official
  asks:
    - >-
      What map shapes are there? | What are the wedge and open map shapes? | starting tile side
      A or B | A wedge starts from side A of the starting tile with two tiles showing; an open
      map starts from side B with three.
    - >-
      What is a wedge map? | A wedge starts from side A of the starting tile with two tiles showing,
      and widens between two coasts, along which no core tile may lie.
    - >-
      How wide is an open map? | How wide can a fully open map get? | An open map is at most five
      columns wide, or three or four if the scenario says so.
    - >-
      What is a map limited to 4 columns? | What does open limited to 4 columns mean? | An open
      map limited to 4 columns is at most four columns wide, and opens farther to the right than
      to the left.
    - >-
      Can core tiles go on the coast of a wedge? | can i place a brown tile on the coastline of
      the wedge | No. A wedge allows no core tile along either coast, except in First Reconnaissance.
    - >-
      How many tiles start face up? | how many tiles are revealed at setup | A wedge starts with
      two tiles showing beside the starting tile, and an open map with three.
  subjects: [setup, map-revealing, scenarios]
  references: [map-revealing-s3, movement-s7]
  cites: ['Rulebook, Map Shape', 'Rulebook, Main Game Area', 'Rulebook, First Reconnaissance']

- id: basics-city-levels
  title: City levels
  question: What does a City's level do?
  summary: >-
    A City's level, set by the scenario, decides its garrison. When a City is revealed, turn its
    base to its level and draw one face-down enemy for each colored circle showing. Players may
    agree on higher City levels for a harder game; a City's level makes no difference to what
    it scores.
  standing: official
  asks:
    - >-
      What does City level mean? | What does a City's level do? | A City's level, set by the scenario,
      decides its garrison.
    - >-
      How do I set up a City's garrison? | How do I know which enemies defend a city? | city dial
      circles | We just revealed a city tile, what do we do? | When a City is revealed, turn its
      base to the scenario's level and draw one face-down enemy for each colored circle showing.
    - >-
      How do we make Cities harder? | How can we make the cities harder? | Players may agree on
      higher City levels for a harder game.
    - >-
      Do higher-level Cities score more? | does city level affect scoring | No. A City's level
      makes no difference to what the City scores.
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
    - Moving between the two spaces of a conquered Megapolis costs 2 Move.
    - >-
      With two Megapolises, the first City tile revealed gets a random second City, and the other
      two Cities go on the second tile.
  standing: official
  asks:
    - >-
      How does a Megapolis work? | What is a Megapolis? | double city rules | A Megapolis is two
      joined Cities that split the agreed level, and whose garrisons fight as one with both Cities'
      bonuses.
    - >-
      How do I set up a Megapolis? | How do I set up a megapolis? | For a Megapolis, put a random
      unused City one space right of the last City revealed; each takes half the level, the left
      rounding up.
    - >-
      Does a Megapolis score as two Cities? | Does a megapolis count as two cities for scoring?
      | No. A Megapolis scores as a single City.
    - >-
      Do both City bonuses apply in a Megapolis? | do megapolis defenders get both cities' bonuses
      | Yes. The garrisons of a Megapolis fight as one, with both Cities' bonuses.
    - >-
      Where can I assault a Megapolis from? | which spaces are adjacent to a megapolis | You can
      see the garrison of a Megapolis or assault it from any space adjacent to either of its two
      spaces.
    - >-
      What does moving within a Megapolis cost? | move between megapolis halves | Moving between
      the two spaces of a conquered Megapolis costs 2 Move.
    - >-
      What can I buy in a Megapolis? | megapolis interaction | A conquered Megapolis offers the
      purchases of both its Cities.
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
    - >-
      Can we play without PvP? | Can players agree to play without attacking or hindering each
      other? | Can we turn off PvP? | Yes. If everyone agrees before the game, you may forbid
      combat between players and take out the interactive Spells and Skills.
    - >-
      What is Friendly Mana? | friendly mana variant | With Friendly Mana, by Day you cannot use
      a gold die for a color that an unused Source die shows, nor reroll gold while other colors
      remain.
    - >-
      Which Spells are the interactive ones? | Which spells do we remove for a peaceful game?
      | which are the competitive spells | The interactive Spells are Mana Meltdown, Mana Claim,
      Mind Read and Energy Flow.
    - >-
      What are the Friendly Game options? | How do we make the game less mean? | A Friendly Game
      may forbid PvP, drop the interactive Spells, drop the Skills that affect other players,
      or use Friendly Mana.
  subjects: [variants, player-versus-player-combat]
  cites: ['Rulebook, Friendly Game']

- id: basics-rampage-variant
  title: The Rampage variant
  question: Do defeated rampaging enemies ever come back?
  verdict: depends
  summary: >-
    Defeated rampaging enemies normally never come back. In the Rampage! variant, Heroes start
    2 steps down the Reputation track, and after each Round a die roll may bring a new enemy to
    each cleared rampaging space with no Hero on it.
  points:
    - >-
      After a Day, red, green or gold brings a new enemy; after a Night, white, blue or black
      does.
    - Gold after a Day, or black after a Night, adds a brown enemy alongside it.
    - >-
      In Rampage!, a rampaging enemy and its added brown enemy are fought together, and each token
      defeated gives 1 Reputation, though the Compendium finds it unclear whether that replaces
      or adds to the usual award.
    - The starting -2 Reputation of Rampage! means -1 Influence in interaction.
  standing: official
  asks:
    - >-
      Do rampaging enemies respawn? | Do defeated rampaging enemies ever come back? | Do orcs
      respawn? | Do we refill the orc spaces when a new round starts? | No. Defeated rampaging
      enemies are gone for good, unless you play a Rampage! variant.
    - >-
      How does the Rampage! variant work? | rampage variant rules | How does Rampage! work? |
      In Rampage!, Heroes start at -2 Reputation, and after each Round a die roll may refill each
      cleared rampaging space with no Hero on it.
    - >-
      Which rolls bring enemies back in Rampage!? | rampage variant die colors | In Rampage!,
      red, green or gold brings an enemy after a Day, and white, blue or black after a Night;
      gold or black adds a brown one.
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
    - >-
      Which variants change Day and Night? | What do the Night Arrival and Darkness is Coming
      variants change? | Night Arrival makes the first Round a Night, and Darkness is Coming plays
      Days until a die roll makes all remaining Rounds Nights.
    - >-
      Is there a variant that starts at Night? | Can we start the game at night as a variant?
      | night arrival variant | Yes. The Night Arrival variant makes the first Round a Night,
      preferably with no gold or black in the opening Source.
    - >-
      How does Darkness is Coming work? | In Darkness is Coming, roll two mana dice after each
      Day: any black makes all remaining Rounds Nights, and otherwise another Day follows.
    - >-
      Is there a variant without alternating Days and Nights? | Is there a variant where day and
      night don't alternate? | Yes. In Darkness is Coming, Days follow one another until a black
      roll makes all remaining Rounds Nights.
  subjects: [variants, day-and-night]
  cites: ['Rulebook, Daytime Variability']

- id: basics-scenario-player-counts
  title: Values by number of players
  question: Why does a scenario's setup list several values in one line?
  summary: >-
    A scenario's setup lists one value for each number of players in turn. Under a setup heading
    for 2, 3 or 4 players, the first tile count is for two players, the second for three and the
    third for four. A scenario's map shape is also given by number of players.
  standing: official
  asks:
    - >-
      How do I read a scenario's tile counts? | Why does a scenario's setup list several values
      in one line? | Which of the listed tile counts do we use? | tile counts by player number
      | We are three, how do I read the scenario's setup list? | A scenario lists values for each
      player count in turn: for 2, 3 or 4 players, the first is for two and the last for four.
  subjects: [scenarios, setup]
  cites: ['Rulebook, Map Shape', 'Rulebook, Full Conquest']

- id: basics-choosing-variants
  title: Agreeing on variants
  question: When must variants be chosen?
  summary: >-
    A variant is used only if every player agrees. Settle the scenario and the variants before
    the game starts, even before Heroes are chosen.
  points:
    - >-
      The rulebook advises using few variants at once, and none in your first games or with new
      players.
  standing: official
  asks:
    - >-
      When do we choose variants? | When must variants be chosen? | when to pick variant rules
      | Settle the scenario and the variants before the game starts, even before Heroes are chosen.
    - >-
      Must all players agree to a variant? | Does everyone have to agree on a variant? | Yes.
      A variant is used only if every player agrees.
    - >-
      Should beginners use variants? | Should we use variants in our first game? | No. The rulebook
      advises using no variants in your first games or with new players.
  subjects: [variants]
  cites: ['Rulebook, Variant Rules']

- id: basics-hero-auction
  title: Auctioning the Heroes
  question: How does the Auctioning the Heroes variant work?
  summary: >-
    In Auctioning the Heroes, players pick Heroes in random order, but anyone still without a
    Hero may contest a pick by bidding 1 or more Fame. The highest bidder takes the Hero and loses
    that Fame, and the other bidders pay nothing.
  points:
    - >-
      In a Hero auction, a player earlier in the picking order need only match a bid, while a
      later one must raise it.
    - A picker who is outbid in a Hero auction picks again.
    - >-
      Fame paid in a Hero auction is negative Fame, marked on the track's last row (118 means
      -2); the Hero is still level 1 and gains nothing for passing the end of that row.
    - >-
      After a Hero auction, the first Round's Tactics are chosen in reverse picking order, whatever
      the Fame.
  standing: official
  asks:
    - >-
      How does Auctioning the Heroes work? | How does the Auctioning the Heroes variant work?
      | hero auction | Two of us want the same hero, what do we do? | In Auctioning the Heroes,
      anyone without a Hero may contest a pick by bidding Fame; the highest bidder takes the Hero
      and loses that Fame.
    - >-
      Is there a variant for bidding on Heroes? | Can we bid fame for a character as a variant?
      | Yes. The Auctioning the Heroes variant lets players bid Fame for a Hero.
    - >-
      How do I mark negative Fame after a Hero auction? | paying fame for a hero auction | Fame
      paid in a Hero auction is marked on the track's last row, where 118 means -2, and the Hero
      is still level 1.
    - >-
      Who picks Tactics first after a Hero auction? | hero auction tactic order | After a Hero
      auction, the first Round's Tactics are chosen in reverse picking order, whatever the Fame.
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
    - >-
      Can we change a scenario's map? | Can we change a scenario's map shape or number of tiles?
      | bigger map variant | Can we use an open map instead of the wedge? | Yes. If all players
      agree, you may pick another map shape, or more or fewer tiles and Cities.
    - >-
      Can we set up with extra tiles? | Can we agree to add more tiles to the map at setup? |
      Yes. A scenario's tile counts are recommendations, and you may set up with more tiles if
      all players agree.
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
    - >-
      How does Random Tiles Orientation work? | How does the Random Tiles Orientation variant
      work? | random tile orientation | How do we turn map tiles randomly? | In Random Tiles Orientation,
      lay each tile face down, choose an axis without seeing its face, and flip it over; corner
      symbols must still connect.
    - >-
      Is there a variant with rotated tiles? | Is there a variant where tiles are rotated? | Yes.
      In the Random Tiles Orientation variant, every tile is rotated at random.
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
    - >-
      How does Random Cities work? | How does the Random Cities variant work? | random cities
      | How do we randomize the cities? | In Random Cities, each revealed City tile gets a randomly
      drawn City on its central space, whatever color is printed there.
    - >-
      Can a City differ from its tile's color? | Can a city be a different color from its tile?
      | Depends. With the Random Cities variant, a random City goes on each City tile, whatever
      color is printed there.
  subjects: [variants, cities]
  cites: ['Rulebook, Map Variability']

- id: basics-more-rampage
  title: More Rampage!
  question: How does the More Rampage! variant work?
  summary: >-
    In More Rampage!, Heroes start at -4 Reputation (-2 Influence in interaction), and every defeated
    rampaging enemy is replaced after each Round. Roll a mana die for each one: red, green or
    gold after a Day, or white, blue or black after a Night, adds a brown enemy too.
  points:
    - >-
      A rampaging enemy and its added brown enemy are fought together, and each token defeated
      gives 1 Reputation.
    - A space counts as holding a rampaging enemy while either token remains.
    - >-
      By the Compendium's consensus, no rampaging enemy returns to a space where a Hero stands.
  standing: official
  asks:
    - >-
      How does More Rampage! work? | How does the More Rampage! variant work? | more rampage |
      In More Rampage!, every defeated rampaging enemy is replaced after each Round, and a die
      roll may add a brown enemy to it.
    - >-
      Is there a harder Rampage! variant? | Is there a harder version of Rampage? | Yes. In More
      Rampage!, Heroes start at -4 Reputation and every defeated rampaging enemy is replaced after
      each Round.
    - >-
      What is the starting Reputation in More Rampage!? | What reputation do we start with in
      More Rampage? | In More Rampage!, Heroes start at -4 Reputation, which means -2 Influence
      in interaction.
    - >-
      When does More Rampage! add a brown enemy? | more rampage die colors | More Rampage! adds
      a brown enemy on red, green or gold after a Day, or on white, blue or black after a Night.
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
      In Interactive Combat the die is shown at the start of the phase that it affects, and at
      the start of the Attack phase at the latest.
  standing: official
  tables: [{columns: [Die, Enemy gains, Extra Fame], rows: [[White, 1 Armor in the Ranged and
            Siege Attack phase, 1], [Red, 1 Attack, 1], [Blue, 1 Armor in the Attack phase, 1],
        ['Black, green or gold', Nothing, 0]]}]
  asks:
    - >-
      How does Interactive Combat work? | How does the Interactive Combat variant work? | interactive
      combat | In Interactive Combat, when you fight a single enemy, the player before you secretly
      sets a die that may strengthen it for 1 more Fame.
    - >-
      What do the colors mean in Interactive Combat? | What do the die colors do in Interactive
      Combat? | In Interactive Combat, white adds 1 Armor in the ranged phase, red 1 Attack, and
      blue 1 Armor in the Attack phase; other colors add nothing.
    - >-
      Can an opponent strengthen my enemy? | Can another player boost the enemy I fight? | Depends.
      In the Interactive Combat variant, the player before you may strengthen a single enemy that
      you fight.
    - >-
      When is the die shown in Interactive Combat? | interactive combat reveal die | In Interactive
      Combat the die is shown as the phase that it affects starts, and at the start of the Attack
      phase at the latest.
  subjects: [variants]
  references: [variants-s4]
  cites: ['Rulebook, Interactive Combat']

- id: basics-action-upgrades
  title: Action Upgrades
  question: How does the Action Upgrades variant work?
  summary: >-
    In Action Upgrades, one more Advanced Action than there are players is revealed after each
    Night but the last. From the weakest Hero up, each player may add one to their deck by throwing
    away an Action card that shares its color or a type icon.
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
    - >-
      How does Action Upgrades work? | How does the Action Upgrades variant work? | action upgrades
      | more deckbuilding variant | In Action Upgrades, after each Night but the last, each player
      may throw away an Action for a revealed Advanced Action sharing its color or type icon.
    - >-
      Is there a variant for upgrading cards? | Is there a catch-up variant that swaps cards?
      | Yes. In Action Upgrades, players may swap an Action card for an Advanced Action after
      each Night but the last, weakest Hero first.
    - >-
      Who picks first in Action Upgrades? | action upgrades order | The weakest Hero picks first
      in Action Upgrades; a tie goes to lower Fame, then to whoever played later in the last Round.
    - >-
      How is strength counted in Action Upgrades? | action upgrades weakest hero | Action Upgrades
      counts 2 per Artifact or Spell, 1 per Advanced Action or two crystals, Unit levels (half
      if Wounded), and 3 per level above the lowest player.
  subjects: [variants, advanced-action-cards]
  references: [basics-drafting-variant]
  cites: ['Rulebook, More Deckbuilding']

- id: basics-drafting-variant
  title: Drafting at the Start
  question: How does the Drafting at the Start variant work?
  summary: >-
    In Drafting at the Start, each player is dealt four Advanced Actions, keeps one and passes
    the rest clockwise until everyone has three, held secretly outside the deck. After each Day
    Round, you shuffle one of your three, of your choice, into your deck.
  points:
    - >-
      The draft comes after Heroes are chosen and before the map, Source and offers are set up.
    - Cards that nobody drafts are shuffled back into the Advanced Action deck.
    - In a scenario shorter than six Rounds, some drafted cards simply go unused.
  standing: official
  asks:
    - >-
      How does Drafting at the Start work? | How does the Drafting at the Start variant work?
      | draft variant | How do we draft advanced actions? | In Drafting at the Start, each player
      is dealt four Advanced Actions, keeps one and passes the rest clockwise until everyone has
      three.
    - >-
      When do drafted cards enter my deck? | When do I get my drafted cards? | In Drafting at
      the Start, you shuffle one drafted card of your choice into your deck after each Day Round.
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
    - >-
      Can I play any scenario solo? | Can the other scenarios be played solo? | Can I play a competitive
      scenario alone? | Yes. Any scenario may be played solo by borrowing Solo Conquest's setup
      changes and special rules, including the Dummy player.
    - >-
      Which scenarios can be played solo? | other solo missions | Which scenarios work with one
      player? | Any scenario may be played solo with a Dummy player, leaving out the four competitive
      Spells and your competitive interactive Skill.
  subjects: [solo-play, scenarios]
  references: [basics-solo-conquest, scenarios-s12]
  cites: ['Rulebook, Solo Conquest']
