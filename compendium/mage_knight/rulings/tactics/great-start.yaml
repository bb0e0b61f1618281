section: Great Start
kind: tactic
filed_under: [great-start]

rulings:
- id: great-start-s1
  title: Draw Without Discarding
  question: Do you discard any cards for Great Start?
  verdict: no
  summary: >-
    Great Start draws you two extra cards as soon as you pick it, with nothing discarded. This
    happens just once, as the Round begins.
  standing: consensus
  asks:
    - Does Great Start give two cards every turn?
    - great start discard
    - I took Great Start and hold seven cards, must I go back down to my hand limit?
  subjects: [hand-limit]
  threads: [thread 2713943]
  added: true
