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
    - >-
      Is there a tiebreaker? | Is there a tiebreaker when final scores are equal? | tiebreaker
      | does the game have a tiebreaker | No. The game has no tiebreaker, so players tied on final
      score normally share the victory.
    - >-
      Who wins a tie? | We finished on the same score, what now? | what happens if the game ends
      in a draw | Tied players share the victory, except in Conquer and Hold, where a tie has
      no winner.
    - >-
      Do tied players share the victory? | Can two players both win? | do we both win if we tie
      | Yes. Tied players share the victory, except in Conquer and Hold, where a tie has no winner.
    - >-
      What is a good house rule for breaking ties? | designer's suggested tiebreak | The designer
      suggests a house rule such as the lower Tactic number in the last round winning a tie.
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
    - >-
      Do I get a card I buy immediately? | Does a player receive a bought Unit, Spell or Advanced
      Action immediately? | do i get what i bought right away | do i get a bought spell right
      away | Yes. A bought Unit, Spell or Advanced Action is yours at once; only Artifacts from
      the Red City wait for the end of the turn.
    - >-
      When do I get the card I bought? | when do purchases arrive | Purchases are yours at once,
      except Artifacts from the Red City, which arrive at the end of the turn.
    - >-
      Do purchases wait until the end of my turn? | No. Purchases are yours at once, except Artifacts
      from the Red City, which arrive at the end of the turn.
    - >-
      Where does a card I buy go? | bought spell hand or deck | where do i put a new advanced
      action i bought | A bought Spell or Advanced Action normally goes on top of your deck.
    - >-
      Does a bought Spell go into my hand? | do purchased cards go straight to hand | do i put
      bought cards in my hand | No. A bought Spell or Advanced Action normally goes on top of
      your deck.
    - >-
      Can I draw a bought card the same turn? | I just bought a spell, can I draw it this turn?
      | Yes. A bought Spell or Advanced Action normally goes on top of your deck at once, so a
      draw effect can fetch it that turn.
    - >-
      Can I use a Unit the turn I recruit it? | can a new unit act right away | can i use a unit
      i just bought | Yes. A newly recruited Unit is yours at once and can act straight away.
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
    - >-
      Does The Lost Legion change the base rules? | Does The Lost Legion change the rules of the
      base game? | does LL alter the core game | Yes. The Lost Legion makes a few small changes
      to the base rules and replaces some cards and enemy tokens.
    - >-
      What does The Lost Legion change? | lost legion errata | Do I need Lost Legion to have the
      current rules? | The Lost Legion makes a few small rule changes that also apply to the base
      game, and replaces some cards and enemy tokens.
    - >-
      Do these rulings apply to the base game alone? | Do these rulings apply if I only own the
      base game? | Depends. The rulings assume The Lost Legion's small rule changes and replacement
      cards, so a few may not match a base game on its own.
    - >-
      Why does my old card read differently from the ruling? | my card text is different | The
      rulings assume The Lost Legion's replacements for misprinted or rebalanced cards, so an
      older card may read differently.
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
    - >-
      What is new in the Ultimate Edition? | ultimate edition rule changes | what does the ultimate
      edition include | The Ultimate Edition has the base game, three expansions and five new
      cards, with only trivial additions and corrections to the rules.
    - >-
      Does the Ultimate Edition play differently? | Does the Ultimate Edition play differently
      from the base game with its expansions? | No. The Ultimate Edition plays as the base game
      with its three expansions does, apart from trivial corrections and five new cards.
    - >-
      How do older boxes differ from the Ultimate Edition? | I have the older boxes, are my rules
      out of date? | The Ultimate Edition makes only trivial additions and corrections to the
      rules of the base game and its three expansions.
    - >-
      Which cards are only in the Ultimate Edition? | ultimate edition exclusive cards | The Ultimate
      Edition's five new cards are four dual-colored Advanced Actions and the Artifact Mysterious
      Box.
    - >-
      Does the Ultimate Edition include the expansions? | is lost legion in the ultimate edition
      | does the ultimate edition come with expansions | Yes. The Ultimate Edition includes The
      Lost Legion, Krang and Shades of Tezla.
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
    - >-
      Which expansions are there? | What does each Mage Knight expansion add? | list of expansions
      | The Lost Legion, Krang and Shades of Tezla expand the game; a fourth expansion, The Apocalypse
      Dragon, is not covered here.
    - >-
      What does Shades of Tezla add? | what is in Shades of Tezla | which expansion has braevalar
      | Shades of Tezla adds Braevalar, two faction leaders, faction enemies and tokens, and scenarios.
    - >-
      What does The Lost Legion add? | Which box does Wolfhawk come in? | which expansion has
      volkare | The Lost Legion adds Wolfhawk, Volkare, cooperative Skills, and more cards, Units,
      tiles, enemies and scenarios.
    - >-
      Do Krang or Tezla change the basic rules? | No. Krang and Shades of Tezla leave the base
      rules as they are; The Lost Legion alters them.
    - >-
      Which Heroes are in the base game? | what characters come in the core box | The base game's
      Heroes are Arythea, Goldyx, Norowas and Tovak.
    - >-
      Is The Apocalypse Dragon covered here? | do you have rulings for apocalypse dragon | No.
      The Apocalypse Dragon expansion came out in 2026 and is not covered here.
  subjects: [overview]
  cites: ['Compendium, Overview']
