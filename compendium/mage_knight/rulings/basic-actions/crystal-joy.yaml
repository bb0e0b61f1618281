section: Crystal Joy
kind: basic-action
hero: Goldyx
filed_under: [crystal-joy]

rulings:
- id: crystal-joy-s1
  title: Taking Crystal Joy back
  question: When can you discard a card to return Crystal Joy to your hand?
  summary: >-
    You may discard another card to reclaim Crystal Joy only at the end of the turn in which you
    played it, before step 3 of the end-of-turn steps. If it was thrown away, as with Maximal
    Effect, it cannot come back.
  points:
    - >-
      You can reclaim Crystal Joy after a knockout, provided that you still have a card to discard
      for it.
  standing: disputed
  dissent: >-
    A few players allow it as late as the card draw in step 7, so Artifacts could be picked first.
  asks:
    - >-
      When can I take Crystal Joy back? | When can you discard a card to return Crystal Joy to
      your hand? | At what point in the end of turn is Crystal Joy reclaimed? | crystal joy return
      to hand timing | Most players have you discard to reclaim Crystal Joy at the end of the
      turn you played it, before end-of-turn step 3.
    - >-
      Can I see my reward before reclaiming Crystal Joy? | I won an artifact, can I see it before
      deciding to keep Crystal Joy? | No. Most players have you reclaim Crystal Joy before picking
      rewards, though a few allow it as late as the card draw.
    - >-
      Can I get back Crystal Joy on a later turn? | can i reclaim crystal joy next turn | No.
      Crystal Joy can be reclaimed only at the end of the turn in which you played it.
    - >-
      Can I reclaim Crystal Joy after Maximal Effect? | Can I keep Crystal Joy after using it
      with Maximal Effect? | No. Crystal Joy cannot come back once it has been thrown away, as
      with Maximal Effect.
    - >-
      Can I reclaim Crystal Joy after a knockout? | crystal joy back when KO'd | Depends. You
      can reclaim Crystal Joy after a knockout only if you still have a card to discard for it.
  subjects: [end-of-turn, maximal-effect, throw-away, knockout]
  references: [end-of-turn-s2]
  cites: [Rulebook p. 9]
  threads: [thread 2364375, thread 3248556]
