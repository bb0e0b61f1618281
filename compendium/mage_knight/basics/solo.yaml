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
    - >-
      What is the dummy player? | How is the dummy player set up, and what is it for? | what is
      the dummy for | The dummy player is a timer for solo and cooperative games, using an unused
      Hero's deck and crystals but no figure.
    - >-
      How do I set up the dummy player? | dummy setup crystals | which crystals does the dummy
      start with | Shuffle a random unused Hero's 16 Basic Actions, and give the dummy a Round
      Order token and three crystals matching its Hero card's dots.
    - >-
      Do I need a dummy player in Solo Conquest? | is there a dummy in full cooperation | do i
      use a dummy in solo conquest | Yes. Solo Conquest and the Cooperation scenarios use the
      dummy player as a timer.
    - >-
      When is a dummy player used? | Do I need a dummy to play alone? | The dummy player is the
      usual timer for solo and cooperative games.
    - >-
      Does the dummy player move or fight? | Does the dummy move or fight? | does the dummy have
      a figure on the map | does the dummy player move | does the dummy fight enemies | No. The
      dummy player is only a timer and has no figure on the map.
    - >-
      Does the dummy add dice or Units? | does the dummy count for the unit offer | does the dummy
      add a unit to the offer | No. The dummy player adds no dice to the Source and no Units to
      the offer.
    - >-
      Which Hero does the dummy use? | how do i pick the dummy's character | The dummy player
      uses an unused Hero picked at random.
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
    - >-
      What does the dummy do on its turn? | What does the dummy player do on its turn? | How many
      cards does the dummy flip? | dummy turn | How do I run the bot in a solo game? | The dummy
      flips three cards, then one more for each crystal it holds in the third card's color.
    - >-
      What do the dummy's crystals do? | which card's color matters for the dummy | Each dummy
      crystal in the color of the third card flipped makes the dummy flip one more card.
    - >-
      When does the dummy end the round? | when does the dummy call end of round | The dummy announces
      the End of the Round when its turn begins with an empty deck.
    - >-
      Does the dummy end the round as it flips its last card? | is the round over as soon as the
      dummy deck runs out | No. The dummy announces the End of the Round only when its turn begins
      with an empty deck.
    - >-
      Do the dummy's extra cards trigger more flips? | does the dummy keep flipping if the extra
      card matches | do extra dummy cards cause more flips | No. The colors of the dummy's extra
      cards are ignored.
    - >-
      Does only the dummy's third card count for color? | do i check just the last of the three
      dummy cards | Yes. The dummy flips one more card for each crystal it holds in the third
      card's color.
    - >-
      What if the dummy has too few cards to flip? | dummy has only two cards left | The dummy
      flips whatever cards remain, and announces the End of the Round on its next turn.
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
    - >-
      What does the dummy gain between rounds? | What does the dummy player gain between rounds?
      | How does the dummy's deck grow? | dummy new round upkeep | Each new round the dummy gains
      the Advanced Action leaving the offer and a crystal in the color of the outgoing Spell.
    - >-
      Does the dummy get the removed spell? | does the spell go into the dummy's deck | does the
      dummy get spells | No. The dummy takes only a crystal in the color of the Spell leaving
      the offer.
    - >-
      Does the dummy get the removed Advanced Action? | does the dummy's deck grow each round
      | does the dummy get advanced actions | Yes. The Advanced Action leaving the bottom of the
      offer is shuffled into the dummy's deck each new round.
    - >-
      Does the dummy gain a crystal each round? | do i add a crystal to the dummy between rounds
      | does the dummy get more crystals each round | Yes. Each new round the dummy takes a crystal
      in the color of the Spell leaving the offer.
    - >-
      Can the dummy have four crystals of a color? | can the dummy hold more than three of one
      crystal | can the dummy have more than 3 crystals | Yes. The dummy player may hold more
      than three crystals of one color.
    - >-
      Is the dummy limited to three crystals of a color? | does the crystal cap apply to the dummy
      | No. The dummy player may hold more than three crystals of one color.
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
    - >-
      How does the dummy get its Tactic? | How does the dummy player get its Tactic? | dummy tactic
      random | The dummy takes a random Tactic: after you in Solo Conquest, but before the players
      in Full or Blitz Cooperation.
    - >-
      Who picks a tactic first in solo? | In Solo Conquest you choose your Tactic first, and the
      dummy then takes one at random.
    - >-
      Do I pick my Tactic before the dummy in Solo Conquest? | do i get first choice of tactics
      in solo conquest | Yes. In Solo Conquest you choose your Tactic first, and the dummy then
      takes one at random.
    - >-
      Does the dummy pick its Tactic first in Solo Conquest? | does the dummy draw a tactic before
      me in solo conquest | No. In Solo Conquest you choose your Tactic first, and the dummy then
      takes one at random.
    - >-
      Does the dummy take its Tactic first in co-op? | In co-op, does the dummy draw its tactic
      before us? | Yes. In Full or Blitz Cooperation the dummy takes a random Tactic before the
      players choose.
    - >-
      Does the dummy use its tactic's ability? | does the dummy get the tactic effect | does the
      dummy use its tactic effect | No. The dummy's Tactic only fixes its place in the turn order,
      and the text is ignored.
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
    - >-
      How do Skills work in a solo game? | How does the Common Skill Offer fill up in a solo game?
      | solo skill offer | How do other heroes' skills work in solitaire? | After each Skill you
      gain solo, turn one of the dummy Hero's Skills into the Common Skill Offer, for a later
      level up.
    - >-
      Can I take the dummy's skills? | can i learn another hero's skill solo | can i use dummy
      skills in solo | can i pick a dummy skill | Yes. A dummy Skill in the Common Skill Offer
      can be chosen at a later level up, along with the lowest Advanced Action.
    - >-
      When do I reveal a dummy Skill? | I just leveled up playing alone, when do I flip a dummy
      skill? | Turn one of the dummy Hero's Skills into the Common Skill Offer after each Skill
      you gain.
    - >-
      Can I take a dummy Skill at the level up that reveals it? | can i pick the dummy skill i
      just flipped | No. A dummy Skill is revealed after you gain your Skill, so it is available
      only at a later level up.
    - >-
      Must I take the lowest Advanced Action with a dummy Skill? | does a dummy skill force the
      bottom AA | Yes. Taking a dummy Skill obliges you to take the lowest Advanced Action in
      the offer.
    - >-
      Is the dummy Hero's competitive Skill used solo? | do i shuffle in the dummy's competitive
      skill | No. Leave the competitive Skill out when you shuffle the Skills of the dummy's Hero.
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
    - >-
      How does team play work? | What rules apply between teammates? | co-op ally rules | Allies
      plan together but play their own cards, keep their own things and cannot attack each other.
    - >-
      Can I attack my teammate? | is there pvp between allies | can i attack my ally | can i fight
      my teammate | No. Allies cannot attack each other.
    - >-
      Can I share a hex with my teammate? | can two allies end on the same space | Depends. Allies
      cannot finish a turn on the same space, unless it is a City or the Portal.
    - >-
      Can I recruit at my ally's Keep? | can i use my teammate's castle to hire units | can i
      recruit at my teammate's keep | Yes. You may enter an ally's empty Keep and recruit there.
    - >-
      Do my ally's Keeps add to my Hand limit? | do my teammate's castles count for my hand size
      | No. Near an ally's Keep, your Hand limit rises only for the Keeps that you own yourself.
    - >-
      Can I tell my partner what cards I hold? | can we show each other our hands in co-op | can
      i show my teammate my hand | No. Allies may discuss plans, but should not tell each other
      their hands.
    - >-
      Can teammates discuss their plans? | is table talk allowed in co-op | can i discuss plans
      with my teammate | Yes. Allies may discuss plans, but should not tell each other their hands.
    - >-
      Do competitive Skills affect my ally? | does my competitive skill hurt my teammate | No.
      Competitive Skills spare your ally.
    - >-
      Do interactive Spells affect my ally? | does my interactive spell hit my teammate | Yes.
      Interactive Spells affect your ally too, unlike competitive Skills.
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
    - >-
      Can players trade? | Can allied players trade crystals, cards or Units? | trading in co-op
      | Can we swap artifacts? | can i give a card to another player | can i trade with other
      players | can i trade cards | No. Even allies cannot hand each other crystals, cards, Units
      or anything else.
    - >-
      Can I give a crystal to my teammate? | can we share mana in co-op | can i trade crystals
      | can i give mana to another player | No. Allies cannot hand each other crystals or anything
      else.
    - >-
      Can I lend a Unit to my ally? | Can my partner borrow one of my units? | can i give a unit
      to another player | No. Allies cannot hand each other Units or anything else.
    - >-
      Can allies agree who takes which die or card? | can i leave a source die for my partner
      | Yes. Allies may agree on who takes which card from an offer or which die from the Source.
  subjects: [team-play]
  cites: ['Rulebook, Team Rules']
