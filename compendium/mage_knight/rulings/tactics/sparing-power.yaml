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
    - >-
      Can I use Sparing Power when attacked? | Can Sparing Power be used when another player or
      Volkare attacks you? | sparing power volkare attack | Another player is attacking me, can
      I pick up my Sparing Power pile? | Can I grab the cards stashed under Sparing Power to defend
      myself? | Yes. Most players let you take the cards under Sparing Power when another player
      or Volkare attacks you.
    - >-
      Can I use Sparing Power when partially attending? | Can Sparing Power be used in PvP without
      fully attending? | Yes. Most players let you take the cards under Sparing Power even when
      attending partially, though a stricter reading forbids it.
    - >-
      Can I use Sparing Power again after storing when attacked? | I stored a card under Sparing
      Power when attacked, can I use it again before my turn? | Depends. Most players hold that
      if you store under Sparing Power when attacked and attend only partially, it is unusable
      before your coming turn.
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
    - >-
      Does Sparing Power apply before my first turn? | Does Sparing Power apply before your first
      turn of the round? | sparing power first turn | I just took Sparing Power, do I tuck a card
      under it right away? | Yes. Until Sparing Power is flipped, you pick one of its two options
      before each turn, the round's first included.
    - >-
      Must I use Sparing Power every turn? | Must a Sparing Power option be chosen every turn?
      | Yes. Until Sparing Power is flipped, you must either store a card or take the stored cards
      before each of your turns.
    - >-
      Can I skip storing a card for Sparing Power? | Can I skip stashing a card for Sparing Power?
      | Depends. Before each turn you must pick one Sparing Power option, so you can skip storing
      only by flipping it and taking its cards.
    - >-
      Can I store again after flipping Sparing Power? | Can I start a new pile under Sparing Power
      after taking the cards? | No. Once you flip Sparing Power and take its cards, you cannot
      store any more under it.
  subjects: [turn-start]
  cites: [Walkthrough p. 13]
  threads: [thread 2536242, thread 1171040]
