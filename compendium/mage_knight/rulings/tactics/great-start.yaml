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
    - >-
      Do I discard for Great Start? | Do you discard any cards for Great Start? | great start
      discard | I took Great Start and hold seven cards, must I go back down to my hand limit?
      | No. Great Start draws you two extra cards as you pick it, with nothing discarded.
    - >-
      Does Great Start give two cards every turn? | does great start work more than once | No.
      Great Start draws you two extra cards just once, as soon as you pick it.
    - >-
      When do I draw for Great Start? | great start timing | Great Start draws you two extra cards
      just once, as soon as you pick it.
  subjects: [hand-limit]
  threads: [thread 2713943]
  added: true
