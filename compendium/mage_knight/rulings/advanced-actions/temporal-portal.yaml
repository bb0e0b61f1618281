section: Temporal Portal
kind: advanced-action
filed_under: [temporal-portal]

rulings:
- id: temporal-portal-q1
  title: Across lakes and mountains
  question: Can Temporal Portal take you across a lake or mountain?
  verdict: yes
  summary: Temporal Portal can carry you through a lake or mountain space on your way.
  standing: consensus
  asks:
    - Does Temporal Portal pass through impassable terrain?
    - temporal portal over lake
    - There is a mountain between me and my target, can Temporal Portal get me past it?
    - Can I teleport across water with Temporal Portal?
  subjects: [lake, mountain]
  threads: [article 12418916]
  printed_as: Temporal Portal S1

- id: temporal-portal-q2
  title: Across unexplored spaces
  question: Can Temporal Portal take you across a space where no tile has been placed yet?
  verdict: no
  summary: Temporal Portal cannot cross spaces whose map tile has not been placed yet.
  standing: consensus
  asks:
    - Can Temporal Portal pass over unrevealed tiles?
    - temporal portal unexplored space
    - There is a gap in the map between two tiles, can I jump it with Temporal Portal?
    - Can I teleport over empty table with Temporal Portal?
  subjects: [map-revealing]
  printed_as: Temporal Portal S2

- id: temporal-portal-q3
  title: Past enemies, Cities and Walls
  question: >-
    Can the stronger effect of Temporal Portal move you through rampaging enemies or Cities?
  verdict: yes
  summary: >-
    A powered Temporal Portal can pass through a City or a space with a rampaging enemy, and Walls
    along the way cost no Move.
  standing: consensus
  asks:
    - Do I pay Move for Walls crossed with Temporal Portal?
    - temporal portal through city
    - An Orc is in the way, can a powered Temporal Portal put me on its far side?
    - Can I teleport past a dragon or a wall with Temporal Portal?
  subjects: [rampaging-enemy, cities, wall]
  threads: [article 27831961, article 24297540]
  printed_as: Temporal Portal S3

- id: temporal-portal-s4
  title: When the hand limit rises
  question: Which draw does the hand limit bonus of Temporal Portal apply to?
  summary: >-
    Temporal Portal's higher hand limit counts when you next refill your hand to its limit. Other
    card draws before then are unaffected.
  points:
    - >-
      Temporal Portal's hand limit bonus carries over into the next Round, if that is when you
      next refill your hand.
  standing: official
  asks:
    - Does Temporal Portal's hand limit increase apply to any card draw?
    - temporal portal extra card when
    - I used Temporal Portal and then drew with Tranquility, do I draw one more?
    - When do I get the bigger hand from Temporal Portal?
    - Does the Temporal Portal bonus last into the next Round?
  subjects: [hand-limit]
  cites: [Lost Legion p. 10]
  threads: [article 23469373]

- id: temporal-portal-s5
  title: The two powered options
  question: What choices does the stronger effect of Temporal Portal offer?
  summary: >-
    A powered Temporal Portal gives either a two-space move with hand limit +1, or a move of at
    most one space (staying put is allowed) with hand limit +2.
  standing: consensus
  asks:
    - Can Temporal Portal's stronger effect give both two spaces and +2 hand limit?
    - temporal portal strong options
    - I powered Temporal Portal and do not want to move, do I still get two more cards?
    - How far do I teleport and how many cards do I get with a boosted Temporal Portal?
  subjects: [hand-limit]
  threads: [article 33297758]

- id: temporal-portal-s6
  title: Moving past rampaging enemies
  question: Can Temporal Portal make a move that would normally provoke a rampaging enemy?
  verdict: yes
  summary: >-
    Basic Temporal Portal may make a move that would ordinarily provoke a rampaging enemy, and
    that enemy is not provoked. The card does not forbid such a move.
  standing: consensus
  asks:
    - Does Temporal Portal provoke rampaging enemies?
    - temporal portal provoke orc
    - Can I step between two spaces next to a Draconum with Temporal Portal?
  subjects: [rampaging-enemy]
  threads: [thread 1976075]
  added: true

- id: temporal-portal-o7
  title: Leaving another Hero's space
  question: Can you play Temporal Portal after ending your movement in another Hero's space?
  verdict: no
  summary: >-
    Read strictly, the rules bar Temporal Portal as your action once your movement ends in another
    Hero's space. Outside a City or the portal, your choices there are PvP combat or Forced Withdrawal.
  standing: open
  dissent: >-
    The compendium's author is inclined to allow Temporal Portal if it takes you out of the space,
    since the two Heroes then end the turn apart.
  asks:
    - Can Temporal Portal get me out of another player's space?
    - temporal portal same space as another player
    - I stopped on my friend's hex, can I teleport off it as my action?
  subjects: [forced-withdrawal, player-versus-player-combat]
  references: [combat-s32]
  cites: [Rulebook p. 6]
  added: true
