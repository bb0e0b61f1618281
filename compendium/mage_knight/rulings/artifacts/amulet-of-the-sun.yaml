section: Amulet of the Sun
kind: artifact
filed_under: [amulet-of-the-sun]

rulings:
- id: amulet-of-the-sun-s1
  title: It is still night
  question: Does Amulet of the Sun make it count as day?
  verdict: no
  summary: >-
    Played at night, Amulet of the Sun brings only the changes that it lists, and night rules
    otherwise go on. Deserts still cost 3, black mana is still usable, and Skills keep their night
    values.
  points:
    - Deserts still cost 3 to enter at night under Amulet of the Sun.
    - Black mana stays usable at night under Amulet of the Sun.
    - Gold mana from Amulet of the Sun cannot stand in for black mana.
    - >-
      Skills that differ by day and night, such as Day Sharpshooting and Dark Negotiation, give
      their night values at night despite Amulet of the Sun.
  standing: consensus
  asks:
    - >-
      Does Amulet of the Sun make it day? | Does Amulet of the Sun make it count as day? | do
      day rules apply with amulet of the sun | No. At night, Amulet of the Sun brings only the
      changes that it lists, and night rules otherwise go on.
    - >-
      Can I still use black mana with Amulet of the Sun? | Can I still use black mana at night
      after playing Amulet of the Sun? | Yes. Black mana stays usable at night under Amulet of
      the Sun.
    - >-
      What do deserts cost with Amulet of the Sun? | amulet of the sun desert cost | Deserts still
      cost 3 at night under Amulet of the Sun.
    - >-
      Does Amulet of the Sun give Skills their day values? | I played Amulet of the Sun at night,
      do my Skills use their day values? | No. Skills keep their night values at night despite
      Amulet of the Sun.
    - >-
      Can Amulet of the Sun's gold mana count as black? | Can the gold token from Amulet of the
      Sun power a strong Spell as black? | No. Gold mana from Amulet of the Sun cannot stand in
      for black mana.
  subjects: [day-and-night, black-mana, gold-mana, desert, day-sharpshooting, dark-negotiation]
  references: [miscellaneous-s10, amulet-of-darkness-s1, amulet-of-darkness-s2]
  threads: [article 43594358]
  added: true
