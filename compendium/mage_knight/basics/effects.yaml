section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-composite-effects
  title: Composite effects
  question: How does a card that plays another card's effect work?
  summary: >-
    When a card such as Concentration, Magic Talent or Maximal Effect plays another card's effect,
    the whole is one effect, even if the other effect is repeated. Its Block therefore cannot
    be split between attacks. Every limit on the played effect still applies.
  points:
    - If another card plays Time Bending, that other card is the one set aside.
  standing: official
  asks:
    - >-
      What is a composite effect? | How does a card that plays another card's effect work? | composite
      effects | Does a card played through another card count as one effect or two? | When a card
      such as Concentration plays another card's effect, the whole is one effect, and every limit
      on the played effect still applies.
    - >-
      Can I split a composite effect's Block between attacks? | can maximal effect's repeated
      block stop two attacks | No. A composite effect is one effect, even if repeated, so its
      Block cannot be split between attacks.
    - >-
      Do a card's limits apply when another card plays it? | do restrictions still apply through
      concentration | Yes. Every limit on an effect still applies when another card plays it.
    - >-
      Which card is set aside when another card plays Time Bending? | If another card plays Time
      Bending, that other card is the one set aside.
  subjects: [special-effects]
  references: [maximal-effect-s5, time-bending-s1]
  cites: ['Rulebook, Composite Effects', 'Official FAQ, Cards']

- id: basics-composite-effect-color
  title: Color of a composite effect
  question: Which color counts against resistances when one card plays another?
  summary: >-
    An effect played through Concentration, Will Focus, Maximal Effect or a similar card keeps
    its own card's color, even when no mana of that color is paid. Ice Shield played through Maximal
    Effect is still blue, so it cannot lower the Armor of an enemy with Ice Resistance.
  standing: official
  asks:
    - >-
      What color is an effect played through another card? | Which color counts against resistances
      when one card plays another? | composite effect color resistance | Does the first or the
      second card's color count for resistance? | An effect played through Concentration, Will
      Focus, Maximal Effect or a similar card keeps its own card's color.
    - >-
      Does a card keep its color when played through Concentration? | Is a red card still red
      if I did not pay red mana? | Yes. An effect played through another card keeps its own card's
      color, even when no mana of that color is paid.
    - >-
      Does Maximal Effect get Ice Shield past Ice Resistance? | No. Ice Shield played through
      Maximal Effect is still blue, so it cannot lower an Ice Resistant enemy's Armor.
  subjects: [special-effects]
  same_rule: [maximal-effect-q3, combat-q7]
  cites: ['Rulebook, Composite Effects', 'Official FAQ, Cards']

- id: basics-before-your-turn-effects
  title: Effects between your turns
  question: When can you use a "before your turn" or "on another player's turn" effect?
  summary: >-
    The labels "before your turn" and "on another player's turn" mean the same: use the effect
    while others play, or just before your own turn. That includes before your first turn of a
    Round, even if you play first, and between two turns of yours in a row.
  points:
    - A between-turn effect cannot be used until all Tactics have been chosen.
    - >-
      A between-turn effect cannot be used during your own end-of-turn steps, or after your last
      turn of the Round.
    - >-
      Whether your deck or hand is empty at the start of your turn is checked after your between-turn
      effects.
  standing: official
  asks:
    - >-
      When can I use a "before your turn" effect? | When can you use a "before your turn" or "on
      another player's turn" effect? | before your turn | What does on another player's turn mean?
      | An effect marked "before your turn" or "on another player's turn" is used while others
      play, or just before your own turn.
    - >-
      Can I use "on another player's turn" effects in solo? | Can I use an on another player's
      turn effect in solo? | Yes. An "on another player's turn" effect can be used just before
      your own turn, even between two turns of yours in a row.
    - >-
      Can I use a between-turn effect before my first turn? | Yes. Once all Tactics are chosen,
      a between-turn effect can be used before your first turn of a Round, even if you play first.
    - >-
      Can I use a between-turn effect before Tactics are chosen? | No. A between-turn effect cannot
      be used until all Tactics have been chosen.
    - >-
      Can I use a between-turn effect after my last turn? | No. A between-turn effect cannot be
      used after your last turn of the Round.
    - >-
      Can I use a between-turn effect during my end-of-turn steps? | No. A between-turn effect
      cannot be used during your own end-of-turn steps.
    - >-
      Is an empty deck checked before or after between-turn effects? | Whether your deck or hand
      is empty at the start of your turn is checked after your between-turn effects.
  subjects: [turn-start]
  references: [turn-start-s1]
  cites: ['Rulebook, A Player''s Turn']

