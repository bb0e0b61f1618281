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
    - >-
      How do I set up the game? | How is a game of Mage Knight set up? | setup steps | We just
      opened the box, what goes on the table? | Agree on a scenario and variants, choose Heroes,
      then lay out the shared decks, the offers, the Source and the map.
    - >-
      How many dice go in the Source? | how many mana dice do we use | how many dice in the pool
      for 2 players | The Source normally gets two more dice than there are real players.
    - >-
      How many Units go in the Unit Offer? | how many units do we lay out | size of the unit offer
      | The Unit Offer normally gets two more Units than there are real players, all Regular at
      the start.
    - >-
      How many cards are in the Spell and Advanced Action Offers? | What cards are laid out at
      the start of the game? | how many spells do we lay out | The Spell Offer and the Advanced
      Action Offer get three cards each, and the Unit Offer two more than there are real players.
    - >-
      Is there an Artifact offer? | do we lay artifacts out face up | are artifacts laid out face
      up | No. Artifacts have a deck but no offer.
    - >-
      How many tiles are revealed at the start? | how many map tiles do we begin with | Turn up
      two tiles beside starting tile side A, or three beside side B.
    - >-
      What if the starting dice are mostly gold and black? | too many black and gold dice at setup
      | While gold and black make up over half of the Source, roll all the gold and black dice
      again.
    - >-
      Where do Fame and Reputation start? | starting fame and rep | Everyone normally starts at
      0 on both the Fame track and the Reputation track.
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
    - >-
      What do I start the game with? | What does each Hero have when the game begins? | What are
      a level 1 hero's stats? | starting hand size and armor | A Hero begins at level 1 with Armor
      2, a Hand limit of 5, one Command token and a deck of 16 Basic Actions.
    - >-
      How many cards do I start with? | what is the starting hand size | how many cards in my
      opening hand | You start by drawing 5 cards from your deck of 16 Basic Actions.
    - >-
      How many cards are in my starting deck? | How big is my starting deck? | A Hero's starting
      deck has 16 Basic Actions.
    - >-
      What is my starting Armor? | how much armor does my hero have at level 1 | A Hero starts
      with Armor 2.
    - >-
      Do I start with any crystals? | Do I begin with any crystals, skills or units? | do i get
      mana crystals at the beginning | do i start with crystals | No. A Hero normally starts with
      no crystals, Skills or Units.
    - >-
      Do I start with a Skill? | do i get a skill at level 1 | do i start with a unit | do i start
      with any skills | do i start with any units | No. A Hero normally starts with no Skills,
      Units or crystals.
    - >-
      How many Command tokens do I start with? | how many unit slots at level 1 | A Hero starts
      with one Command token.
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
    - >-
      How do I build the tile deck? | How is the stack of map tiles prepared? | What order do
      the map tiles go in? | Shuffle the scenario's core city and core non-city tiles together
      for the bottom of the stack, and put the shuffled countryside tiles on top.
    - >-
      Do countryside tiles go on top of core tiles? | green tiles on top of brown? | do green
      tiles go on top | Yes. The shuffled countryside tiles go on top of the shuffled core tiles.
    - >-
      Are city tiles shuffled in with the other core tiles? | are cities mixed in with the brown
      tiles | Yes. Core city and core non-city tiles are shuffled together for the bottom of the
      stack.
    - >-
      Are countryside and core tiles shuffled together? | do i mix the green and brown tiles |
      do i shuffle all the tiles together | No. Countryside tiles are shuffled separately and
      set on top of the core tiles.
    - >-
      How many map tiles do we use? | how many core tiles go in the stack | Take at random as
      many countryside, core city and core non-city tiles as the scenario lists.
    - >-
      Do the tiles revealed at setup come from the stack? | do the first tiles count toward the
      scenario's total | Yes. The tiles turned up during setup come out of the scenario's tile
      stack.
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
    - >-
      What happens between rounds? | What happens between one round and the next? | What are the
      steps at the start of a round? | new round checklist | The day just ended, what do we reset?
      | What is the upkeep between rounds? | Switch between Day and Night, reroll the Source,
      renew the offers, ready Units and Skills, reshuffle and draw, then choose Tactics.
    - >-
      Do I keep my hand for the next round? | do cards in hand carry over to the next round |
      do i keep my cards between rounds | can i keep my hand between rounds | No. For a new round
      you shuffle hand, deck and discards together and draw a fresh hand.
    - >-
      Do I reshuffle all my cards for a new round? | do i shuffle my hand back in at the end of
      the round | do i shuffle my deck every round | do i reshuffle between rounds | Yes. For
      a new round you shuffle hand, deck and discards into a fresh deck and draw to your Hand
      limit.
    - >-
      Are all the Source dice rerolled each round? | do we reroll the mana pool when night starts
      | do i reroll the dice every round | Yes. All Source dice are rolled for a new round; while
      over half are gold or black, those are rolled again.
    - >-
      Is the Unit Offer replaced each round? | do we deal new units every round | do we get new
      units each round | does the unit offer refresh every round | Yes. Each new round gets a
      whole new Unit Offer, plus an Advanced Action per unburned Monastery.
    - >-
      Do Units become ready in a new round? | do units untap between rounds | do spent units refresh
      each round | do my units refresh every round | can i use my units again next round | Yes.
      All Units become ready for a new round, though wounded ones stay wounded.
    - >-
      Do wounded Units heal between rounds? | do units lose their wounds at the end of the round
      | do my units heal overnight | No. Units become ready for a new round, but wounded ones
      stay wounded.
    - >-
      Do Skills refresh in a new round? | do flipped skills and banners turn back over each round
      | do skills reset every round | do my skills refresh each round | Yes. Skills and Banners
      turn face up for each new round.
    - >-
      Do we do the round preparation before round one? | do we cycle the offers before the first
      round | No. The first round skips the preparation and goes straight to choosing Tactics.
    - >-
      How many cards do I draw for a new round? | hand size at start of round | For a new round,
      shuffle hand, deck and discards together and draw to your Hand limit.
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
    - >-
      When do Elite Units appear? | When do Elite Units enter the Unit Offer? | When do gold units
      come out? | elite units in offer when | Elite (gold) Units are dealt from the first new
      round after any core tile has been turned up.
    - >-
      Do we add Elite Units as soon as a core tile is revealed? | We just explored a core tile,
      do we add elite units now? | do elite units come out immediately | No. Elite Units wait
      for the first new round after a core tile has been turned up.
    - >-
      Are Elite Units in the offer from the start? | do we deal gold units in round one | do we
      start with elite units | No. The Unit Offer normally holds only Regular Units until the
      first new round after a core tile is turned up.
    - >-
      How many Elite Units go in the offer? | What mix of silver and gold units is dealt each
      round? | Once a core tile is on the map, each new Unit Offer alternates Elite and Regular
      Units, beginning with an Elite.
    - >-
      Do Regular Units still appear once Elites come out? | are silver units still dealt after
      a core tile | Yes. Once a core tile is on the map, the Unit Offer alternates Elite and Regular
      Units, beginning with an Elite.
    - >-
      Does Volkare's starting Camp tile bring out Elite Units? | does the starting camp count
      as a core tile for gold units | No. The Camp tile that starts on the map in Volkare's Return
      and Volkare's Quest does not bring out Elite Units.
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
    - >-
      How do the Spell and Advanced Action Offers change? | How do the Spell Offer and Advanced
      Action Offer change during the game? | How does the advanced action row move? | A taken
      Spell or Advanced Action is replaced at once from the top, and each new round the lowest
      card of both offers leaves.
    - >-
      Is the Spell Offer refilled right away? | do i replace a spell after taking it | do i refill
      the spell offer immediately | Yes. A card taken from the Spell Offer is replaced at once:
      the others slide down and the new one enters at the top.
    - >-
      Is the Advanced Action Offer refilled right away? | do i replace an AA after taking one
      from its offer | do i refill the advanced action offer immediately | Yes. A card taken from
      the Advanced Action Offer is replaced at once: the others slide down and the new one enters
      at the top.
    - >-
      Which end of the offer do new cards go in? | A new card enters at the top of the Spell or
      Advanced Action Offer, after the others slide down.
    - >-
      Which card is the lowest in the offer? | which card is lowest in the offer | Cards enter
      a Spell or Advanced Action Offer at the top and slide down, so the lowest is at the opposite
      end.
    - >-
      Do we replace all the Spells each round? | Do we wipe all the spells when a new round starts?
      | is the whole advanced action offer replaced each round | do all the spells change every
      round | No. Each new round only the lowest card leaves the Spell Offer and the Advanced
      Action Offer.
    - >-
      Where does the lowest offer card go each round? | what do i do with the removed spell and
      advanced action | Each new round the lowest Spell and Advanced Action go under their decks,
      except that a dummy player keeps the Advanced Action.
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
    - >-
      Who chooses a tactic first? | In what order do players choose Tactic cards? | How do tactic
      cards get handed out? | Players choose one Tactic each, from least Fame to most.
    - >-
      Who picks a Tactic first when Fame is tied? | tactic pick order tied fame | Between players
      tied on Fame, whoever is later in the current round order picks a Tactic first.
    - >-
      Does the player with least Fame pick a Tactic first? | does last place choose tactics first
      | does lowest fame pick tactics first | Yes. Players choose Tactics from least Fame to most.
    - >-
      Does the player with most Fame pick a Tactic first? | does the leader choose tactics first
      | does highest fame pick tactics first | No. Players choose Tactics from least Fame to most.
    - >-
      Do I draw my hand before choosing a Tactic? | Can I look at my hand before I pick a tactic?
      | can i see my cards before picking tactics | Yes. Hands are drawn before Tactics are chosen.
    - >-
      Do I choose a Tactic before drawing my hand? | are tactics picked before we draw cards |
      do i pick tactics before drawing cards | No. Hands are drawn before Tactics are chosen.
    - >-
      Who picks the first Tactic in round one? | tactic order first round | In round one, the
      last player to choose a Hero has first pick of the Tactics.
    - >-
      Are the same Tactics used Day and Night? | can i pick a day tactic at night | can i use
      night tactics during the day | No. Day and Night each have their own set of Tactics.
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
    - >-
      Who goes first? | How is turn order decided? | who is the start player | The player with
      the lowest Tactic number plays first and the highest last, for the whole round.
    - >-
      What does the number on a Tactic mean? | what does the number on a tactic mean | A Tactic's
      number sets your place in the round's turn order, with the lowest playing first.
    - >-
      Do we play clockwise? | do turns go around the table | is turn order clockwise | do we take
      turns clockwise | No. Turn order follows the Tactic numbers, from lowest to highest.
    - >-
      Does the lowest Tactic number go first? | does tactic 1 play first | does the lowest tactic
      go first | Yes. The lowest Tactic number plays first and the highest last.
    - >-
      Does the highest Tactic number go first? | does tactic 6 play first | does the highest tactic
      go first | No. The lowest Tactic number plays first and the highest last.
    - >-
      Can the turn order change each round? | Does player order change every round? | can turn
      order change between rounds | Yes. New Tactics set the turn order afresh each round.
    - >-
      How many turns are in a round? | how many turns do i get per day | A round has no set number
      of turns: they keep cycling in Tactic order until the round ends.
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
    - >-
      When can I announce the End of the Round? | When can a player announce the End of the Round?
      | How does a round end? | when can I call end of round | when does the day end | You may
      announce the End of the Round, in place of your turn, only if your deck is already empty
      as that turn begins.
    - >-
      Can I end the round with cards in my deck? | Can I end the day while I have cards left in
      my deck? | can i call end of round early | can i end the round whenever i want | No. You
      may announce the End of the Round only if your deck is empty as your turn begins.
    - >-
      Does my deck have to be empty to end the round? | do i need an empty deck to call end of
      round | must my deck be empty to end round | Yes. You may announce the End of the Round
      only if your deck is empty as your turn begins.
    - >-
      Can I end the round with cards in my hand? | can i declare end of round while still holding
      cards | can i end the round holding cards | Yes. With an empty deck at the start of your
      turn, you may announce the End of the Round even with cards in hand.
    - >-
      Must I end the round when my deck is empty? | Depends. With an empty deck you must announce
      the End of the Round only if your hand is empty too.
    - >-
      Must I end the round if I still hold cards? | My deck is empty but I still hold cards, must
      I end the round? | does my hand have to be empty to end the round | No. With an empty deck
      and cards in hand, you choose between announcing the End of the Round and playing on.
    - >-
      What if my hand and deck are both empty? | I have no cards at all, what do I do on my turn?
      | With hand and deck both empty you must announce the End of the Round, unless someone already
      has or your Round Order token is face down.
    - >-
      Can I take a turn and announce the End of the Round? | can i play cards and then call end
      of round the same turn | can i move and then end the round | No. Announcing the End of the
      Round uses up your whole turn.
    - >-
      Does announcing the End of the Round use my turn? | do i lose my turn when i call end of
      round | does ending the round take my turn | Yes. Announcing the End of the Round uses up
      your whole turn.
    - >-
      Does the round end automatically when a deck runs out? | is the round over as soon as i
      draw my last card | does the round end when my deck empties | No. A player whose turn begins
      with an empty deck has to announce the End of the Round for it to end.
    - >-
      Can I end the round with my Round Order token face down? | call end of round with flipped
      turn token | No. You cannot announce the End of the Round while your Round Order token is
      face down.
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
    - >-
      What happens after the End of the Round is announced? | Who still gets a turn after the
      End of the Round is announced? | last turn after round called | How many turns are left
      once the round is called? | After the End of the Round is announced, everyone except the
      announcer gets one final turn.
    - >-
      Do I get another turn after someone calls end of round? | do the other players get one more
      turn after end of round | does everyone else get one last turn | Yes. Everyone except the
      announcer gets one final turn, though a player with an empty hand and deck forfeits it.
    - >-
      Does the player who ends the round get a final turn? | I announced the end of the round,
      do I get a final turn too? | does the announcer get a last turn | No. Everyone except the
      announcer gets one final turn.
    - >-
      Does the round end immediately when announced? | is the round over as soon as someone calls
      it | does the round end right away when called | No. Everyone except the announcer first
      gets one final turn.
    - >-
      Do I get a turn after the dummy ends the round? | one more turn after dummy calls end of
      round | do i play after the dummy ends round | Yes. Everyone except the announcer gets one
      final turn, though a player with an empty hand and deck forfeits it.
    - >-
      Can I take my final turn with no cards? | last turn of the round with empty hand and deck
      | No. A player whose hand and deck are both empty has to forfeit the round's final turn.
    - >-
      Can I play effects after my final turn of the round? | can i use out of turn effects once
      my last turn is done | No. After your final turn you can play nothing more that round, even
      effects meant for other players' turns.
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
    - >-
      What changes at night? | What is different between Day and Night rounds? | day vs night
      differences | Night just fell, which rules are different now? | At Night black mana replaces
      gold, forests and deserts change Move cost, Keep and Mage Tower garrisons stay hidden, and
      Night Tactics are used.
    - >-
      Is the first round Day or Night? | Does the game start in day or night? | Rounds normally
      alternate between Day and Night, with Day first.
    - >-
      Does the game start with a Day round? | is round one daytime | do we start in the day |
      is the first round a day round | Yes. The game normally starts with a Day round, and rounds
      then alternate.
    - >-
      When does Day turn to Night? | how often do day and night switch | Day and Night alternate
      with each new round.
    - >-
      Do Day and Night switch every turn? | does it become night after my turn | does day change
      to night every turn | No. Day and Night alternate by round, not by turn.
    - >-
      When do gold and black mana work? | which mana is for day and which for night | Gold mana
      works only by Day and black mana only at Night; inside a Dungeon or Tomb it always counts
      as Night.
    - >-
      Is it always Night in a Dungeon or Tomb? | does a dungeon count as night during the day
      | is it night in a dungeon | do tombs count as night | Yes. Inside a Dungeon or Tomb it
      always counts as Night.
    - >-
      Do Move costs change at Night? | is any terrain different at night | does movement cost
      change at night | Yes. Forests and deserts change their Move cost between Day and Night.
    - >-
      Do some Skills work differently at Night? | do skills have night values | Yes. Some Skills
      have separate values for Night.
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
    - >-
      When does the game end? | when is the game over | What triggers the end of the game? | The
      game ends when the scenario's last round is over, or earlier if its goal is met.
    - >-
      How many rounds does a game last? | how many days and nights do we play | Full Conquest,
      Solo Conquest and Full Cooperation allow six rounds, and Blitz Conquest and Blitz Cooperation
      four.
    - >-
      How many rounds is Solo Conquest? | how long is full conquest | Solo Conquest, Full Conquest
      and Full Cooperation allow six rounds.
    - >-
      How many rounds is a Blitz game? | blitz conquest length | Blitz Conquest and Blitz Cooperation
      allow four rounds.
    - >-
      Does everyone get another turn after the last City falls? | We took the last city, does
      everyone get another turn? | do i get one more turn after meeting the goal | Yes. Meeting
      the scenario's goal usually gives everyone one more turn.
    - >-
      Does the game end immediately when the last City falls? | is the game over as soon as we
      meet the goal | does the game end right after the goal | No. Meeting the scenario's goal
      usually gives everyone one more turn.
    - >-
      What if the goal is met after End of the Round is announced? | end of round and end of game
      at the same time | When the goal is met and the End of the Round is also announced, whichever
      came first decides the remaining turns.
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
    - >-
      How do I sort the tokens at setup? | How are the enemy tokens and Ruins tokens kept? | Sort
      the enemy and Ruins tokens by their backs into seven face-down piles.
    - >-
      What if an enemy pile runs out? | ran out of enemy tokens | no more orc tokens left | An
      enemy pile that runs out is rebuilt by shuffling its discards.
    - >-
      Do I reshuffle enemy tokens when a pile runs out? | do defeated enemies get shuffled back
      when the stack is empty | do i reshuffle discarded enemies when out | Yes. An enemy pile
      that runs out is rebuilt by shuffling its discards.
    - >-
      How do round and hexagonal tokens differ? | What is the difference between the round tokens
      and the hexagonal ones? | Round tokens are enemies, and hexagonal ones are Ruins tokens.
    - >-
      Where does a defeated enemy token go? | what do i do with a dead monster's token | A defeated
      enemy's token joins the discards of its pile.
    - >-
      Do I keep the enemy tokens I defeat? | do i collect killed monsters as trophies | do i keep
      defeated enemy tokens | do i keep the monsters i kill | No. A defeated enemy's token normally
      joins the discards of its pile.
  subjects: [enemy-tokens, setup]
  cites: ['Rulebook, Main Game Area', 'Rulebook, Ranged and Siege Attack Phase']

