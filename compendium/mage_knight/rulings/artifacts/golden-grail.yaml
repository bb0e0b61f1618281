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
    - >-
      How much Fame does Golden Grail give? | How much Fame does basic Golden Grail give for healing
      a Unit? | Is Golden Grail's Fame counted per Wound or per Healing point? | golden grail
      fame unit | How much xp for patching up a troop with the Grail? | Basic Golden Grail gives
      1 Fame for each of its own Healing points spent, not per Wound, so healing a level II Unit
      earns 2.
    - >-
      How much Fame if Golden Grail helps heal a big Unit? | I healed a level III Unit with Golden
      Grail and another card, how much Fame do I get? | Putting basic Golden Grail's 2 points
      toward a level III or IV Unit, alongside other healing, earns 2 Fame.
  subjects: [fame, healing]
  threads: [article 14137357]
