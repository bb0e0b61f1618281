section: Tactic Cards
kind: tactic
filed_under: [tactic-cards]

rulings:
- id: tactic-cards-s1
  title: Tactics Outside Your Regular Turn
  question: Can you use your Tactic outside your regular turn?
  verdict: depends
  summary: >-
    Whether a Tactic works outside your regular turn depends on the Tactic, and on whether you
    are taking a full turn out of order or only acting in a limited way. Long Night works at any
    time, on anyone's turn.
  points:
    - >-
      You take a turn out of order when you fully attend a PvP combat, or join a cooperative assault
      on a City or Volkare or a cooperative defense against Volkare.
    - >-
      You act only in a limited way during another player's turn, when you partially attend a
      PvP combat, or when you retreat from Volkare's attack.
    - >-
      Early Bird, From the Dusk, Preparation, Rethink and Great Start matter only as you pick
      them, and Planning applies in your end-of-turn sequence.
    - >-
      Sparing Power and Midnight Meditation can be used at a wide range of moments before your
      turn, but never during it.
    - Mana Steal, Mana Search and The Right Moment are used during your turn.
    - >-
      Mana Search is probably best allowed on a turn taken out of order, but not on another player's
      turn, when partially attending a PvP combat or when retreating from Volkare.
    - >-
      The die on Mana Steal can be spent on a turn taken out of order; the compendium's author
      also allows it when partially attending a PvP combat.
  standing: consensus
  asks:
    - >-
      Can I use my Tactic outside my turn? | Can you use your Tactic outside your regular turn?
      | tactic out of turn | Depends. Long Night works at any time, while other Tactics depend
      on whether you take a full turn out of order or act in a limited way.
    - >-
      Which Tactics work on another player's turn? | Which Tactics can be used on another player's
      turn? | Long Night works on anyone's turn, and Sparing Power and Midnight Meditation at
      many moments before your own turn.
    - >-
      Can I use Mana Search in a cooperative assault? | does mana search work when fully attending
      pvp | Yes. The lean is that Mana Search is allowed on a turn taken out of order, such as
      a cooperative assault or fully attended PvP.
    - >-
      Can I use Mana Search when partially attending PvP? | mana search on another player's turn
      | No. The lean is that Mana Search is not allowed on another player's turn, when partially
      attending PvP or when retreating from Volkare.
    - >-
      Can I use Mana Steal when partially attending PvP? | I am only partially attending PvP,
      can I spend my Mana Steal die? | Yes. The lean is that the die on Mana Steal can be spent
      when partially attending PvP.
    - >-
      Can I use Mana Steal in a cooperative assault? | can i spend the mana steal die when fully
      attending | Yes. The die on Mana Steal can be spent on a turn taken out of order.
    - >-
      Can I use Sparing Power or Midnight Meditation during my turn? | can i use midnight meditation
      mid turn | No. Sparing Power and Midnight Meditation are used before your turn, never during
      it.
  subjects: [player-versus-player-combat, cooperative-assault, volkare, mana-search, mana-steal,
    long-night, sparing-power, midnight-meditation]
  references: [turn-start-s1, sparing-power-s1, midnight-meditation-s1, the-right-moment-s2]
  threads: [thread 3372775]
  added: true
