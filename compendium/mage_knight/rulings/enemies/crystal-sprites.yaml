section: Crystal Sprites
kind: enemy
filed_under: [crystal-sprites]

rulings:
- id: crystal-sprites-s1
  title: Three Separate Abilities
  question: Do Crystal Sprites keep Ice Resistance and Defend when their attacks are blocked?
  verdict: yes
  summary: >-
    Elusive, Ice Resistance and Defend on Crystal Sprites are three separate abilities, although
    their icons overlap. Blocking both attacks gets you the lower Armor value, but Ice Resistance
    and Defend still apply.
  standing: consensus
  asks:
    - Why do the icons on Crystal Sprites overlap?
    - crystal sprites elusive defend
    - I blocked both attacks of the Crystal Sprites, do they still resist ice?
  subjects: [elusive, ice-resistance, defend]
  references: [combat-s26, combat-s27]
  threads: [thread 2716792]
  added: true