- id: basics-reacting-to-effects
  title: Reacting to another player
  question: Can you use a between-turn effect in response to another player's effect?
  verdict: yes
  summary: >-
    Once another player announces an effect, you may use a "before your turn" or "on another player's
    turn" effect, and yours resolves first. You cannot interrupt an effect that is already being
    resolved.
  standing: official
  asks:
    - >-
      Can I respond to another player's effect? | can i react when an opponent plays a card |
      Can you use a between-turn effect in response to another player's effect? | respond to another
      player's card | Can I draw cards before his spell takes effect? | Depends. Only a "before
      your turn" or "on another player's turn" effect can answer another player's announced effect,
      and yours resolves first.
    - >-
      Can I interrupt an effect that is being resolved? | interrupt an effect | No. You can respond
      when an effect is announced, but cannot interrupt one that is already being resolved.
    - >-
      Whose effect resolves first when I respond? | A between-turn effect that you use in response
      resolves before the other player's announced effect.
  subjects: [turn-start]
  cites: ['Rulebook, A Player''s Turn']

- id: basics-playing-out-of-turn
  title: Playing out of turn
  question: Can you play cards during another player's turn?
  verdict: depends
  summary: >-
    Outside your turn you may normally use only effects marked "before your turn" or "on another
    player's turn", such as Motivation or plundering a Village. Ordinary cards wait for your turn,
    unless you are defending against an attack or have joined a cooperative assault.
  standing: official
  asks:
    - >-
      Can I play cards on another player's turn? | can i do anything when it is not my turn |
      Can you play cards during another player's turn? | play out of turn | Depends. Ordinary
      cards wait for your turn, unless you are defending against an attack or have joined a cooperative
      assault.
    - >-
      What can I use outside my turn? | what can i do between turns | Are there instants in this
      game? | Outside your turn you may normally use only effects marked "before your turn" or
      "on another player's turn", such as Motivation.
    - >-
      Can I heal on another player's turn? | can i heal between turns | Can I heal on someone
      else's turn? | Depends. Healing cards normally wait for your turn; ordinary cards are played
      out of turn only around PvP defense or a cooperative assault.
    - >-
      Can I play cards when another player attacks me? | Yes. You may play ordinary cards out
      of turn when defending against an attack.
  subjects: [turn-start]
  cites: ['Rulebook, A Player''s Turn', 'Rulebook, Player versus Player Combat', 'Rulebook, Cooperative
      City Assault']

- id: basics-special-effects
  title: Special effects
  question: When can you play a special effect?
  summary: >-
    You may play any number of special effects at any point from the start of your turn until
    you announce its end, in any phase of combat and on a resting turn too. None can be played
    during the end-of-turn steps. Unit abilities that give mana or crystals are special effects.
  points:
    - An effect that readies a Unit cannot be used during combat.
  standing: official
  asks:
    - >-
      When can I play a special effect? | what is a special effect | When can you play a special
      effect? | special effects | When can I play a special card? | Special effects can be played
      at any point from the start of your turn until you announce its end, including in combat.
    - >-
      Can I play special effects in combat? | Can I play special cards in combat? | can i use
      special cards during combat | Yes. Special effects can be played in any phase of combat,
      except that an effect that readies a Unit cannot.
    - >-
      Can I play special effects while resting? | can i use special cards on a rest turn | can
      i play special cards when resting | Yes. Special effects can be played on a resting turn.
    - >-
      Can I play special effects during my end-of-turn steps? | can i play a special card after
      ending my turn | No. Special effects cannot be played once you announce the end of your
      turn.
    - >-
      How many special effects can I play per turn? | You may play any number of special effects
      in a turn.
    - >-
      Can I ready a Unit during combat? | can i untap a unit mid fight | can i ready units in
      combat | No. An effect that readies a Unit cannot be used during combat.
    - >-
      Is a Unit's mana ability a special effect? | can a unit make mana at any time in my turn
      | Yes. Unit abilities that give mana or crystals are special effects, usable at any point
      in your turn.
  subjects: [special-effects]
  cites: ['Rulebook, A Player''s Turn', 'Rulebook, Combat with Enemies', Walkthrough p. 9, Walkthrough
      p. 10]

- id: basics-card-type-icons
  title: The icon at a card's top left
  question: What does the icon at the top left of a card mean?
  summary: >-
    The icon at the top left gives the card's type, which says when it can be played. Move and
    Influence cards belong to movement and interaction, but may be played at other times in your
    turn.
  points:
    - >-
      A card with the Action icon can be (Peaceful Moment) or has to be (Temporal Portal) your
      one action for the turn, and cannot be played as an action while resting.
  standing: official
  tables: [{columns: [Type, When in your turn], rows: [[Move, 'Any time, usually movement'], [
          Influence, 'Any time, usually interaction'], [Combat, In combat], [Special, Any time],
        [Healing, Any time outside combat]]}]
  asks:
    - >-
      What does the icon at a card's top left mean? | What does the icon at the top left of a
      card mean? | card icons | What is the symbol in the corner of my card? | The icon at a card's
      top left gives its type, which says when the card can be played.
    - >-
      What are the card types? | A card's type is Move, Influence, Combat, Special, Healing or
      Action, shown by the icon at its top left.
    - >-
      When can I play each type of card? | Combat cards are played in combat, Healing cards outside
      it, and Special, Move and Influence cards at any time in your turn.
    - >-
      What does the Action icon on a card mean? | A card with the Action icon can be, or has to
      be, your one action for the turn.
    - >-
      Can I play a card as an action while resting? | No. A card with the Action icon cannot be
      played as an action while resting.
    - >-
      Can I play a Combat card outside combat for its effect? | No. Combat effects are played
      in combat.
  subjects: [special-effects]
  cites: [Walkthrough p. 7, 'Rulebook, A Player''s Turn', 'Official FAQ, Cards', Lost Legion p.
      6]

- id: basics-move-influence-other-phases
  title: Move and Influence at other times
  question: Can you play Move or Influence effects outside movement and interaction?
  verdict: yes
  summary: >-
    Move and Influence effects may be played at any point in your turn, including in combat. Outside
    the Movement phase they cannot move your figure or explore, unless an effect expressly says
    so. Move and Influence points left over from earlier are lost when your action starts.
  standing: official
  asks:
    - >-
      Can I play Move cards in combat? | can i generate move during a fight | Can you play Move
      or Influence effects outside movement and interaction? | move cards in combat | can i use
      move cards during combat | Yes. Move and Influence effects may be played at any point in
      your turn, but move your figure only in the Movement phase.
    - >-
      Can I play Influence cards outside an interaction? | can i play influence in combat | Can
      I play an influence card when I am not interacting? | Yes. Influence effects may be played
      at any point in your turn, including in combat.
    - >-
      Do leftover Move points carry into combat? | can i keep unused move for my action | Do leftover
      move points carry into the fight? | does leftover move carry into combat | No. Move and
      Influence points left over from earlier are lost when your action starts.
    - >-
      Are leftover Move points lost when my action starts? | do i lose spare move when combat
      begins | Yes. Move and Influence points left over from earlier are lost when your action
      starts.
    - >-
      Can I move after combat? | can i move after my action | can i explore after a fight | can
      i move after fighting | can i move after interacting | can i move after attacking | No.
      Outside the Movement phase, Move points cannot move your figure or explore, unless an effect
      expressly says so.
    - >-
      Can I save Move or Influence for my next turn? | does unspent influence carry over to a later
      turn | can i bank move points between turns | No. Move and Influence points cannot be kept for
      a later turn.
  subjects: [special-effects]
  cites: ['Rulebook, A Player''s Turn', Walkthrough p. 7]

- id: basics-effect-costs
  title: Effects with a cost
  question: Can you play an effect without paying the discard or mana it asks for?
  verdict: no
  summary: >-
    An effect that tells you to pay mana, discard a card or throw one away cannot be played unless
    you do so. A Wound cannot be that card unless the effect expressly allows it.
  standing: official
  asks:
    - >-
      Can I play an effect without paying its cost? | can i skip the discard a card asks for |
      Can you play an effect without paying the discard or mana it asks for? | can't pay card
      cost | Can I play a card that needs a discard when it is my last card? | No. An effect that
      tells you to pay mana, discard a card or throw one away cannot be played unless you do so.
    - >-
      Do I have to pay a card's discard cost? | is the discard on a card mandatory | Yes. An effect
      that tells you to discard a card cannot be played unless you do so.
    - >-
      Can I discard a Wound to pay a card's cost? | can a wound be the card i discard for an effect
      | can i use a wound as a discard cost | No. A Wound cannot pay a discard or throw-away cost,
      unless the effect expressly allows it.
  subjects: [special-effects]
  cites: ['Rulebook, Deed Cards']

- id: basics-combat-effect-timing
  title: Timing of other combat effects
  question: In which phase can you play a combat effect that is neither Attack nor Block?
  summary: >-
    A combat effect that changes enemies, your Units or the rules can be played in any of the
    four combat phases, unless its text limits it. It lasts until the turn ends, unless its text
    says otherwise.
  standing: official
  asks:
    - >-
      When can I play a combat effect that isn't Attack or Block? | which phase for a card that
      stops an enemy attacking | In which phase can you play a combat effect that is neither Attack
      nor Block? | when to play armor reduction | A combat effect that changes enemies, your Units
      or the rules can be played in any combat phase, unless its text limits it.
    - >-
      Can I play non-attack effects in the ranged phase? | can i reduce armor in the ranged phase
      | Can I cast a combat spell in the ranged phase if it is not an attack? | Yes. A combat
      effect that changes enemies, your Units or the rules can be played in any combat phase,
      unless its text limits it.
    - >-
      How long does a combat effect last? | A combat effect that changes enemies, your Units or
      the rules lasts until the turn ends, unless its text says otherwise.
  subjects: [combat]
  cites: ['Rulebook, Combat with Enemies']

- id: basics-boosting-unit-abilities
  title: Bonuses to a Unit's ability
  question: Can a bonus give a Unit an Attack or Block that it lacks?
  verdict: no
  summary: >-
    An effect can raise only an ability that the Unit already has. Leadership and Into the Heat,
    for example, add no Block to a Unit with no Block value.
  standing: official
  asks:
    - >-
      Can a bonus give a Unit an ability it lacks? | Can a bonus give a Unit an Attack or Block
      that it lacks? | boost unit without block | Does a unit bonus work if the unit has no such
      ability? | No. An effect can raise only an ability that the Unit already has.
    - >-
      Does Leadership add Block to a Unit with no Block? | does into the heat give block to a
      unit without block | No. Leadership and Into the Heat add no Block to a Unit with no Block
      value.
    - >-
      Must a Unit have the ability that a bonus raises? | Yes. An effect can raise only an ability
      that the Unit already has.
  subjects: [units]
  references: [into-the-heat-s1]
  cites: ['Rulebook, Using Units', 'Official FAQ, Skills', 'Official FAQ, Combat']

- id: basics-gaining-token-or-crystal
  title: Gaining a mana token or a crystal
  question: What is the difference between gaining a mana token and gaining a crystal?
  summary: >-
    A mana token goes to your play area and is lost if unused when your turn ends. A crystal goes
    to your Inventory and stays until you spend it. If an effect gives a crystal of a color you
    already hold three of, you take a mana token of that color instead.
  standing: official
  asks:
    - >-
      How do mana tokens and crystals differ? | mana vs crystals | What is the difference between
      gaining a mana token and gaining a crystal? | token vs crystal | A mana token is lost if
      unused when your turn ends; a crystal stays in your Inventory until you spend it.
    - >-
      Is a mana token the same as a crystal? | No. A mana token is lost when your turn ends, while
      a crystal stays in your Inventory until spent.
    - >-
      What is a mana token? | what does gain a mana token mean | What is pure mana? | A mana token
      is mana in your play area, and is lost if unused when your turn ends.
    - >-
      Where does a gained crystal go? | what does gain a crystal mean | A gained crystal goes
      to your Inventory and stays there until you spend it.
    - >-
      What if an effect gives me a fourth crystal? | If an effect gives a crystal of a color you
      already hold three of, you take a mana token of that color instead.
  subjects: [mana, crystals]
  cites: ['Rulebook, Gain Effects', 'Rulebook, Using Mana']

- id: basics-direct-movement
  title: Effects that move you directly
  question: Do you pay terrain costs when an effect moves you a number of spaces?
  verdict: no
  summary: >-
    An effect that moves you directly by one or more spaces costs only what it states. Unless
    its text says otherwise, it can carry you over inaccessible spaces, rampaging enemies and
    fortified sites. Some of these effects require you to finish on a safe space.
  standing: official
  asks:
    - >-
      Do I pay terrain costs when an effect moves me? | does teleporting cost move points for
      terrain | Do you pay terrain costs when an effect moves you a number of spaces? | direct
      movement cost | No. An effect that moves you directly by one or more spaces costs only what
      it states.
    - >-
      Can direct movement cross lakes and mountains? | Yes. Unless its text says otherwise, an
      effect that moves you directly can carry you over inaccessible spaces.
    - >-
      Can direct movement pass over enemies and Keeps? | Can I fly over a keep or an orc? | Yes.
      Unless its text says otherwise, an effect that moves you directly can carry you over rampaging
      enemies and fortified sites.
    - >-
      Must direct movement end on a safe space? | Depends. Some effects that move you directly
      require you to finish on a safe space.
  subjects: [movement]
  references: [movement-s6]
  cites: ['Rulebook, Movement']

- id: basics-flipped-round-order-token
  title: A face-down Round Order token
  question: What happens when your Round Order token is face down?
  summary: >-
    When your turn comes with your Round Order token face down, turn it face up and skip that
    turn; you cannot even announce the End of the Round. Your interactive Skills still in effect
    expire then as usual. The token is turned down when you play a turn early, by fully attending
    an attack or joining a cooperative assault.
  points:
    - >-
      While your Round Order token is face down, no player can attack you or invite you to a cooperative
      assault.
  standing: official
  asks:
    - >-
      What does a face-down Round Order token mean? | What happens when your Round Order token
      is face down? | flipped round order token | Why do I skip my turn? | My turn order marker
      is upside down, what now? | When your turn comes with your Round Order token face down,
      you turn it face up and skip that turn.
    - >-
      When is my Round Order token flipped? | Your Round Order token is turned down when you play
      a turn early, by fully attending an attack or joining a cooperative assault.
    - >-
      Can I announce End of Round with my token face down? | No. On a turn skipped for a face-down
      Round Order token, you cannot even announce the End of the Round.
    - >-
      Can I be attacked while my Round Order token is face down? | No. While your Round Order
      token is face down, nobody can attack you or invite you to a cooperative assault.
    - >-
      Do my interactive Skills expire on a skipped turn? | Yes. Your interactive Skills expire
      as usual on a turn skipped for a face-down Round Order token.
  subjects: [round-order]
  references: [skill-tokens-s4]
  cites: ['Rulebook, A Player''s Turn', 'Rulebook, Player versus Player Combat', 'Rulebook, Cooperative
      City Assault']
