section: Bright Negotiation
kind: skill
hero: Norowas
filed_under: [bright-negotiation]

rulings:
- id: bright-negotiation-s1
  title: In a Dungeon or Tomb
  question: >-
    Can I take Influence 3 from Bright Negotiation before entering a Dungeon and use it inside?
  verdict: no
  summary: >-
    Influence made beforehand vanishes when your Action starts, so Bright Negotiation's daytime
    3 cannot be carried into a Dungeon or Tomb. Used inside, for instance to Block with Diplomacy,
    it gives its night value of 2.
  standing: consensus
  asks:
    - >-
      What does Bright Negotiation give in a Dungeon? | How much Influence does Bright Negotiation
      give in a Dungeon or Tomb? | bright negotiation dungeon | Inside a Dungeon or Tomb, Bright
      Negotiation gives its night value, Influence 2.
    - >-
      Can I carry Bright Negotiation's Influence into a Dungeon? | Can I take Influence 3 from
      Bright Negotiation before entering a Dungeon and use it inside? | Can I bank Bright Negotiation
      in daylight before going underground? | No. Influence made beforehand vanishes when your
      Action starts, so Bright Negotiation's daytime 3 cannot be carried into a Dungeon or Tomb.
    - >-
      Does Bright Negotiation give 3 in a Tomb? | I want to block with Diplomacy in a Tomb by
      day, is Bright Negotiation worth 3? | No. Inside a Dungeon or Tomb, Bright Negotiation gives
      its night value, Influence 2.
  subjects: [dungeon-and-tomb, diplomacy, influence]
  threads: [article 9388336]
