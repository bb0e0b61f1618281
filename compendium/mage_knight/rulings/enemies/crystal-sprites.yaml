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
    - >-
      Do blocked Crystal Sprites keep Ice Resistance and Defend? | Do Crystal Sprites keep Ice
      Resistance and Defend when their attacks are blocked? | I blocked both attacks of the Crystal
      Sprites, do they still resist ice? | crystal sprites elusive defend | Yes. Blocking both
      attacks of Crystal Sprites gets you their lower Armor, but their Ice Resistance and Defend
      still apply.
    - >-
      What abilities do Crystal Sprites have? | Why do the icons on Crystal Sprites overlap? |
      Crystal Sprites have Elusive, Ice Resistance and Defend as three separate abilities, although
      the icons overlap.
  subjects: [elusive, ice-resistance, defend]
  references: [combat-s26, combat-s27]
  threads: [thread 2716792]
  added: true
