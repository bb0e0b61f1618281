section: Ritual Attack
kind: advanced-action
filed_under: [ritual-attack]

rulings:
- id: ritual-attack-s1
  title: Which card is thrown away
  question: Can Ritual Attack throw away a card you have already played?
  verdict: no
  summary: >-
    Ritual Attack has to be paid with a card still in your hand. A card you have played does not
    qualify.
  points:
    - Throwing away an Action card is a compulsory part of Ritual Attack.
  standing: consensus
  asks:
    - >-
      Can Ritual Attack throw away a played card? | Can Ritual Attack throw away a card you have
      already played? | ritual attack throw away played card | I just played Rage, can I now feed
      it to Ritual Attack? | Can I trash a used card for Ritual Attack? | No. Ritual Attack must
      be paid with a card still in your hand.
    - >-
      Must Ritual Attack throw away a card from my hand? | Must the card thrown away for Ritual
      Attack come from my hand? | Yes. Ritual Attack requires throwing away an Action card that
      is still in your hand.
    - >-
      Can I play Ritual Attack without throwing a card away? | Is the throw-away for Ritual Attack
      optional? | No. Throwing away an Action card is a compulsory part of Ritual Attack.
  subjects: [throw-away]
  references: [training-s2]
  threads: [thread 2211964]
