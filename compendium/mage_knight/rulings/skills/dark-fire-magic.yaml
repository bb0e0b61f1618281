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
    - >-
      Can I use Dark Fire Magic's black mana by day? | Can the black mana from Dark Fire Magic
      be used during the day? | dark fire magic black mana day | Is the dark token from Dark Fire
      Magic any good in sunlight? | Depends. By day, Dark Fire Magic's black mana is usable only
      where black is allowed anyway, as in a Dungeon or Tomb, or through Polarization.
    - >-
      Does Dark Fire Magic allow black mana by day? | Does Dark Fire Magic lift the daytime ban
      on black mana? | No. Dark Fire Magic does not lift the daytime ban on black mana.
    - >-
      Does Dark Fire Magic's black mana work in a Dungeon? | I am in a Dungeon by day, can Dark
      Fire Magic power a strong Spell? | Yes. The black mana from Dark Fire Magic is usable inside
      a Dungeon or Tomb, even by day.
    - >-
      Can Polarization turn Dark Fire Magic's black mana gold? | can i polarize the black token
      from dark fire magic by day | Yes. By day, Polarization can turn the black mana from Dark
      Fire Magic into gold.
  subjects: [black-mana, day-and-night, dungeon-and-tomb, polarization]
  threads: [article 19904915]
