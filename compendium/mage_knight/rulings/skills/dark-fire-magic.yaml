section: Dark Fire Magic
kind: skill
hero: Arythea
filed_under: [dark-fire-magic]

rulings:
- id: dark-fire-magic-q1
  title: Black mana by day
  question: Can the black mana from Dark Fire Magic be used during the day?
  verdict: depends
  summary: >-
    By day, the black mana from Dark Fire Magic is usable only where black mana is allowed anyway,
    such as inside a Dungeon or Tomb.
  points:
    - >-
      By day, Polarization can also make the black mana from Dark Fire Magic usable, by turning
      it into gold.
  standing: consensus
  asks:
    - Does Dark Fire Magic lift the daytime ban on black mana?
    - dark fire magic black mana day
    - I am in a Dungeon by day, can Dark Fire Magic power a strong Spell?
    - Is the dark token from Dark Fire Magic any good in sunlight?
  subjects: [black-mana, day-and-night, dungeon-and-tomb, polarization]
  threads: [article 19904915]
