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
    - >-
      How does Offering work? | Which crystals does Offering give? | offering spell how it works
      | How many gems can I get out of Offering? | Offering gives one red crystal, and you may
      discard up to three non-Wound cards, each giving a crystal of its own color.
    - >-
      Must I discard for Offering's red crystal? | Must I discard cards to get Offering's red
      crystal? | No. Offering gives one red crystal whether or not you discard any cards.
    - >-
      What crystal does an Artifact give with Offering? | I discarded an Artifact to Offering,
      what color crystal do I get? | An Artifact discarded to Offering gives a crystal of any
      one basic color that you choose.
    - >-
      Can I discard Wounds to Offering? | No. Only cards other than Wounds can be discarded to
      Offering.
  subjects: [crystals]
