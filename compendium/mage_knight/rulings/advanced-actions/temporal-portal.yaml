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
    - >-
      Can Temporal Portal cross lakes or mountains? | Can Temporal Portal take you across a lake
      or mountain? | Does Temporal Portal pass through impassable terrain? | temporal portal over
      lake | There is a mountain between me and my target, can Temporal Portal get me past it?
      | Can I teleport across water with Temporal Portal? | Yes. Temporal Portal can carry you
      through a lake or mountain space on your way.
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
    - >-
      Can Temporal Portal cross unexplored spaces? | Can Temporal Portal take you across a space
      where no tile has been placed yet? | Can Temporal Portal pass over unrevealed tiles? | temporal
      portal unexplored space | There is a gap in the map between two tiles, can I jump it with
      Temporal Portal? | Can I teleport over empty table with Temporal Portal? | No. Temporal
      Portal cannot cross spaces whose map tile has not been placed yet.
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
    - >-
      Can Temporal Portal pass through enemies or Cities? | Can the stronger effect of Temporal
      Portal move you through rampaging enemies or Cities? | temporal portal through city | An
      Orc is in the way, can a powered Temporal Portal put me on its far side? | Can I teleport
      past a dragon or a wall with Temporal Portal? | Yes. Strong Temporal Portal can pass through
      a City, a rampaging enemy's space or a Wall.
    - >-
      Do Walls cost Move with Temporal Portal? | Do I pay Move for Walls crossed with Temporal
      Portal? | No. Walls crossed with Temporal Portal cost no Move.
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
    - >-
      When does Temporal Portal's hand limit bonus apply? | Which draw does the hand limit bonus
      of Temporal Portal apply to? | temporal portal extra card when | When do I get the bigger
      hand from Temporal Portal? | Temporal Portal's higher hand limit counts when you next refill
      your hand to its limit.
    - >-
      Do other card draws trigger Temporal Portal's bonus? | Does Temporal Portal's hand limit
      increase apply to any card draw? | I used Temporal Portal and then drew with Tranquility,
      do I draw one more? | No. Temporal Portal's bonus applies only when you next refill your
      hand, not to other draws.
    - >-
      Does Temporal Portal's bonus carry into the next Round? | Does the Temporal Portal bonus
      last into the next Round? | Yes. Temporal Portal's bonus carries into the next Round if
      that is when you next refill your hand.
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
    - >-
      What does strong Temporal Portal do? | What choices does the stronger effect of Temporal
      Portal offer? | temporal portal strong options | How far do I teleport and how many cards
      do I get with a boosted Temporal Portal? | Strong Temporal Portal gives either a two-space
      move with hand limit +1, or a move of at most one space with hand limit +2.
    - >-
      Can Temporal Portal give two spaces and +2 hand limit? | Can Temporal Portal's stronger
      effect give both two spaces and +2 hand limit? | No. Strong Temporal Portal gives either
      two spaces with hand limit +1, or at most one space with hand limit +2.
    - >-
      Can I stay put and get Temporal Portal's hand limit? | I powered Temporal Portal and do
      not want to move, do I still get two more cards? | Yes. Strong Temporal Portal gives hand
      limit +2 with a move of at most one space, and staying put is allowed.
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
    - >-
      Can Temporal Portal move past a rampaging enemy? | Can Temporal Portal make a move that
      would normally provoke a rampaging enemy? | Can I step between two spaces next to a Draconum
      with Temporal Portal? | Yes. Temporal Portal may make a move that would ordinarily provoke
      a rampaging enemy, and that enemy is not provoked.
    - >-
      Does Temporal Portal provoke enemies? | Does Temporal Portal provoke rampaging enemies?
      | temporal portal provoke orc | No. A move with Temporal Portal does not provoke a rampaging
      enemy.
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
    - >-
      Can I play Temporal Portal after moving into another Hero's space? | Can you play Temporal
      Portal after ending your movement in another Hero's space? | Can Temporal Portal get me
      out of another player's space? | temporal portal same space as another player | I stopped
      on my friend's hex, can I teleport off it as my action? | Depends. Strictly, the rules bar
      Temporal Portal once your movement ends in another Hero's space, but the compendium's author
      would allow it to leave.
  subjects: [forced-withdrawal, player-versus-player-combat]
  references: [combat-s32]
  cites: [Rulebook p. 6]
  added: true
