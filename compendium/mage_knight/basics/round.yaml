section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-game-setup
  title: Setting up the table
  question: How is a game of Mage Knight set up?
  summary: >-
    Agree on a scenario and variants, choose Heroes, then lay out the shared decks, the offers,
    the Source and the map. Play opens with a Day round.
  points:
    - >-
      The Spell Offer and the Advanced Action Offer get three cards each; Artifacts have a deck
      but no offer.
    - >-
      The Unit Offer gets Regular Units, and the Source gets dice, each numbering two more than
      the real players.
    - Everyone marks 0 on both the Fame track and the Reputation track.
    - >-
      Build the tile stack the scenario calls for, then turn up two tiles beside starting tile
      side A, or three beside side B.
    - >-
      While gold and black make up over half of the Source, roll all the gold and black dice again.
  standing: official
  asks:
    - How do I set up the game?
    - setup steps
    - We just opened the box, what goes on the table?
    - What cards are laid out at the start of the game?
  subjects: [setup]
  references: [setup-s1, easily-forgotten-rules-n1, easily-forgotten-rules-n2, easily-forgotten-rules-n3]
  cites: ['Rulebook, Game Flow', 'Rulebook, Main Game Area']

- id: basics-starting-hero
  title: What a Hero starts with
  question: What does each Hero have when the game begins?
  summary: >-
    A Hero begins at level 1 with Armor 2, a Hand limit of 5, one Command token and a shuffled
    deck of 16 Basic Actions, of which 5 are drawn. You have no Units, Skills or crystals yet,
    and normally 0 Fame and 0 Reputation.
  standing: official
  asks:
    - How many cards do I start with?
    - starting hand size and armor
    - How big is my starting deck?
    - Do I begin with any crystals, skills or units?
    - What are a level 1 hero's stats?
  subjects: [setup, hand-limit]
  references: [basic-rule-misunderstandings-n34]
  cites: ['Rulebook, Player Area', 'Rulebook, Main Game Area', 'Rulebook, Dummy Player']

- id: basics-tile-stack
  title: Building the tile stack
  question: How is the stack of map tiles prepared?
  summary: >-
    Take at random as many countryside, core city and core non-city tiles as the scenario lists.
    Mix both kinds of core tile together for the bottom of the stack, and set the shuffled countryside
    tiles above them. Tiles turned up during setup come out of this stack.
  standing: official
  asks:
    - How do I build the tile deck?
    - green tiles on top of brown?
    - Are city tiles shuffled in with the other core tiles?
    - What order do the map tiles go in?
  subjects: [setup, map-revealing]
  references: [setup-q2, setup-s3]
  cites: ['Rulebook, Main Game Area']

- id: basics-new-round
  title: Preparing a new round
  question: What happens between one round and the next?
  summary: >-
    Switch between Day and Night, renew the Source and the offers, and reset every Hero; then
    choose Tactics. The first round skips this preparation.
  points:
    - >-
      Turn the Day/Night board over and roll all the Source dice afresh; while over half are gold
      or black, roll those again.
    - >-
      Deal a whole new Unit Offer, with an Advanced Action per unburned Monastery, and cycle the
      lowest card out of both the Spell Offer and the Advanced Action Offer.
    - >-
      Skills and Banners turn face up, and all Units become ready, though wounded ones stay wounded.
    - >-
      Everyone shuffles hand, deck and discards into a fresh deck and draws to their Hand limit.
  standing: official
  asks:
    - What are the steps at the start of a round?
    - new round checklist
    - The day just ended, what do we reset?
    - Do I keep my hand for the next round?
    - What is the upkeep between rounds?
  subjects: [end-of-round, day-and-night]
  references: [end-of-round-s3, end-of-round-s4, end-of-round-s6]
  cites: ['Rulebook, One Round of the Game (Day or Night)']

- id: basics-unit-offer-elite
  title: When Elite Units appear
  question: When do Elite Units enter the Unit Offer?
  summary: >-
    Elite (gold) Units are dealt from the first new round after any core tile has been turned
    up. From then on the offer alternates, beginning with an Elite and then a Regular Unit; until
    then it holds Regular (silver) Units only. The Camp tile that starts on the map in Volkare's
    Return and Volkare's Quest does not count for this.
  standing: official
  asks:
    - When do gold units come out?
    - elite units in offer when
    - We just explored a core tile, do we add elite units now?
    - What mix of silver and gold units is dealt each round?
  subjects: [unit-offer, gold-units]
  references: [easily-forgotten-rules-n3, easily-forgotten-rules-n34, volkare-s2]
  cites: ['Rulebook, One Round of the Game (Day or Night)']

