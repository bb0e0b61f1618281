section: Improvisation
kind: basic-action
filed_under: [improvisation]

rulings:
- id: improvisation-q1
  title: Discard under Concentration
  question: >-
    Does Improvisation require its discard when Concentration provides the stronger effect?
  verdict: yes
  summary: >-
    You must still discard a card for Improvisation when Concentration powers it. Only the mana
    is free; costs written in the card's text belong to its effect.
  standing: consensus
  asks:
    - Is Improvisation's discard waived by Concentration?
    - improvisation free discard
    - Concentration gave me strong Improvisation, do I still pitch a card?
    - Can I skip Improvisation's card cost when it is powered for free?
  subjects: [concentration]
  same_rule: [concentration-q1]
