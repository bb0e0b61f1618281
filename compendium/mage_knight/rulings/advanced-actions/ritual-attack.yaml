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
    - Must the card thrown away for Ritual Attack come from my hand?
    - ritual attack throw away played card
    - I just played Rage, can I now feed it to Ritual Attack?
    - Can I trash a used card for Ritual Attack?
    - Is the throw-away for Ritual Attack optional?
  subjects: [throw-away]
  references: [training-s2]
  threads: [thread 2211964]
