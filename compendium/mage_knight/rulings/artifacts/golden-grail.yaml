section: Golden Grail
kind: artifact
filed_under: [golden-grail]

rulings:
- id: golden-grail-s1
  title: Fame per Healing point
  question: How much Fame does basic Golden Grail give for healing a Unit?
  summary: >-
    Basic Golden Grail gives Fame for each of its own Healing points spent, not for each Wound
    removed. Healing a level II Unit earns 2 Fame; so does putting its 2 points toward a level
    III or IV Unit alongside other healing.
  standing: consensus
  asks:
    - Is Golden Grail's Fame counted per Wound or per Healing point?
    - golden grail fame unit
    - >-
      I healed a level III Unit with Golden Grail and another card, how much Fame do I get?
    - How much xp for patching up a troop with the Grail?
  subjects: [fame, healing]
  threads: [article 14137357]
