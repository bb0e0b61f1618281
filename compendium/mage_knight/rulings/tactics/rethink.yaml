section: Rethink
kind: tactic
filed_under: [rethink]

rulings:
- id: rethink-s1
  title: Used as You Pick It
  question: Can Rethink be saved for later in the Round?
  verdict: no
  summary: >-
    Rethink takes effect as soon as you pick it. The only cards that it shuffles back into your
    Deed deck are therefore the ones, up to three, that you just discarded for it.
  standing: consensus
  asks:
    - >-
      Can I save Rethink for later? | Can Rethink be saved for later in the Round? | Can I wait
      with Rethink until my discard pile is full and shuffle it all back? | No. Rethink takes
      effect as soon as you pick it.
    - >-
      When do I use Rethink? | When does the Rethink Tactic take effect? | rethink timing | Rethink
      takes effect as soon as you pick it.
    - >-
      Which cards does Rethink shuffle back? | what goes back in my deck with rethink | Rethink
      shuffles back only the cards, up to three, that you just discarded for it.
  threads: [article 37002715]
  added: true
