section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-tied-game
  title: No tiebreaker
  question: Is there a tiebreaker when final scores are equal?
  verdict: no
  summary: >-
    The designer left out a tiebreaker on purpose, so tied players share the victory. For groups
    that want one, he suggests a house rule such as the lower Tactic number in the last round.
    Conquer and Hold differs: a tie there has no winner.
  standing: official
  asks:
    - Who wins a tie?
    - tiebreaker
    - We finished on the same score, what now?
    - Can two players both win?
  subjects: [final-scoring, overview]
  cites: ['Compendium, Overview', 'Rulebook, Conquer and Hold']

- id: basics-purchase-timing
  title: When purchases arrive
  question: Does a player receive a bought Unit, Spell or Advanced Action immediately?
  verdict: yes
  summary: >-
    Anything bought or gained by a card effect is yours at once, apart from Artifacts bought in
    the Red City, which wait for the end of the turn as combat rewards do. A new Unit can act
    straight away. A new Spell or Advanced Action normally goes on top of your deck, so a draw
    effect can fetch it that same turn.
  standing: official
  asks:
    - When do I get the card I bought?
    - bought spell hand or deck
    - I just bought a spell, can I draw it this turn?
    - Do purchases wait until the end of my turn?
  subjects: [interaction-with-locals, rewards, overview]
  references: [end-of-turn-s5, miscellaneous-s7, influence-s4]
  cites: ['Compendium, Overview', 'Rulebook, "Gain" Effects']

- id: basics-lost-legion-changes
  title: Lost Legion rule changes
  question: Does The Lost Legion change the rules of the base game?
  verdict: yes
  summary: >-
    The Lost Legion makes a few small rule changes that also apply to the base game, and replaces
    some misprinted or rebalanced cards and enemy tokens. The rulings here assume those changes,
    so a few may not match a base game on its own.
  standing: consensus
  asks:
    - Do these rulings apply if I only own the base game?
    - lost legion errata
    - Why does my old card read differently from the ruling?
    - Do I need Lost Legion to have the current rules?
  subjects: [overview]
  references: [influence-s1]
  cites: ['Compendium, Overview']

- id: basics-ultimate-edition
  title: Ultimate Edition rules
  question: Does the Ultimate Edition play differently from the base game with its expansions?
  verdict: no
  summary: >-
    The Ultimate Edition gathers the base game and its three expansions under reorganized rulebooks,
    with only trivial additions and corrections to the rules. Its new content is five cards: four
    dual-colored Advanced Actions and the Artifact Mysterious Box.
  standing: consensus
  asks:
    - What is new in the Ultimate Edition?
    - ultimate edition rule changes
    - I have the older boxes, are my rules out of date?
    - Which cards are only in the Ultimate Edition?
  subjects: [overview, ultimate-edition-dual-colored-action-cards]
  references: [miscellaneous-s8]
  cites: ['Compendium, Overview']

- id: basics-expansions
  title: What the expansions add
  question: What does each Mage Knight expansion add?
  summary: >-
    Three expansions add to the base game and its Heroes Arythea, Goldyx, Norowas and Tovak. Of
    these, only The Lost Legion alters the base rules. A fourth, The Apocalypse Dragon, came out
    in 2026 and is not covered here.
  points:
    - >-
      The Lost Legion: Wolfhawk, the opponent Volkare, cooperative Skills, and more cards, Units,
      tiles, enemies and scenarios.
    - 'Krang: the Hero Krang.'
    - >-
      Shades of Tezla: Braevalar, two faction leaders, faction enemies and tokens, and scenarios.
  standing: consensus
  asks:
    - Which expansions are there?
    - what is in Shades of Tezla
    - Which box does Wolfhawk come in?
    - Do Krang or Tezla change the basic rules?
  subjects: [overview]
  cites: ['Compendium, Overview']
