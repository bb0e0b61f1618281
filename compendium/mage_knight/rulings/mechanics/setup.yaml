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
    - How many mana dice and Units are used in a solo game?
    - solo setup dice count
    - I am setting up to play alone, is it three dice or four?
    - Do we add an extra die and unit for Blitz or Volkare?
  subjects: [dummy-player, source, unit-offer, solo-play, volkare]
  same_rule: [dummy-player-s1]

- id: setup-q2
  title: Starting tiles count
  question: Do the tiles revealed at setup count toward the scenario's tile total?
  verdict: yes
  summary: >-
    Tiles placed during setup come out of the scenario's total. With 8 countryside tiles and side
    A of the starting tile, 6 remain to be explored.
  standing: consensus
  asks:
    - Are the initially revealed countryside tiles part of the scenario's number?
    - starting tiles included in count
    - The scenario says 8 green tiles, is that on top of the two face up?
    - Are the first map pieces extra?
  subjects: [map-revealing, scenarios]

- id: setup-s3
  title: Order of map tiles
  question: Are map tiles stacked in numerical order in every scenario?
  verdict: no
  summary: >-
    Only First Reconnaissance uses the tiles in number order. Otherwise shuffle the countryside
    tiles and the core tiles separately, and stack the countryside ones on top.
  standing: official
  asks:
    - How is the tile deck built?
    - shuffle tiles or number order
    - We are past the intro game, do we still start with tile 1?
    - Do green and brown map pieces get mixed together?
  subjects: [map-revealing, first-reconnaissance]
  cites: [Walkthrough p. 2]
