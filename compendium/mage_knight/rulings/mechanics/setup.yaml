section: Setup
kind: mechanic
filed_under: [setup]

rulings:
- id: setup-s1
  title: Dummy and setup counts
  question: >-
    Does the dummy player count when setting the number of Source dice and offered Units?
  verdict: no
  summary: >-
    The dummy player is left out of the count, so a solo game normally has three Source dice and
    three Units on offer. A Blitz scenario or a game against Volkare adds one die and one Unit.
  standing: consensus
  asks:
    - >-
      How many dice in a solo game? | how many units in the offer solo | How many mana dice and
      Units are used in a solo game? | solo setup dice count | I am setting up to play alone,
      is it three dice or four? | A solo game normally has three Source dice and three Units on
      offer; Blitz or Volkare adds one of each.
    - >-
      Does the dummy count as a player for setup dice? | Does the dummy player count when setting
      the number of Source dice and offered Units? | No. The dummy player is left out when counting
      Source dice and Units on offer.
    - >-
      Does Blitz add a die and a Unit? | Do we add an extra die and unit for Blitz or Volkare?
      | Yes. A Blitz scenario or a game against Volkare adds one Source die and one Unit to the
      offer.
  subjects: [dummy-player, source, unit-offer, solo-play, volkare]
  same_rule: [dummy-player-s1]
  references: [volkare-q20]
  threads: [thread 1482244]

- id: setup-q2
  title: Starting tiles count
  question: Do the tiles revealed at setup count toward the scenario's tile total?
  verdict: yes
  summary: >-
    Tiles placed during setup lie face up and come out of the scenario's total. The Portal tile
    is not one of the countryside tiles.
  points:
    - >-
      Solo Conquest has 7 countryside tiles on a wedge map: 2 start face up next to side A of
      the Portal tile, and 5 remain to be explored.
    - >-
      A fully open map with 11 countryside tiles starts with 3 face up next to side B of the Portal
      tile, and 8 remain to be explored.
  standing: consensus
  asks:
    - >-
      Do starting tiles count toward the scenario's total? | Do the tiles revealed at setup count
      toward the scenario's tile total? | Are the initially revealed countryside tiles part of
      the scenario's number? | starting tiles included in count | Yes. The countryside tiles placed
      face up during setup come out of the scenario's total.
    - >-
      Are the starting tiles extra to the scenario's number? | The scenario says 8 green tiles,
      is that on top of the two face up? | Are the first map pieces extra? | No. The countryside
      tiles placed face up during setup come out of the scenario's total.
    - >-
      Is the Portal tile a countryside tile? | Does the Portal tile count as a countryside tile?
      | No. The Portal tile is not one of the scenario's countryside tiles.
  subjects: [map-revealing, scenarios]
  threads: [article 22374870]

- id: setup-s3
  title: Order of map tiles
  question: Are map tiles stacked in numerical order in every scenario?
  verdict: no
  summary: >-
    Only First Reconnaissance uses the tiles in number order. Otherwise shuffle the countryside
    tiles and the core tiles separately, and stack the countryside ones on top.
  standing: official
  asks:
    - >-
      How do I build the tile deck? | How is the tile deck built? | shuffle tiles or number order
      | Outside First Reconnaissance, shuffle the countryside tiles and the core tiles separately,
      and stack the countryside ones on top.
    - >-
      Are tiles always used in number order? | Are map tiles stacked in numerical order in every
      scenario? | We are past the intro game, do we still start with tile 1? | No. Only First
      Reconnaissance uses the tiles in number order; other scenarios shuffle them.
    - >-
      Are core and countryside tiles shuffled together? | Do green and brown map pieces get mixed
      together? | No. Countryside and core tiles are shuffled separately, with the countryside
      ones stacked on top.
  subjects: [map-revealing, first-reconnaissance]
  cites: [Walkthrough p. 2]
  threads: [thread 1558649, thread 2019443]

- id: setup-s4
  title: Which countryside tiles to use
  question: Are a scenario's countryside tiles picked at random from all of them?
  verdict: yes
  summary: >-
    Shuffle every countryside tile, draw the scenario's number of them unseen, and use them in
    random order. A scenario with 7 countryside tiles does not mean tiles 1 to 7.
  points:
    - The draw is from countryside tiles 1 to 11, or 1 to 14 with The Lost Legion.
  standing: consensus
  asks:
    - >-
      Which countryside tiles do I use? | Which countryside tiles go into the tile deck? | countryside
      tiles 7 which ones | Shuffle every countryside tile, draw the scenario's number of them
      unseen, and use them in random order.
    - >-
      Are countryside tiles picked at random? | Are a scenario's countryside tiles picked at random
      from all of them? | Yes. Shuffle every countryside tile and draw the scenario's number of
      them unseen.
    - >-
      Does 7 countryside tiles mean tiles 1 to 7? | The scenario lists 7 green tiles, do I take
      those numbered 1 to 7? | No. A scenario's countryside tiles are drawn at random from all
      of them, not taken by number.
    - >-
      Do I mix in the Lost Legion countryside tiles? | Do the Lost Legion map tiles get shuffled
      in with the rest? | Yes. With The Lost Legion, a scenario's countryside tiles are drawn
      from tiles 1 to 14.
  subjects: [map-revealing, scenarios]
  references: [setup-s3]
  threads: [article 13570469, thread 3245423]
  added: true

- id: setup-s5
  title: Placing the starting tiles
  question: Can you look at the starting tiles before choosing where each one goes?
  verdict: no
  summary: >-
    At setup, settle the position of each starting tile while it is still face down, and only
    then turn it up.
  standing: consensus
  asks:
    - >-
      Can I choose where revealed starting tiles go? | Can you look at the starting tiles before
      choosing where each one goes? | choose position of starting tiles | We turned up the two
      opening tiles, may we pick which goes left and which right? | No. At setup, each starting
      tile's position is settled while it is still face down.
    - >-
      When are the starting tiles turned face up? | Are the first map tiles placed before or after
      they are revealed? | At setup, settle each starting tile's position while it is face down,
      and only then turn it up.
  subjects: [map-revealing]
  threads: [thread 3206354]
  added: true
