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
    - >-
      What does Forward March give in a Maze? | How much Move does Forward March give in a Maze,
      Labyrinth, Dungeon or Tomb? | Most players hold that Forward March gives at most Move 1
      in a Maze or Labyrinth, and nothing in a Dungeon or Tomb.
    - >-
      Do Units outside a Maze count for Forward March? | Do Units left outside a Maze count for
      Forward March? | I have three ready Units and enter a Labyrinth, does Forward March give
      Move 3? | No. Most players hold that Forward March gives at most Move 1 in a Maze or Labyrinth.
    - >-
      Does Forward March work in a Dungeon? | forward march dungeon tomb | Does Forward March
      work underground where troops cannot follow? | No. Most players hold that Forward March
      gives nothing in a Dungeon or Tomb.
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
    - >-
      Can I use a Unit after Forward March counts it? | Can a Unit be counted for Forward March
      and then activated? | forward march then use unit | I took Move from Forward March, can
      I now spend my Foresters for more? | Yes. Units counted for Forward March can be activated
      afterwards.
    - >-
      When does Forward March count my Units? | When are ready Units counted for Forward March?
      | Forward March counts your ready, unwounded Units at the moment you use the Skill.
    - >-
      Do I lose Forward March's Move by spending a Unit? | Do I lose the Forward March movement
      if I tap the troops later? | No. Forward March counts your ready, unwounded Units when you
      use the Skill, and those Units can be activated afterwards.
  subjects: [units, movement]
  threads: [thread 2167220]
