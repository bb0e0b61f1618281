section: Steady Tempo
kind: advanced-action
filed_under: [steady-tempo]

rulings:
- id: steady-tempo-q1
  title: Move may go unspent
  question: Can Steady Tempo go back into your Deed deck if you never spend its Move points?
  verdict: yes
  summary: >-
    You may play Steady Tempo for its Move, spend none of it, and still return the card to your
    Deed deck.
  standing: consensus
  asks:
    - Must I spend Steady Tempo's Move points to return it to my deck?
    - steady tempo without moving
    - I played Steady Tempo but stayed put, does it still go back in my deck?
    - Can I recycle Steady Tempo while standing still?
  subjects: [movement]
  threads: [thread 806195]
  printed_as: Steady Tempo S1

- id: steady-tempo-s2
  title: When it returns to the deck
  question: When do you decide whether Steady Tempo goes back into your Deed deck?
  summary: >-
    You choose whether Steady Tempo returns to your Deed deck at the end of your turn, in step
    3b of that sequence, and not when you play the card.
  standing: consensus
  asks:
    - Does Steady Tempo go back in my deck as soon as I play it?
    - steady tempo timing
    - Can I wait until my turn ends to put Steady Tempo on my deck?
  subjects: [end-of-turn]
  threads: [article 33941819, article 29399855]
  added: true