- id: basics-offers-cycle
  title: Cycling the card offers
  question: How do the Spell Offer and Advanced Action Offer change during the game?
  summary: >-
    Each holds three cards. A card that is taken is replaced at once: the others slide down and
    the new one enters at the top. Each new round the lowest card also goes under its deck and
    is replaced the same way, except that a dummy player keeps the outgoing Advanced Action.
  standing: official
  asks:
    - Which end of the offer do new cards go in?
    - which card is lowest in the offer
    - Do we wipe all the spells when a new round starts?
    - How does the advanced action row move?
  subjects: [advanced-action-offer, spell-offer]
  references: [easily-forgotten-rules-n1, basic-rule-misunderstandings-n3, miscellaneous-s7]
  cites: ['Rulebook, One Round of the Game (Day or Night)', 'Rulebook, "Gain" Effects', 'Rulebook,
      Dummy Player']

- id: basics-choosing-tactics
  title: Who picks Tactics first
  question: In what order do players choose Tactic cards?
  summary: >-
    Players choose one Tactic each, from least Fame to most. Between players tied on Fame, whoever
    is later in the current round order goes first, so in round one the last to choose a Hero
    has first pick. Hands are drawn before Tactics are chosen, and Day and Night each have their
    own set.
  standing: official
  asks:
    - Who chooses a tactic first?
    - tactic pick order tied fame
    - Can I look at my hand before I pick a tactic?
    - How do tactic cards get handed out?
  subjects: [tactic-cards, round-order]
  cites: ['Rulebook, One Round of the Game (Day or Night)']

- id: basics-turn-order
  title: Turn order
  question: How is turn order decided?
  summary: >-
    Tactic numbers set the order for the whole round: the lowest number plays first and the highest
    last. Turns keep cycling in that order until the round ends, and new Tactics set a new order
    next round.
  standing: official
  asks:
    - Who goes first?
    - what does the number on a tactic mean
    - Do we play clockwise?
    - Does player order change every round?
  subjects: [round-order, tactic-cards]
  cites: ['Rulebook, One Round of the Game (Day or Night)']

- id: basics-announce-end-of-round
  title: Announcing End of the Round
  question: When can a player announce the End of the Round?
  summary: >-
    You may announce it only if your deck is already empty as your turn begins, and doing so uses
    up that whole turn. With cards still in hand you can choose to play on; with both hand and
    deck empty you have to announce it. You cannot announce it while your Round Order token is
    face down, or once someone else has.
  standing: official
  asks:
    - How does a round end?
    - when can I call end of round
    - My deck is empty but I still hold cards, must I end the round?
    - Can I end the day while I have cards left in my deck?
    - I have no cards at all, what do I do on my turn?
  subjects: [end-of-round]
  references: [end-of-round-s1, easily-forgotten-rules-n60]
  cites: ['Rulebook, A Player''s Turn', 'Rulebook, One Round of the Game (Day or Night)']

- id: basics-last-turns-of-round
  title: Last turns of a round
  question: Who still gets a turn after the End of the Round is announced?
  summary: >-
    Everyone except the announcer gets one final turn, and then the round is over. A player whose
    hand and deck are both empty has to forfeit that turn. Once your final turn is done you can
    play nothing more that round, even effects meant for other players' turns.
  standing: official
  asks:
    - Do I get another turn after someone calls end of round?
    - last turn after round called
    - I announced the end of the round, do I get a final turn too?
    - How many turns are left once the round is called?
  subjects: [end-of-round]
  references: [easily-forgotten-rules-n58, end-of-round-s1, end-of-round-s2]
  cites: ['Rulebook, One Round of the Game (Day or Night)', 'Rulebook, A Player''s Turn']

- id: basics-day-and-night
  title: Day compared with Night
  question: What is different between Day and Night rounds?
  summary: >-
    Rounds alternate, Day first, and the time of day changes mana, movement, scouting and Tactics.
  points:
    - >-
      Gold mana works only by Day and black mana only at Night, so the strong side of a Spell
      is normally a Night effect. Inside a Dungeon or Tomb it always counts as Night.
    - Forests and deserts change their Move cost.
    - >-
      At Night, standing beside a Keep or Mage Tower does not show its garrison, and a Ruins token
      stays hidden until someone steps on it.
    - A Magical Glade gives gold mana by Day and black at Night.
    - Night has its own Tactic cards, and some Skills have separate Night values.
  standing: official
  asks:
    - What changes at night?
    - day vs night differences
    - Night just fell, which rules are different now?
    - Does the game start in day or night?
  subjects: [day-and-night]
  references: [miscellaneous-s10, mana-s3, movement-s8]
  cites: ['Rulebook, Main Game Area', 'Rulebook, One Round of the Game (Day or Night)', 'Compendium,
      Miscellaneous']

- id: basics-game-end
  title: How the game ends
  question: When does the game end?
  summary: >-
    The game ends when the scenario's last round is over, or earlier if its goal is met, which
    is checked after each turn. Meeting the goal usually gives everyone one more turn. If the
    End of the Round was also announced, whichever came first decides the remaining turns. Full
    Conquest, Solo Conquest and Full Cooperation allow six rounds, and Blitz Conquest and Blitz
    Cooperation four.
  standing: official
  asks:
    - How many rounds does a game last?
    - when is the game over
    - We took the last city, does everyone get another turn?
    - What triggers the end of the game?
  subjects: [scenarios, final-scoring]
  references: [cities-s17]
  cites: ['Rulebook, Game Flow', 'Rulebook, One Round of the Game (Day or Night)']

- id: basics-token-piles
  title: Enemy and Ruins piles
  question: How are the enemy tokens and Ruins tokens kept?
  summary: >-
    Enemy tokens are round, while Ruins tokens are hexagonal and a separate kind. Their backs
    divide them into seven piles, all kept face down. A defeated enemy joins the discards of its
    pile, and a pile that runs out is rebuilt by shuffling those.
  standing: official
  asks:
    - How do I sort the tokens at setup?
    - ran out of enemy tokens
    - What is the difference between the round tokens and the hexagonal ones?
    - Where does a defeated enemy token go?
  subjects: [enemy-tokens, setup]
  cites: ['Rulebook, Main Game Area', 'Rulebook, Ranged and Siege Attack Phase']

- id: basics-choosing-heroes
  title: Choosing Heroes
  question: How are Heroes chosen?
  summary: >-
    Settle an order, then each player in turn picks one of the remaining Heroes. The Round Order
    tokens are lined up in that order, so the last player to pick a Hero picks a Tactic first in
    the first Round.
  standing: official
  asks:
    - hero selection
    - Who picks a character first?
  subjects: [setup]
  cites: ['Rulebook, Game Flow', 'Rulebook, One Round of the Game']

- id: basics-hand-limit-next-round
  title: A Hand limit bonus on your last turn
  question: Does a bonus to your next draw carry over into the next Round?
  verdict: yes
  summary: >-
    An effect from your last turn of a Round that raises your Hand limit for your next draw applies
    when you draw your hand for the new Round.
  standing: official
  asks:
    - hand limit bonus next round
    - I raised my hand limit on my final turn, is it wasted?
  subjects: [hand-limit, end-of-round]
  cites: ['Rulebook, One Round of the Game']

- id: basics-forfeited-turn-benefits
  title: Benefits of a forfeited turn
  question: >-
    Do you get a Mine's or Magical Glade's benefit when you announce the End of the Round?
  verdict: no
  summary: >-
    Announcing the End of the Round forfeits your turn, which ends at once. On a forfeited turn you
    get no crystal from a Mine and cannot throw away a Wound at a Magical Glade.
  standing: official
  asks:
    - mine crystal when ending round
    - Can I use the glade on the turn I call end of round?
  subjects: [end-of-round]
  cites: ['Rulebook, A Player''s Turn', 'Walkthrough p. 13']

- id: basics-shield-tokens
  title: Shield tokens
  question: What are Shield tokens for?
  summary: >-
    Shield tokens mark your place on the Fame and Reputation tracks, the sites you conquer, and
    each City defender you defeat. Their supply is unlimited: use a substitute if you run out.
  standing: official
  asks:
    - shield tokens
    - I ran out of shields, what now?
  subjects: [shield-tokens]
  cites:
    - 'Rulebook, Game Setup for the Full Game'
    - 'Walkthrough p. 5'
    - 'Rulebook, Combat Outcomes'
