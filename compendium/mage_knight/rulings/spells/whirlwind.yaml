section: Whirlwind
kind: spell
filed_under: [whirlwind]

rulings:
- id: whirlwind-s1
  title: Against Elusive
  question: Does an Elusive enemy stopped by Whirlwind use its lower Armor?
  verdict: no
  summary: >-
    An Elusive enemy keeps its higher Armor when Whirlwind stops it from attacking, since it has
    not been blocked.
  standing: consensus
  asks:
    - >-
      Does Whirlwind lower an Elusive enemy's Armor? | Does an Elusive enemy stopped by Whirlwind
      use its lower Armor? | Does Whirlwind count as blocking for Elusive? | No. An Elusive enemy
      keeps its higher Armor when Whirlwind stops it from attacking, since it has not been blocked.
    - >-
      Which Armor does an Elusive enemy use after Whirlwind? | whirlwind elusive armor | I cast
      Whirlwind on an Elusive enemy, which Armor value do I have to beat? | An Elusive enemy keeps
      its higher Armor when Whirlwind stops it from attacking, since it has not been blocked.
  subjects: [elusive]
  references: [banner-of-fear-q1]
  threads: [thread 1092488, thread 3416103]
  added: true
