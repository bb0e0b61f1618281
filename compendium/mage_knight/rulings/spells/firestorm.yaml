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
    - >-
      Does Poison add to Firestorm's Wound? | Does Poison add to the Wound that you take for casting
      Firestorm? | firestorm wound poison | No. You take exactly one Wound for Firestorm, even
      against an enemy with Poison.
    - >-
      How many Wounds do I take for Firestorm? | Is the Wound from Firestorm a cost or damage
      from the enemy? | You take exactly one Wound for Firestorm, as part of the price of casting
      the Spell.
  subjects: [poison, wounds]
  threads: [article 43871377]
  added: true