- id: basics-choosing-heroes
  title: Choosing Heroes
  question: How are Heroes chosen?
  summary: >-
    Settle an order, then each player in turn picks one of the remaining Heroes. The Round Order
    tokens are lined up in that order, so the last player to pick a Hero picks a Tactic first
    in the first Round.
  standing: official
  asks:
    - >-
      How do we choose Heroes? | How are Heroes chosen? | hero selection | Who picks a character
      first? | Settle an order, then each player in turn picks one of the remaining Heroes.
    - >-
      Does the last to pick a Hero pick a Tactic first? | does choosing my character last give
      first tactic | Yes. The last player to pick a Hero picks a Tactic first in the first Round.
  subjects: [setup]
  cites: ['Rulebook, Game Flow', 'Rulebook, One Round of the Game']

- id: basics-hand-limit-next-round
  title: A Hand limit bonus on your last turn
  question: >-
    Does a bonus to your next draw, gained on your last turn, carry over into the next Round?
  verdict: yes
  summary: >-
    An effect from your last turn of a Round that raises your Hand limit for your next draw applies
    when you draw your hand for the new Round.
  standing: official
  asks:
    - >-
      Does a next-draw bonus from my last turn carry into the next Round? | Does a bonus to your
      next draw, gained on your last turn, carry over into the next Round? | hand limit bonus
      next round | Yes. An effect from your last turn of a Round that raises your Hand limit for
      your next draw applies to the new Round's hand.
    - >-
      Is a next-draw bonus lost when the Round ends? | I raised my hand limit on my final turn,
      is it wasted? | No. An effect from your last turn of a Round that raises your Hand limit
      for your next draw applies to the new Round's hand.
  subjects: [hand-limit, end-of-round]
  cites: ['Rulebook, One Round of the Game']

