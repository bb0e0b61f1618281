section: Herbalist
kind: unit
filed_under: [herbalists]

rulings:
- id: herbalist-s1
  title: Readying Only Your Own Units
  question: Can Herbalists ready another player's Unit?
  verdict: no
  summary: Herbalists can ready only a level 1 or 2 Unit of your own, and not during combat.
  standing: consensus
  asks:
    - >-
      Can Herbalists ready an ally's Unit? | Can Herbalists ready another player's Unit? | herbalists
      ready ally unit | My teammate's Peasants are spent, can my Herbalists refresh them? | No.
      Herbalists can ready only a level 1 or 2 Unit of your own.
    - >-
      Can Herbalists ready a Unit in combat? | Can Herbalists ready a Unit during combat? | can
      herbalists untap mid fight | No. Herbalists cannot ready a Unit during combat.
    - >-
      Which Units can Herbalists ready? | Whose troops can the Herbalist untap? | Herbalists can
      ready only a level 1 or 2 Unit of your own, and not during combat.
  subjects: [refresh-unit]
  threads: [article 22171282, article 26532362]
