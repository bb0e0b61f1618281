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
    - >-
      How much mana does Mana Bolt cost? | what does mana thunderbolt cost | How much mana do
      Mana Bolt and Mana Thunderbolt cost? | mana bolt cost two mana | Mana Bolt costs a blue
      mana plus one of any basic color, and Mana Thunderbolt needs a black as well.
    - >-
      Can I cast Mana Bolt with just one mana? | Does the blue mana that casts Mana Bolt also
      count as the mana it asks for? | Can I cast Mana Bolt and skip the second mana? | No. Mana
      Bolt costs a blue mana plus one more of any basic color, which is not optional.
    - >-
      Must I pay a second mana for Mana Bolt? | does mana bolt need two mana | Yes. Mana Bolt
      costs a blue mana plus one more of any basic color, which is not optional.
    - >-
      Can I play Mana Bolt outside combat? | No. Mana Bolt and Mana Thunderbolt cannot be cast
      outside combat.
  subjects: [mana, mana-thunderbolt]
  alike: [mana-thunderbolt]
  threads: [thread 2438258]
  added: true
