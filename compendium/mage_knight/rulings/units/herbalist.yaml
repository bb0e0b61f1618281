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
    - Can Herbalists ready a Unit during combat?
    - herbalists ready ally unit
    - My teammate's Peasants are spent, can my Herbalists refresh them?
    - Whose troops can the Herbalist untap?
  subjects: [refresh-unit]
  threads: [article 22171282, article 26532362]
