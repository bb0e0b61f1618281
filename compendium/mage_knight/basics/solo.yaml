section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-dummy-setup
  title: Setting up the dummy player
  question: How is the dummy player set up, and what is it for?
  summary: >-
    The dummy player is a timer for solo and cooperative games; it has no figure on the map. Pick
    an unused Hero at random, shuffle its 16 Basic Actions, and give it a Round Order token and
    three crystals matching the dots on its Hero card. It adds no dice to the Source and no Units
    to the offer.
  standing: official
  asks:
    - What is the dummy player?
    - dummy setup crystals
    - Do I need a dummy to play alone?
    - Does the dummy move or fight?
  subjects: [dummy-player, solo-play, setup]
  references: [dummy-player-s1, setup-s1, basic-rule-misunderstandings-n34]
  cites: ['Rulebook, Cooperative and Solo Scenarios', 'Rulebook, Dummy Player']

- id: basics-dummy-turn
  title: The dummy player's turn
  question: What does the dummy player do on its turn?
  summary: >-
    Turn three cards from its deck onto its discard pile, then one more for each crystal it holds
    in the third card's color; the colors of those extra cards are ignored. If too few cards remain,
    turn what there is. When its turn begins with an empty deck, it announces the End of the Round.
  standing: official
  asks:
    - How many cards does the dummy flip?
    - dummy turn
    - What do the dummy's crystals do?
    - When does the dummy end the round?
    - How do I run the bot in a solo game?
  subjects: [dummy-player, solo-play, end-of-round]
  cites: ['Rulebook, Dummy Player']

- id: basics-dummy-new-round
  title: The dummy between rounds
  question: What does the dummy player gain between rounds?
  summary: >-
    It gains a card and a crystal. The Advanced Action leaving the bottom of the offer is shuffled
    into its deck, and it takes a crystal in the color of the Spell leaving the Spell Offer. Unlike
    a real player, it may hold over three crystals of one color.
  standing: official
  asks:
    - How does the dummy's deck grow?
    - dummy new round upkeep
    - Does the dummy get the removed spell?
    - Can the dummy have four crystals of a color?
  subjects: [dummy-player, solo-play, end-of-round]
  cites: ['Rulebook, Dummy Player']

- id: basics-dummy-tactics
  title: The dummy player's Tactic
  question: How does the dummy player get its Tactic?
  summary: >-
    It takes one at random: after your own choice in Solo Conquest, but before the players choose
    in Full Cooperation or Blitz Cooperation. The card only fixes its place in the turn order,
    and its text is ignored.
  standing: official
  asks:
    - Who picks a tactic first in solo?
    - dummy tactic random
    - Does the dummy use its tactic's ability?
    - In co-op, does the dummy draw its tactic before us?
  subjects: [dummy-player, tactic-cards, solo-play]
  references: [scenarios-q8]
  cites: ['Rulebook, Dummy Player', 'Rulebook, Solo Conquest', 'Rulebook, Full Cooperation']

- id: basics-solo-skills
  title: Skills in solo play
  question: How does the Common Skill Offer fill up in a solo game?
  summary: >-
    Shuffle the Skills of the dummy's Hero, leaving out its competitive one. After each Skill
    you gain, turn one of them into the Common Skill Offer, where you can choose it at a later
    level up. Taking it obliges you to take the lowest Advanced Action, as usual.
  standing: official
  asks:
    - Can I take the dummy's skills?
    - solo skill offer
    - I just leveled up playing alone, when do I flip a dummy skill?
    - How do other heroes' skills work in solitaire?
  subjects: [solo-play, common-skill-offer, dummy-player, skill-tokens]
  references: [dummy-player-s2, easily-forgotten-rules-n54]
  cites: ['Rulebook, Skills in a Solo Game']

- id: basics-team-rules
  title: Team rules
  question: What rules apply between teammates?
  summary: >-
    Allies plan together, but each plays their own cards and keeps their own things. The same
    rules normally govern cooperative scenarios.
  points:
    - >-
      Allies cannot attack each other, or finish a turn on one space other than a City or the
      Portal.
    - >-
      You may enter an ally's empty Keep and recruit there; near it, your Hand limit rises only
      for Keeps you own yourself.
    - Competitive Skills spare your ally, but interactive Spells do not.
    - Allies may discuss plans, but should not tell each other their hands.
  standing: official
  asks:
    - How does team play work?
    - co-op ally rules
    - Can I tell my partner what cards I hold?
    - Can I share a hex with my teammate?
  subjects: [team-play]
  references: [scenarios-s9, basic-rule-misunderstandings-n35]
  cites: ['Rulebook, Team Rules']

- id: basics-trading
  title: Trading between players
  question: Can allied players trade crystals, cards or Units?
  verdict: no
  summary: >-
    Allies cannot hand each other anything, whether crystals, Artifacts or Units. They can only
    agree on such things as who takes which card from an offer or which die from the Source.
  standing: official
  asks:
    - Can I give a crystal to my teammate?
    - trading in co-op
    - Can my partner borrow one of my units?
    - Can we swap artifacts?
  subjects: [team-play]
  cites: ['Rulebook, Team Rules']
