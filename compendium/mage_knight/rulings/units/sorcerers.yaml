section: Sorcerers
kind: unit
filed_under: [sorcerers]

rulings:
- id: sorcerers-s1
  title: Against Arcane Immunity
  question: Can the Sorcerers Unit remove fortifications from an enemy with Arcane Immunity?
  verdict: no
  summary: An enemy with Arcane Immunity keeps its fortifications against the Sorcerers Unit.
  standing: consensus
  asks:
    - Does Arcane Immunity stop Sorcerers removing fortifications?
    - sorcerers unit arcane immunity
    - The city defender is arcane immune, can my Sorcerers make it unfortified?
    - Can my Sorcerers take the walls away from a magic-immune guard?
  subjects: [arcane-immunity, fortified]
  references: [expose-s1]
  threads: [thread 1755405]

- id: sorcerers-s2
  title: Ranged Attack Cannot Wait
  question: >-
    Can the Sorcerers Unit remove fortifications and save its Ranged Attack 3 for a later phase?
  verdict: no
  summary: >-
    When Sorcerers use white mana to remove an enemy's fortifications in the Ranged and Siege
    Attack phase, their Ranged Attack 3 must be used in that phase or lost. It may go against
    a different enemy.
  points:
    - >-
      If Sorcerers use green mana to remove Resistances in the Ranged and Siege Attack phase,
      that Ranged Attack 3 must likewise be used in that phase or lost.
    - >-
      Sorcerers may instead use their white or green ability in the Attack phase, where the Ranged
      Attack 3 counts as an ordinary Attack and removing fortifications seldom helps.
    - >-
      The Sorcerers' green ability does not remove Arcane Immunity, which is not a Resistance.
    - Expose and Mass Expose follow the same timing as the Sorcerers' abilities.
  standing: consensus
  asks:
    - Must the Sorcerers' Ranged Attack 3 target the enemy that lost its fortifications?
    - sorcerers delay ranged attack
    - I unfortified a defender with Sorcerers, can I keep their 3 for melee?
    - Can my Sorcerers strip one guard's walls and shoot another?
  subjects: [ranged-attack, fortified]
  references: [combat-s6, combat-o46]
  cites: [Lost Legion p. 9, Lost Legion p. 10]
  threads: [article 19374609, thread 2893515]
