section: Training
kind: advanced-action
filed_under: [training]

rulings:
- id: training-s1
  title: Gaining itself via Blood of Ancients
  question: >-
    Can Training, used from the offer through Blood of Ancients, take itself into your hand?
  verdict: yes
  summary: >-
    While Training lies in the Advanced Action Offer, a powered Blood of Ancients can use it.
    Throw away a green Action card and pick Training itself as the card gained, and it goes to
    your hand.
  standing: consensus
  asks:
    - Can Training target itself when used through Blood of the Ancients?
    - training + blood of ancients combo
    - Training is in the offer and I hold Blood of Ancients, can I use it to get Training?
    - Can Training fetch itself out of the card row?
  subjects: [blood-of-ancients, advanced-action-offer]

- id: training-s2
  title: It cannot pay for itself
  question: Can you throw away Training itself to pay for its effect?
  verdict: no
  summary: >-
    Training needs an Action card thrown away from your hand, and once played it sits in your
    play area, so it cannot be that card. Decompose and similar cards cannot pay for themselves
    either.
  standing: consensus
  asks:
    - Can Training or Decompose be thrown away as its own cost?
    - training throw away itself
    - Training is the only Action card I hold, can I play it and remove it?
    - Can Decompose trash itself?
  subjects: [throw-away, decompose]
  alike: [decompose]
