section: Forward March
kind: skill
hero: Norowas
filed_under: [forward-march]

rulings:
- id: forward-march-q1
  title: Inside adventure sites
  question: How much Move does Forward March give in a Maze, Labyrinth, Dungeon or Tomb?
  summary: >-
    Forward March gives at most Move 1 in a Maze or Labyrinth and nothing in a Dungeon or Tomb,
    in keeping with those sites' limits on Units.
  standing: disputed
  dissent: >-
    Read literally, the Skill counts your ready, unwounded Units with no such limits, though that
    seems against the spirit of the rules.
  asks:
    - Do Units left outside a Maze count for Forward March?
    - forward march dungeon tomb
    - I have three ready Units and enter a Labyrinth, does Forward March give Move 3?
    - Does Forward March work underground where troops cannot follow?
  subjects: [maze-and-labyrinth, dungeon-and-tomb]
  cites: [Lost Legion p. 4]
  threads: [article 19396217]

- id: forward-march-s2
  title: Spending the Units afterwards
  question: Can a Unit be counted for Forward March and then activated?
  verdict: yes
  summary: >-
    Forward March counts your ready, unwounded Units when you use it, and they can be activated
    afterwards. Two Units give Move 2; spending one, such as Foresters, for Move 2 more makes
    the 4 needed for a wasteland.
  standing: consensus
  asks:
    - When are ready Units counted for Forward March?
    - forward march then use unit
    - I took Move from Forward March, can I now spend my Foresters for more?
    - Do I lose the Forward March movement if I tap the troops later?
  subjects: [units, movement]
  threads: [thread 2167220]
