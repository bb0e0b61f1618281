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
    - >-
      Can Steady Tempo return to my deck without moving? | Can Steady Tempo go back into your
      Deed deck if you never spend its Move points? | steady tempo without moving | I played Steady
      Tempo but stayed put, does it still go back in my deck? | Can I recycle Steady Tempo while
      standing still? | Yes. You may play Steady Tempo, spend none of its Move, and still return
      the card to your Deed deck.
    - >-
      Must I move to put Steady Tempo back? | Must I spend Steady Tempo's Move points to return
      it to my deck? | No. You may play Steady Tempo, spend none of its Move, and still return
      the card to your Deed deck.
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
    - >-
      When does Steady Tempo go back in my deck? | When do you decide whether Steady Tempo goes
      back into your Deed deck? | steady tempo timing | You choose whether Steady Tempo returns
      to your Deed deck at the end of your turn.
    - >-
      Does Steady Tempo return to my deck immediately? | Does Steady Tempo go back in my deck
      as soon as I play it? | No. Steady Tempo returns to your Deed deck at the end of your turn,
      not when you play it.
    - >-
      Can I decide on Steady Tempo at the end of my turn? | Can I wait until my turn ends to put
      Steady Tempo on my deck? | Yes. You choose whether Steady Tempo returns to your Deed deck
      at the end of your turn.
  subjects: [end-of-turn]
  threads: [article 33941819, article 29399855]
  added: true
