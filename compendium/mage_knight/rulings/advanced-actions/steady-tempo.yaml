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
