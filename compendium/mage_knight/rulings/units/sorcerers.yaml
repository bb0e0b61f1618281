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
    - >-
      Can Sorcerers unfortify an Arcane Immune enemy? | Can the Sorcerers Unit remove fortifications
      from an enemy with Arcane Immunity? | sorcerers unit arcane immunity | The city defender
      is arcane immune, can my Sorcerers make it unfortified? | Can my Sorcerers take the walls
      away from a magic-immune guard? | No. An enemy with Arcane Immunity keeps its fortifications
      against the Sorcerers Unit.
    - >-
      Do Arcane Immune enemies stay fortified against Sorcerers? | Does Arcane Immunity stop Sorcerers
      removing fortifications? | Yes. An enemy with Arcane Immunity keeps its fortifications against
      the Sorcerers Unit.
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
    - >-
      Can Sorcerers save their Ranged Attack for a later phase? | Can the Sorcerers Unit remove
      fortifications and save its Ranged Attack 3 for a later phase? | sorcerers delay ranged
      attack | I unfortified a defender with Sorcerers, can I keep their 3 for melee? | No. When
      Sorcerers remove fortifications or Resistances in the Ranged phase, their Ranged Attack
      3 is used in that phase or lost.
    - >-
      Must Sorcerers shoot the enemy they unfortified? | Must the Sorcerers' Ranged Attack 3 target
      the enemy that lost its fortifications? | No. The Sorcerers' Ranged Attack 3 may go against
      a different enemy from the one that lost its fortifications.
    - >-
      Can Sorcerers unfortify one enemy and attack another? | Can my Sorcerers strip one guard's
      walls and shoot another? | Yes. The Sorcerers' Ranged Attack 3 may go against a different
      enemy from the one that lost its fortifications.
    - >-
      Can I use Sorcerers in the Attack phase? | Yes. Sorcerers may use their white or green ability
      in the Attack phase, where the Ranged Attack 3 counts as an ordinary Attack.
    - >-
      Can Sorcerers remove Arcane Immunity? | No. Arcane Immunity is not a Resistance, so the
      Sorcerers' green ability does not remove it.
  subjects: [ranged-attack, fortified]
  references: [combat-s6, combat-o46]
  cites: [Lost Legion p. 9, Lost Legion p. 10]
  threads: [article 19374609, thread 2893515]
