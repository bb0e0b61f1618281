section: Refreshing Walk
kind: advanced-action
filed_under: [refreshing-walk]

rulings:
- id: refreshing-walk-s1
  title: Heal points carry over
  question: >-
    Can Healing from Refreshing Walk be combined with Healing bought later that turn at a Monastery?
  verdict: yes
  summary: >-
    Heal points from Refreshing Walk remain available as long as you do not enter combat. Its
    basic Heal 1, plus 1 more bought at a Monastery you then move to, can heal a level 2 Unit
    such as Utem Swordsmen.
  standing: consensus
  asks:
    - >-
      Can I save Refreshing Walk's Healing for later that turn? | Can Healing from Refreshing
      Walk be combined with Healing bought later that turn at a Monastery? | Do Refreshing Walk's
      Heal points carry over into Interaction? | refreshing walk save heal for later | I walked
      to a Monastery with Refreshing Walk and bought 1 Heal, can I fix my level 2 Unit? | Yes.
      Refreshing Walk's Heal points last as long as you enter no combat, so they can join Healing
      bought at a Monastery.
    - >-
      Do I lose Refreshing Walk's Healing when I move? | Does the healing from Refreshing Walk
      vanish once I move? | No. Refreshing Walk's Heal points remain available that turn as long
      as you do not enter combat.
  subjects: [healing, monastery]
  threads: [article 24738406]

- id: refreshing-walk-s2
  title: In a Maze or Labyrinth
  question: Can Refreshing Walk give both Move and Healing when you enter a Maze or Labyrinth?
  verdict: yes
  summary: >-
    Refreshing Walk's Move can pay your way into a Maze or Labyrinth, along with other movement
    cards, and its Heal points last until the fight begins, when they are lost. Before then they
    can heal you, but probably not the Unit you brought, as that Unit had to go in unwounded.
  standing: consensus
  formerly: >-
    The 2020 edition held that the Heal points could also go to the Unit you brought, if it was
    wounded on the way through the Maze.
  asks:
    - >-
      Can Refreshing Walk move and heal in a Maze? | Can Refreshing Walk give both Move and Healing
      when you enter a Maze or Labyrinth? | Can Refreshing Walk's Heal points be spent in a Maze
      before combat? | refreshing walk labyrinth heal | I paid the Maze path with Refreshing Walk,
      can I heal myself before the fight? | Yes. Refreshing Walk's Move can pay for a Maze or
      Labyrinth path, and its Heal points can heal you before the fight begins.
    - >-
      Is Refreshing Walk's Healing lost when the Maze fight starts? | Do I lose the Refreshing
      Walk healing once the maze fight starts? | Yes. Refreshing Walk's Heal points are lost when
      the fight in a Maze or Labyrinth begins.
  subjects: [maze-and-labyrinth, healing]
  threads: [article 24738406, thread 1374708]

- id: refreshing-walk-s3
  title: Before, during and after combat
  question: What does Refreshing Walk give before, during and after combat?
  summary: >-
    Refreshing Walk gives both Move and Healing in the Movement phase, and only Move in combat.
    After combat you can use its Healing, but there is nothing left to spend its Move on.
  standing: consensus
  asks:
    - >-
      When can I play Refreshing Walk? | What does Refreshing Walk give before, during and after
      combat? | Refreshing Walk gives Move and Healing in the Movement phase, only Move in combat,
      and only Healing of any use after combat.
    - >-
      Can I play Refreshing Walk in combat? | Can Refreshing Walk be played during combat? | Yes.
      Refreshing Walk can be played in combat, but gives only Move there.
    - >-
      Can Refreshing Walk heal after combat? | refreshing walk after combat heal | I just finished
      a fight, can I play Refreshing Walk to get rid of a Wound? | Yes. Refreshing Walk's Healing
      can be used after combat, though its Move is then of no use.
    - >-
      Can Refreshing Walk heal during combat? | Does Refreshing Walk patch me up in the middle
      of a battle? | No. In combat, Refreshing Walk gives only Move.
  subjects: [healing, combat]
  threads: [article 33357159, article 9559000]
