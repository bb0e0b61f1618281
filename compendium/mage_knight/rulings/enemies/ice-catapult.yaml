section: Ice Catapult
kind: enemy
filed_under: [ice-catapult]

rulings:
- id: ice-catapult-s1
  title: Move Against an Elemental Attack
  question: Do Move points count in full against the attack of an Ice Catapult or Fire Catapult?
  verdict: yes
  summary: >-
    Each Move point spent against a Cumbersome Ice Catapult or Fire Catapult lowers its attack
    by 1. The attack's element does not halve Move points as it can halve Block.
  standing: consensus
  asks:
    - >-
      Does Move count in full against an Ice Catapult? | Does Move count in full against a Fire
      Catapult? | Do Move points count in full against the attack of an Ice Catapult or Fire Catapult?
      | fire catapult cumbersome move | Yes. Each Move point spent against an Ice Catapult or
      Fire Catapult lowers its attack by 1, whatever the element.
    - >-
      Is Move halved against a Cumbersome elemental attack? | is move halved against catapults
      | Are Move points inefficient against a Cumbersome elemental attack? | No. Each Move point
      lowers a Cumbersome attack by 1, even the elemental attack of an Ice Catapult or Fire Catapult.
    - >-
      How much does Move lower a Catapult's attack? | I spend 4 Move against the Ice Catapult,
      does its attack drop by 4 or by 2? | Each Move point spent against a Cumbersome Ice Catapult
      or Fire Catapult lowers its attack by 1.
  subjects: [fire-catapult, cumbersome]
  alike: [fire-catapult]
  references: [combat-s25]
  threads: [thread 2373219]
  added: true