- id: basics-forfeited-turn-benefits
  title: Benefits of a forfeited turn
  question: >-
    Do you get a Mine's or Magical Glade's benefit when you announce the End of the Round?
  verdict: no
  summary: >-
    Announcing the End of the Round forfeits your turn, which ends at once. On a forfeited turn
    you get no crystal from a Mine and cannot throw away a Wound at a Magical Glade.
  standing: official
  asks:
    - >-
      Do I get a Mine's crystal when I end the round? | Do you get a Mine's or Magical Glade's
      benefit when you announce the End of the Round? | mine crystal when ending round | does
      a mine work when i call end of round | No. Announcing the End of the Round forfeits your
      turn, so you get no Mine crystal or Magical Glade benefit.
    - >-
      Can I use a Magical Glade when I end the round? | Can I use the glade on the turn I call
      end of round? | No. Announcing the End of the Round forfeits your turn, so you cannot throw
      away a Wound at a Magical Glade.
    - >-
      Do I get site benefits on a forfeited turn? | does a mine or glade work if i forfeit my
      turn | No. A forfeited turn gives no crystal from a Mine and no Wound removal at a Magical
      Glade.
  subjects: [end-of-round]
  cites: ['Rulebook, A Player''s Turn', Walkthrough p. 13]

- id: basics-shield-tokens
  title: Shield tokens
  question: What are Shield tokens for?
  summary: >-
    Shield tokens mark your place on the Fame and Reputation tracks, the sites you conquer, and
    each City defender you defeat. Their supply is unlimited: use a substitute if you run out.
  standing: official
  asks:
    - >-
      What are Shield tokens for? | shield tokens | where do i put my shields | Shield tokens
      mark your Fame and Reputation, the sites you conquer, and each City defender you defeat.
    - >-
      What if I run out of Shield tokens? | I ran out of shields, what now? | Shield tokens are
      unlimited, so use a substitute if you run out.
    - >-
      Are Shield tokens limited? | is there a cap on my shields | No. Shield tokens are unlimited,
      so use a substitute if you run out.
  subjects: [shield-tokens]
  cites: ['Rulebook, Game Setup for the Full Game', Walkthrough p. 5, 'Rulebook, Combat Outcomes']

- id: basics-tactic-cards
  title: What Tactic cards are for
  question: What are Tactic cards for?
  summary: >-
    Each player picks one Tactic at the start of a Round, beginning with the player who has least
    Fame. Its number sets the turn order, lowest first, and its text gives any effect that it has
    for that Round. Day and Night each have their own set.
  standing: official
  asks:
    - >-
      What are Tactic cards for? | what does a tactic card do | why do we pick tactics | A Tactic's
      number sets your place in the Round's turn order, and its text gives any effect that it has
      for that Round.
  subjects: [tactic-cards]
  references: [basics-choosing-tactics, basics-turn-order, basics-tactic-card-use]
  cites:
    - Rulebook, One Round of the Game (Day or Night)
