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
  references: [basic-action-cards-s5]
  threads: [thread 1297870]

- id: improvisation-s2
  title: One of the four options
  question: Does Improvisation give Move, Influence, Attack and Block all at once?
  verdict: no
  summary: >-
    Improvisation gives just one of its options, so the basic effect is your pick of Move 3, Influence
    3, Attack 3 or Block 3.
  points:
    - >-
      Most cards with a list of options give one of them; a card that gives the whole list says
      so.
    - >-
      Improvisation itself is discarded, in addition to the non-Wound card that pays for it.
  standing: consensus
  asks:
    - How many of Improvisation's options do I get?
    - improvisation choose one or all
    - I played Improvisation for Move, do I get the Attack as well?
    - Do I keep Improvisation after discarding the other card?
  threads: [article 29769794]
  added: true

- id: improvisation-s3
  title: The discard must be unplayed
  question: Can a card that you already played serve as the discard for Improvisation?
  verdict: no
  summary: >-
    Improvisation's discard has to be an unused non-Wound card from your hand. A card that was
    played, or discarded to pay for something else, does not qualify.
  standing: consensus
  asks:
    - Which cards can be discarded for Improvisation?
    - improvisation discard played card
    - Can I play a card sideways and then discard it for Improvisation?
    - Can I discard a Wound for Improvisation?
  subjects: [wounds]
  threads: [thread 2851793, article 19442884]
  added: true
