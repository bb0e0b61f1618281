section: Sparing Power
kind: tactic
filed_under: [sparing-power]

rulings:
- id: sparing-power-s1
  title: When You Are Attacked
  question: Can Sparing Power be used when another player or Volkare attacks you?
  verdict: yes
  summary: >-
    You may take the Sparing Power cards when Volkare attacks you, or when another player does,
    whether or not you attend fully.
  standing: consensus
  asks:
    - Can Sparing Power be used in PvP without fully attending?
    - sparing power volkare attack
    - Another player is attacking me, can I pick up my Sparing Power pile?
    - Can I grab the cards stashed under Sparing Power to defend myself?
  subjects: [player-versus-player-combat, volkare]

- id: sparing-power-s2
  title: Starts on Your First Turn
  question: Does Sparing Power apply before your first turn of the round?
  verdict: yes
  summary: >-
    Until Sparing Power is flipped, you pick one of its two options before each of your turns,
    the round's first included.
  standing: consensus
  asks:
    - Must a Sparing Power option be chosen every turn?
    - sparing power first turn
    - I just took Sparing Power, do I tuck a card under it right away?
    - Can I skip stashing a card for Sparing Power?
  subjects: [turn-start]
