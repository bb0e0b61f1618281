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
    - >-
      Does Improvisation need a discard under Concentration? | Does Improvisation require its
      discard when Concentration provides the stronger effect? | Concentration gave me strong
      Improvisation, do I still pitch a card? | Yes. You must still discard a card for Improvisation
      when Concentration powers it; only the mana is free.
    - >-
      Does Concentration waive Improvisation's discard? | Is Improvisation's discard waived by
      Concentration? | improvisation free discard | Can I skip Improvisation's card cost when
      it is powered for free? | No. You must still discard a card for Improvisation when Concentration
      powers it; only the mana is free.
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
    - >-
      Does Improvisation give all four options? | Does Improvisation give Move, Influence, Attack
      and Block all at once? | I played Improvisation for Move, do I get the Attack as well? |
      No. Improvisation gives just one of Move, Influence, Attack or Block.
    - >-
      How many of Improvisation's options do I get? | improvisation choose one or all | Improvisation
      gives just one option, so its basic effect is your pick of Move 3, Influence 3, Attack 3
      or Block 3.
    - >-
      Do I keep Improvisation after playing it? | Do I keep Improvisation after discarding the
      other card? | No. Improvisation itself is discarded, as well as the non-Wound card that
      pays for it.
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
    - >-
      Can I discard a played card for Improvisation? | Can a card that you already played serve
      as the discard for Improvisation? | improvisation discard played card | Can I play a card
      sideways and then discard it for Improvisation? | No. Improvisation's discard has to be
      an unused non-Wound card from your hand.
    - >-
      What can I discard for Improvisation? | Which cards can be discarded for Improvisation?
      | Improvisation's discard has to be an unused non-Wound card from your hand.
    - >-
      Can I discard a Wound for Improvisation? | can improvisation get rid of a wound | No. Improvisation's
      discard has to be an unused non-Wound card from your hand.
  subjects: [wounds]
  threads: [thread 2851793, article 19442884]
  added: true
