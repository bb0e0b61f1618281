section: Firestorm
kind: spell
filed_under: [firestorm]

rulings:
- id: firestorm-s1
  title: The Wound is a cost
  question: Does Poison add to the Wound that you take for casting Firestorm?
  verdict: no
  summary: >-
    Firestorm's Wound is part of the price of casting it. You take exactly one, even when its
    Siege Fire Attack is aimed at an enemy with Poison.
  standing: consensus
  asks:
    - How many Wounds do I take for Firestorm?
    - firestorm wound poison
    - Is the Wound from Firestorm a cost or damage from the enemy?
  subjects: [poison, wounds]
  threads: [article 43871377]
  added: true
