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
    - Are Move points inefficient against a Cumbersome elemental attack?
    - fire catapult cumbersome move
    - I spend 4 Move against the Ice Catapult, does its attack drop by 4 or by 2?
  subjects: [fire-catapult, cumbersome]
  alike: [fire-catapult]
  references: [combat-s25]
  threads: [thread 2373219]
  added: true
