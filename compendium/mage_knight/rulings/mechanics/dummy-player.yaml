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
    - Does Volkare count as a player for Source dice and the Unit offer?
    - dummy counts as player
    - We are two in co-op plus the dummy, is that four dice or five?
    - Does the bot add to the mana pool?
  subjects: [source, unit-offer, volkare, setup]
  same_rule: [setup-s1]

- id: dummy-player-s2
  title: The dummy's Skills
  question: Are the dummy player's Skills added to the Common Skill offer?
  verdict: depends
  summary: The dummy player's Skills go into the Common Skill offer in solo games only.
  standing: consensus
  asks:
    - Does the dummy player contribute Skills in a cooperative game?
    - dummy skills coop
    - I levelled up in our two-player co-op, do we reveal a dummy skill?
    - Can I learn the bot's abilities?
  subjects: [common-skill-offer, skill-tokens, solo-play]
