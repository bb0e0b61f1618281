section: Long Night
kind: tactic
filed_under: [long-night]

rulings:
- id: long-night-q1
  title: Whenever the Deck Is Empty
  question: Can Long Night be used in the middle of drawing cards?
  verdict: yes
  summary: >-
    Long Night is usable at any moment your Deed deck is empty, even partway through a draw.
  points:
    - >-
      Discard piles are normally open, so you may work out which cards Long Night put into your
      deck.
  standing: consensus
  asks:
    - >-
      Can I use Long Night in the middle of drawing? | Can Long Night be used in the middle of
      drawing cards? | long night mid draw | My deck ran out while refilling my hand, can I use
      Long Night and keep drawing? | Yes. Long Night is usable at any moment your Deed deck is
      empty, even partway through a draw.
    - >-
      When can I use Long Night? | When can the Long Night Tactic be used? | Long Night is usable
      at any moment your Deed deck is empty, even partway through a draw.
    - >-
      Must I wait for my turn to use Long Night? | Do I have to wait for my turn to get cards
      back with Long Night? | No. Long Night is usable at any moment your Deed deck is empty.
    - >-
      Can I tell which cards Long Night returned? | Can I see which cards Long Night returned
      to my deck? | Yes. Discard piles are normally open, so you may work out which cards Long
      Night put into your deck.
  references: [miscellaneous-s2]
  threads: [thread 922937, article 10625941]

- id: long-night-q2
  title: Not Partway Through Discarding
  question: Can Long Night be used partway through discarding your played cards?
  verdict: no
  summary: >-
    Long Night cannot interrupt the end-of-turn discard: all your played cards reach the discard
    pile together, in one step.
  standing: consensus
  asks:
    - >-
      Can I use Long Night partway through discarding? | Can Long Night be used partway through
      discarding your played cards? | Can Long Night be used after discarding only some played
      cards? | long night mid discard | Can I discard just my best played cards, use Long Night,
      then discard the rest? | Can I rig which of this turn's cards Long Night might get back?
      | No. Long Night cannot interrupt the end-of-turn discard, in which all your played cards
      reach the discard pile together.
  subjects: [end-of-turn]
  threads: [thread 864716]
