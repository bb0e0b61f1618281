section: Dummy Player
kind: mechanic
filed_under: [dummy-player]

rulings:
- id: dummy-player-s1
  title: Dummy and Volkare as players
  question: Does the dummy player count as a player for the Source and the Unit offer?
  verdict: no
  summary: >-
    The dummy player adds no die to the Source and no card to the Unit offer. Volkare does count
    as a player for both.
  standing: consensus
  asks:
    - >-
      Does the dummy add a Source die? | does the dummy count for the unit offer | Does the dummy
      player count as a player for the Source and the Unit offer? | dummy counts as player | Does
      the bot add to the mana pool? | No. The dummy player adds no die to the Source and no card
      to the Unit offer.
    - >-
      Does Volkare add a die and a Unit? | Does Volkare count as a player for Source dice and
      the Unit offer? | Yes. Volkare counts as a player for both the Source and the Unit offer.
    - >-
      How many dice with a dummy player? | We are two in co-op plus the dummy, is that four dice
      or five? | Count only the real players, since the dummy player adds no die to the Source.
  subjects: [source, unit-offer, volkare, setup]
  same_rule: [setup-s1]
  references: [setup-s1]
  dropped: true

- id: dummy-player-s2
  title: The dummy's Skills
  question: Are the dummy player's Skills added to the Common Skill offer?
  verdict: depends
  summary: The dummy player's Skills go into the Common Skill offer in solo games only.
  standing: consensus
  asks:
    - >-
      Can I take the dummy player's Skills? | Are the dummy player's Skills added to the Common
      Skill offer? | Can I learn the bot's abilities? | Depends. The dummy player's Skills go
      into the Common Skill offer in solo games only.
    - >-
      Are dummy Skills used in a cooperative game? | Does the dummy player contribute Skills in
      a cooperative game? | dummy skills coop | I levelled up in our two-player co-op, do we reveal
      a dummy skill? | No. The dummy player's Skills go into the Common Skill offer in solo games
      only.
    - >-
      Are dummy Skills used in a solo game? | Yes. In solo games, the dummy player's Skills go
      into the Common Skill offer.
  subjects: [common-skill-offer, skill-tokens, solo-play]
  threads: [thread 1723446]
  printed_as: Dummy Player S1

- id: dummy-player-s2-2026
  title: The dummy's starting crystals
  question: >-
    Does a player's own Hero start with the crystals shown by the colored dots on the Hero card?
  verdict: no
  summary: >-
    The colored dots at the foot of a Hero card give the dummy player its starting crystals, one
    for each dot. A Hero run by a player gets no crystals from the dots, except in the variant
    for starting at a higher level.
  points:
    - The dummy player gains one more crystal as each Round ends.
    - >-
      The dummy player's crystals are only markers, never mana to spend: when the third card it
      flips in a turn matches a color that it holds, it flips one more card for each crystal of
      that color.
  standing: official
  asks:
    - >-
      What are the dots on the Hero card? | What are the colored dots on the Hero card for? |
      dummy starting crystals | The colored dots on a Hero card give the dummy player its starting
      crystals, one for each dot.
    - >-
      Do I start with the crystals on my Hero card? | Does a player's own Hero start with the
      crystals shown by the colored dots on the Hero card? | My hero card shows three dots, do
      I begin with that mana? | No. A player's Hero gets no crystals from the colored dots, except
      in the variant for starting at a higher level.
    - >-
      What do the dummy's crystals do? | What does the dummy player do with its crystals? | When
      the dummy's third card matches a color that it holds, it flips one more card for each crystal
      of that color.
    - >-
      Does the dummy spend its crystals? | No. The dummy player's crystals are only markers, never
      mana to spend.
    - >-
      Does the dummy gain a crystal each Round? | Yes. The dummy player gains one more crystal
      as each Round ends.
  subjects: [crystals, setup]
  references: [variants-s2]
  cites: [Rulebook p. 12, Shades of Tezla p. 13]
  threads: [thread 844190, thread 1698971]
  added: true

- id: dummy-player-s3
  title: When the dummy ends the Round
  question: >-
    Does the dummy player announce the end of the Round as soon as it flips its last card?
  verdict: no
  summary: >-
    The dummy player announces the end of the Round only when it starts a turn with an empty Deed
    deck. If its deck runs out while it is flipping cards, the announcement waits for its next
    turn.
  points:
    - >-
      After the dummy player announces the end of the Round, each real player takes one last turn.
  standing: consensus
  asks:
    - >-
      When does the dummy end the Round? | When does the dummy player call the end of the Round?
      | dummy deck runs out | The dummy player announces the end of the Round only when it starts
      a turn with an empty Deed deck.
    - >-
      Does the Round end when the dummy flips its last card? | Does the dummy player announce
      the end of the Round as soon as it flips its last card? | The dummy had only two cards left
      to flip, is the round over now? | No. If the dummy player's deck runs out while flipping
      cards, it announces the end of the Round on its next turn.
    - >-
      Do I get a turn after the dummy ends the Round? | Do I get another turn after the dummy
      announces the end of the Round? | Yes. After the dummy player announces the end of the Round,
      each real player takes one last turn.
  subjects: [end-of-round]
  threads: [article 29477038]
  added: true
