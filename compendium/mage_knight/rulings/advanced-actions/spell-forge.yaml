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
    - >-
      Do I choose the colors for Spell Forge? | Do you choose the crystal colors you gain with
      Spell Forge? | spell forge pick color | I played Spell Forge, do I get to decide which Spell's
      color I take? | Yes. With Spell Forge you pick the crystal colors yourself from the Spells
      on offer.
    - >-
      Are Spell Forge's crystals random? | Are Spell Forge's crystals chosen at random? | No.
      With Spell Forge you pick the crystal colors yourself from the Spells on offer.
    - >-
      Which crystals does Spell Forge give? | Who decides which gems Spell Forge gives? | With
      Spell Forge you pick the crystal colors yourself from the Spells on offer.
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
    - >-
      Can Spell Forge give two crystals of one color? | Can the stronger effect of Spell Forge
      give two crystals of the same color? | spell forge same color twice | There are two blue
      Spells in the offer, can Spell Forge give me two blue crystals? | Can I take matching gems
      with Spell Forge? | Yes. Strong Spell Forge can give two crystals of one color when the
      offer holds two Spells of that color.
    - >-
      Must Spell Forge's crystals differ in color? | Must Spell Forge's two crystals be different
      colors? | No. Strong Spell Forge can give two crystals of one color when the offer holds
      two Spells of that color.
  subjects: [crystals, spell-offer]
