section: Mana Bolt
kind: spell
filed_under: [mana-bolt]

rulings:
- id: mana-bolt-s1
  title: The extra mana is required
  question: How much mana do Mana Bolt and Mana Thunderbolt cost?
  summary: >-
    Mana Bolt costs two mana: a blue, plus one of any basic color. Mana Thunderbolt needs a black
    as well, for three in all.
  points:
    - The extra basic mana for Mana Bolt or Mana Thunderbolt is not optional.
    - Mana Bolt and Mana Thunderbolt cannot be cast outside combat.
  standing: consensus
  asks:
    - Does the blue mana that casts Mana Bolt also count as the mana it asks for?
    - mana bolt cost two mana
    - Can I cast Mana Bolt and skip the second mana?
    - Can I play Mana Bolt outside combat?
  subjects: [mana, mana-thunderbolt]
  alike: [mana-thunderbolt]
  threads: [thread 2438258]
  added: true
