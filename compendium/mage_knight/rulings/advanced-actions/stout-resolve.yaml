section: Stout Resolve
kind: advanced-action
filed_under: [stout-resolve]

rulings:
- id: stout-resolve-s1
  title: Discarding a Wound is optional
  question: Must you discard a Wound for the stronger effect of Stout Resolve?
  verdict: no
  summary: >-
    A powered Stout Resolve allows one Wound at most among your discards, and you need not discard
    any Wound.
  standing: consensus
  asks:
    - >-
      Must I discard a Wound for strong Stout Resolve? | Must you discard a Wound for the stronger
      effect of Stout Resolve? | stout resolve wound required | No. Discarding a Wound for strong
      Stout Resolve is optional.
    - >-
      How many Wounds can Stout Resolve discard? | How many Wounds can I discard with Stout Resolve's
      stronger effect? | Strong Stout Resolve allows one Wound at most among your discards.
    - >-
      Can I play strong Stout Resolve without a Wound? | I have no Wounds in hand, can I still
      power Stout Resolve? | Yes. Discarding a Wound for strong Stout Resolve is optional.
    - >-
      Can Stout Resolve discard two Wounds? | Can I dump two wounds with Stout Resolve? | No.
      Even strong Stout Resolve allows one Wound at most among your discards.
  subjects: [wounds]
  threads: [article 20860957, article 11029831]

- id: stout-resolve-s2
  title: The Wound comes from hand
  question: Can Stout Resolve use a Wound from your discard pile or from a Unit?
  verdict: no
  summary: >-
    Only a Wound in your hand can be discarded for Stout Resolve. Wounds on Units or in the discard
    pile do not qualify.
  standing: consensus
  asks:
    - >-
      Can Stout Resolve discard a Unit's Wound? | Can Stout Resolve use a Wound from your discard
      pile or from a Unit? | stout resolve unit wound | My Peasants are wounded, can I discard
      their Wound for Stout Resolve? | Can Stout Resolve use an injury that is not in my hand?
      | No. Only a Wound in your hand can be discarded for Stout Resolve, not one on a Unit or
      in the discard pile.
    - >-
      Which Wounds can Stout Resolve discard? | Where must the Wound discarded for Stout Resolve
      come from? | Only a Wound in your hand can be discarded for Stout Resolve.
  subjects: [wounds]

- id: stout-resolve-s3
  title: Played through Maximal Effect
  question: How does Stout Resolve work with Maximal Effect?
  summary: >-
    Under Maximal Effect, Stout Resolve is handled like Improvisation: its uses may give different
    kinds of points, provided each kind can be played in the current phase.
  points:
    - >-
      Maximal Effect on Stout Resolve cannot give Attack and Block together, as they belong to
      different phases.
    - >-
      It can give Block with Move or Block with Influence. The Block is used at once and any surplus
      is wasted, while the Move or Influence can be kept for later in the turn.
    - Discards are made separately for each use of Stout Resolve.
    - >-
      All uses of Stout Resolve must be taken, three basic or two strong, though some players
      allow fewer.
  standing: consensus
  asks:
    - >-
      How does Maximal Effect work with Stout Resolve? | How does Stout Resolve work with Maximal
      Effect? | stout resolve + maximal effect | Under Maximal Effect, Stout Resolve's uses may
      give different kinds of points, provided each kind can be played in the current phase.
    - >-
      Can Maximal Effect on Stout Resolve give Attack and Block? | Can Maximal Effect with Stout
      Resolve give both Attack and Block? | No. Maximal Effect on Stout Resolve cannot give Attack
      and Block together, as they belong to different phases.
    - >-
      Can Maximal Effect on Stout Resolve give Block and Move? | I doubled Stout Resolve with
      Maximal Effect, can I take Block once and Move once? | Yes. Maximal Effect on Stout Resolve
      can give Block with Move or Influence; the Block is used at once and the rest can wait.
    - >-
      Does one discard boost every Stout Resolve under Maximal Effect? | Does one discard count
      for every copy of Stout Resolve under Maximal Effect? | No. Under Maximal Effect, discards
      are made separately for each use of Stout Resolve.
  subjects: [maximal-effect]
  references: [maximal-effect-s7, maximal-effect-s8, maximal-effect-s9, maximal-effect-s34]

- id: stout-resolve-s4
  title: Discards come first
  question: Can you discard more cards for Stout Resolve after spending some of its points?
  verdict: no
  summary: >-
    Make every discard for Stout Resolve as you play the card, before you spend any of its points.
  standing: consensus
  asks:
    - >-
      Can I discard for Stout Resolve after spending its points? | Can you discard more cards
      for Stout Resolve after spending some of its points? | I explored with Stout Resolve, can
      I now discard for more Move? | No. Every discard for Stout Resolve is made as you play the
      card, before you spend any of its points.
    - >-
      When do I discard for Stout Resolve? | stout resolve discard timing | Every discard for
      Stout Resolve is made as you play the card, before you spend any of its points.
  threads: [thread 3120621]
  added: true
