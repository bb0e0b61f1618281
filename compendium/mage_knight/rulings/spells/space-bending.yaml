section: Space Bending
kind: spell
filed_under: [space-bending]

rulings:
- id: space-bending-q1
  title: It lasts the whole turn
  question: Can you hop more than once in a turn with Space Bending?
  verdict: yes
  summary: One casting of Space Bending lasts until your turn ends, so you can keep hopping.
  standing: consensus
  asks:
    - >-
      Can I jump more than once with Space Bending? | does space bending last the whole turn |
      Can you hop more than once in a turn with Space Bending? | Does Space Bending apply to every
      move this turn? | space bending multiple jumps | I jumped two spaces with Space Bending,
      can I do it again? | Yes. One casting of Space Bending lasts until your turn ends, so you
      can keep hopping.
    - >-
      Is Space Bending only for one move? | Is Space Bending good for only one leap? | No. One
      casting of Space Bending lasts until your turn ends, so you can keep hopping.
  subjects: [movement]
  cites: [Lost Legion p. 4]
  threads: [article 23755868, thread 3168267]

- id: space-bending-s2
  title: Exploring from further away
  question: Does Space Bending let you explore a tile you are not adjacent to?
  verdict: yes
  summary: >-
    Space Bending's longer reach applies to exploring too, so you can reveal a new tile without
    standing next to it.
  standing: consensus
  asks:
    - >-
      Can I explore from a distance with Space Bending? | Does Space Bending let you explore a
      tile you are not adjacent to? | Can I reveal map tiles at a distance with Space Bending?
      | space bending explore | I am one space short of the map edge, can Space Bending let me
      explore? | Can I flip new land from afar with Space Bending? | Yes. Space Bending's longer
      reach applies to exploring too, so you can reveal a new tile without standing next to it.
  subjects: [map-revealing]
  threads: [thread 2226876]

- id: space-bending-s3
  title: Move costs still apply
  question: Do you still pay Move points when moving or exploring with Space Bending?
  verdict: yes
  summary: >-
    With Space Bending you still pay the Move cost of the space you land on, and exploring still
    costs 2 Move.
  standing: consensus
  asks:
    - >-
      Do I still pay Move with Space Bending? | Do you still pay Move points when moving or exploring
      with Space Bending? | Yes. With Space Bending you still pay the Move cost of the space you
      land on, and exploring still costs 2 Move.
    - >-
      What does a Space Bending jump cost? | What is the Move cost of a Space Bending jump? |
      space bending move cost | I am jumping into a forest with Space Bending, what do I pay?
      | With Space Bending you pay the Move cost of the space that you land on.
    - >-
      Is exploring free with Space Bending? | Is flipping a tile free with Space Bending? | No.
      With Space Bending, exploring still costs 2 Move.
  subjects: [movement, map-revealing]
  threads: [thread 1677102]

- id: space-bending-s4
  title: With other movement effects
  question: Does Space Bending extend Flight, Wings of Wind and Underground Travel?
  verdict: yes
  summary: >-
    Space Bending combines with Flight, Wings of Wind and Underground Travel, and extends how
    far each can take you. Used after Space Bending, Flight carries you up to two spaces at no
    cost, or up to four for 2 Move.
  points:
    - >-
      With Space Bending, each space of Underground Travel or Wings of Wind can carry you two
      spaces.
  standing: consensus
  asks:
    - >-
      Does Space Bending extend Flight? | Does Space Bending extend Flight, Wings of Wind and
      Underground Travel? | I cast Space Bending as Goldyx, does Flight go further? | Does Space
      Bending stretch my flying or tunneling? | Yes. Space Bending extends how far Flight, Wings
      of Wind and Underground Travel can take you.
    - >-
      Does Space Bending work with Wings of Wind? | space bending + wings of wind | Yes. With
      Space Bending, each space of Wings of Wind can carry you two spaces.
    - >-
      Does Space Bending work with Underground Travel? | Can Space Bending be combined with Underground
      Travel? | Yes. With Space Bending, each space of Underground Travel can carry you two spaces.
  subjects: [flight, wings-of-wind, underground-travel]
  references: [flight-q1, flight-s2]
  threads: [thread 1374929, thread 3228514]

- id: space-bending-s5
  title: Retreat after a failed assault
  question: Where do you retreat after failing an assault made with Space Bending?
  summary: >-
    If you reach a fortified site with Space Bending and leave any defender standing, you go back
    to the space you jumped from, two spaces away, taking no Wounds for that. If that space is
    unsafe, Forced Withdrawal follows at the end of the turn and wounds you then.
  standing: consensus
  asks:
    - >-
      Where do I retreat after a failed Space Bending assault? | Where do you retreat after failing
      an assault made with Space Bending? | space bending failed assault retreat | I jumped onto
      a Keep with Space Bending and lost, where does my figure go? | After a failed Space Bending
      assault, you go back to the space that you jumped from, two spaces away.
    - >-
      Does a failed Space Bending assault's retreat cause Wounds? | Does withdrawing from a failed
      Space Bending assault cause Wounds? | Depends. Going back to the space you jumped from with
      Space Bending costs no Wounds, but an unsafe space then brings Forced Withdrawal.
    - >-
      Do I jump back after a failed Space Bending assault? | Do I bounce back two spaces if my
      Space Bending castle attack fails? | Yes. After a failed Space Bending assault, you go back
      to the space that you jumped from, two spaces away.
  subjects: [forced-withdrawal, fortified]
  references: [forced-withdrawal-s4]
  threads: [article 35022212, thread 1375900]

- id: space-bending-s6
  title: Leaping over Walls
  question: Do you pay for Walls that you leap over with Space Bending?
  verdict: no
  summary: >-
    A Space Bending leap treats the far space as adjacent, so Walls that lie between add nothing
    to its Move cost.
  standing: official
  asks:
    - >-
      Do I pay for Walls I leap with Space Bending? | Do you pay for Walls that you leap over
      with Space Bending? | Does a Wall cost extra Move with Space Bending? | space bending walls
      | I jump two spaces across a Wall with Space Bending, do I pay 1 more? | No. A Space Bending
      leap treats the far space as adjacent, so Walls that lie between add nothing to its Move
      cost.
  subjects: [wall]
  cites: [Lost Legion p. 4]
  threads: [article 34820059]
  added: true

- id: space-bending-s7
  title: No revealing from afar
  question: Does Space Bending reveal the defender of a Keep or Mage Tower two spaces away?
  verdict: no
  summary: >-
    Space Bending does not let you see farther: by Day, the token on a Keep or Mage Tower two
    spaces from you stays face down.
  standing: consensus
  asks:
    - >-
      Does Space Bending reveal garrisons two spaces away? | Does Space Bending reveal the defender
      of a Keep or Mage Tower two spaces away? | Do I count as adjacent for revealing garrisons
      with Space Bending? | space bending reveal garrison | It is Day and I cast Space Bending,
      can I peek at the Keep two hexes away? | No. Space Bending does not let you see farther,
      so the token on a Keep or Mage Tower two spaces away stays face down.
  subjects: [keep, mage-tower, enemy-tokens]
  threads: [thread 2427935]
  added: true
