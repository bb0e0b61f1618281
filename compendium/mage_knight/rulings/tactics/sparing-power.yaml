section: Sparing Power
kind: tactic
filed_under: [sparing-power]

rulings:
- id: sparing-power-s1
  title: When You Are Attacked
  question: Can Sparing Power be used when another player or Volkare attacks you?
  verdict: yes
  summary: >-
    You may take the cards stored under Sparing Power when another player or Volkare attacks you,
    whether you attend fully or partially. If you instead store another card just before the attack
    and then attend only partially, you cannot use Sparing Power in either way before your coming
    full turn.
  standing: disputed
  dissent: >-
    Sparing Power can be read as usable only right before a turn starts, which would allow it
    when you attend fully but never when you attend partially.
  formerly: >-
    The 2020 edition held that you may take the Sparing Power cards when attacked, and set no
    limit on using the Tactic again after a combat that you attend partially.
  asks:
    - Can Sparing Power be used in PvP without fully attending?
    - sparing power volkare attack
    - Another player is attacking me, can I pick up my Sparing Power pile?
    - Can I grab the cards stashed under Sparing Power to defend myself?
    - >-
      I stored a card under Sparing Power when attacked, can I use it again before my turn?
  subjects: [player-versus-player-combat, volkare]
  references: [turn-start-s1]
  threads: [thread 1822084]

- id: sparing-power-s2
  title: Starts on Your First Turn
  question: Does Sparing Power apply before your first turn of the round?
  verdict: yes
  summary: >-
    Until Sparing Power is flipped, you pick one of its two options before each of your turns,
    the round's first included.
  points:
    - >-
      Once you flip Sparing Power and take its cards into your hand, you cannot store any more
      under it.
  standing: consensus
  asks:
    - Must a Sparing Power option be chosen every turn?
    - sparing power first turn
    - I just took Sparing Power, do I tuck a card under it right away?
    - Can I skip stashing a card for Sparing Power?
    - Can I start a new pile under Sparing Power after taking the cards?
  subjects: [turn-start]
  cites: [Walkthrough p. 13]
  threads: [thread 2536242, thread 1171040]
