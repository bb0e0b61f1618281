section: Rejuvenate
kind: basic-action
hero: Norowas
filed_under: [rejuvenate]

rulings:
- id: rejuvenate-q1
  title: Every option is Healing
  question: Can any effect of Rejuvenate be played during combat?
  verdict: no
  summary: >-
    No part of Rejuvenate is playable in combat. It bears only the Healing icon, with no Special
    Effects icon, so all its options are Healing effects, including readying a Unit and gaining
    a crystal.
  standing: consensus
  asks:
    - Are all of Rejuvenate's effects Healing effects?
    - rejuvenate in combat
    - I am mid-fight, can I play Rejuvenate for the green mana?
    - Can Rejuvenate untap a unit during a battle?
  subjects: [healing, combat]
