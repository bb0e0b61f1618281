section: Offering
kind: spell
filed_under: [offering]

rulings:
- id: offering-s1
  title: What the Spell gives
  question: Which crystals does Offering give?
  summary: >-
    Offering gives one red crystal. On top of that you may discard as many as three cards other
    than Wounds from your hand, each giving a crystal of its own color; an Artifact gives any
    one basic color you choose.
  standing: consensus
  asks:
    - Must I discard cards to get Offering's red crystal?
    - offering spell how it works
    - I discarded an Artifact to Offering, what color crystal do I get?
    - How many gems can I get out of Offering?
    - Can I discard Wounds to Offering?
  subjects: [crystals]
