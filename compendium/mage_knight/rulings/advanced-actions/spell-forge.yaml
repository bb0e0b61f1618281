section: Spell Forge
kind: advanced-action
filed_under: [spell-forge]

rulings:
- id: spell-forge-s1
  title: You pick the colors
  question: Do you choose the crystal colors you gain with Spell Forge?
  verdict: yes
  summary: >-
    With Spell Forge you pick the crystal colors yourself from those on offer; nothing is random.
  standing: consensus
  asks:
    - Are Spell Forge's crystals chosen at random?
    - spell forge pick color
    - I played Spell Forge, do I get to decide which Spell's color I take?
    - Who decides which gems Spell Forge gives?
  subjects: [crystals]

- id: spell-forge-s2
  title: Two crystals of one color
  question: Can the stronger effect of Spell Forge give two crystals of the same color?
  verdict: yes
  summary: >-
    A powered Spell Forge can give two crystals of one color when the Spell Offer holds two Spells
    of that color: two blue Spells allow two blue crystals.
  standing: consensus
  asks:
    - Must Spell Forge's two crystals be different colors?
    - spell forge same color twice
    - There are two blue Spells in the offer, can Spell Forge give me two blue crystals?
    - Can I take matching gems with Spell Forge?
  subjects: [crystals, spell-offer]
