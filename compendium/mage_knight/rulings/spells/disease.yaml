section: Disease
kind: spell
filed_under: [disease]

rulings:
- id: disease-s1
  title: Against Multiple Attacks
  question: Must every attack of an enemy be blocked for Disease to reduce its Armor?
  verdict: yes
  summary: >-
    Disease lowers the Armor of an enemy with Multiple Attacks only when you have blocked each
    of them.
  standing: consensus
  asks:
    - Does Disease work on a partly blocked enemy with Multiple Attacks?
    - disease multi attack
    - I blocked two of the Hydra's three attacks, does Disease apply?
    - Is stopping one hit of several enough for Disease?
  subjects: [multiple-attacks, blocking]
