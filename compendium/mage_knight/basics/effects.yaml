section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-composite-effects
  title: Composite effects
  question: How does a card that plays another card's effect work?
  summary: >-
    When a card such as Concentration, Magic Talent or Maximal Effect plays another card's effect,
    the whole is one effect, even if the other effect is repeated. Its Block therefore cannot be
    split between attacks. Every limit on the played effect still applies.
  points:
    - If another card plays Time Bending, that other card is the one set aside.
  standing: official
  asks:
    - composite effects
    - What is a composite effect?
    - Does a card played through another card count as one effect or two?
  subjects: [special-effects]
  references: [maximal-effect-s5, time-bending-s1]
  cites: ['Rulebook, Composite Effects', 'Official FAQ, Cards']

- id: basics-composite-effect-color
  title: Color of a composite effect
  question: Which color counts against resistances when one card plays another?
  summary: >-
    An effect played through Concentration, Will Focus, Maximal Effect or a similar card keeps its
    own card's color, even when no mana of that color is paid. Ice Shield played through Maximal
    Effect is still blue, so it cannot lower the Armor of an enemy with Ice Resistance.
  standing: official
  asks:
    - composite effect color resistance
    - Does the first or the second card's color count for resistance?
    - Is a red card still red if I did not pay red mana?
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
      Whether your deck or hand is empty at the start of your turn is checked after your
      between-turn effects.
  standing: official
  asks:
    - before your turn
    - What does on another player's turn mean?
    - Can I use an on another player's turn effect in solo?
    - Can I use it before my first turn of the round?
  subjects: [turn-start]
  references: [turn-start-s1]
  cites: ['Rulebook, A Player''s Turn']

- id: basics-reacting-to-effects
  title: Reacting to another player
  question: Can you use a between-turn effect in response to another player's effect?
  verdict: yes
  summary: >-
    Once another player announces an effect, you may use a "before your turn" or "on another
    player's turn" effect, and yours resolves first. You cannot interrupt an effect that is already
    being resolved.
  standing: official
  asks:
    - respond to another player's card
    - Can I draw cards before his spell takes effect?
    - interrupt an effect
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
    - play out of turn
    - Can I heal on someone else's turn?
    - Are there instants in this game?
  subjects: [turn-start]
  cites:
    - 'Rulebook, A Player''s Turn'
    - 'Rulebook, Player versus Player Combat'
    - 'Rulebook, Cooperative City Assault'

- id: basics-special-effects
  title: Special effects
  question: When can you play a special effect?
  summary: >-
    You may play any number of special effects at any point from the start of your turn until you
    announce its end, in any phase of combat and on a resting turn too. None can be played during
    the end-of-turn steps. Unit abilities that give mana or crystals are special effects.
  points:
    - An effect that readies a Unit cannot be used during combat.
  standing: official
  asks:
    - special effects
    - When can I play a special card?
    - Can I play special cards in combat?
  subjects: [special-effects]
  cites:
    - 'Rulebook, A Player''s Turn'
    - 'Rulebook, Combat with Enemies'
    - 'Walkthrough p. 9'
    - 'Walkthrough p. 10'

- id: basics-card-type-icons
  title: The icon at a card's top left
  question: What does the icon at the top left of a card mean?
  summary: >-
    The icon at the top left gives the card's type, which says when it can be played. Move and
    Influence cards belong to movement and interaction, but may be played at other times in your
    turn.
  points:
    - >-
      A card with the Action icon can be (Peaceful Moment) or has to be (Temporal Portal) your one
      action for the turn, and cannot be played as an action while resting.
  tables:
    - columns: ['Type', 'When in your turn']
      rows:
        - ['Move', 'Any time, usually movement']
        - ['Influence', 'Any time, usually interaction']
        - ['Combat', 'In combat']
        - ['Special', 'Any time']
        - ['Healing', 'Any time outside combat']
  standing: official
  asks:
    - card icons
    - What are the card types?
    - What is the symbol in the corner of my card?
  subjects: [special-effects]
  cites: ['Walkthrough p. 7', 'Rulebook, A Player''s Turn', 'Official FAQ, Cards', 'Lost Legion p. 6']

- id: basics-move-influence-other-phases
  title: Move and Influence at other times
  question: Can you play Move or Influence effects outside movement and interaction?
  verdict: yes
  summary: >-
    Move and Influence effects may be played at any point in your turn, including in combat.
    Outside the Movement phase they cannot move your figure or explore, unless an effect expressly
    says so. Move and Influence points left over from earlier are lost when your action starts.
  standing: official
  asks:
    - move cards in combat
    - Can I play an influence card when I am not interacting?
    - Do leftover move points carry into the fight?
  subjects: [special-effects]
  cites: ['Rulebook, A Player''s Turn', 'Walkthrough p. 7']

- id: basics-effect-costs
  title: Effects with a cost
  question: Can you play an effect without paying the discard or mana it asks for?
  verdict: no
  summary: >-
    An effect that tells you to pay mana, discard a card or throw one away cannot be played unless
    you do so. A Wound cannot be that card unless the effect expressly allows it.
  standing: official
  asks:
    - can't pay card cost
    - Can I play a card that needs a discard when it is my last card?
  subjects: [special-effects]
  cites: ['Rulebook, Deed Cards']

- id: basics-combat-effect-timing
  title: Timing of other combat effects
  question: In which phase can you play a combat effect that is neither Attack nor Block?
  summary: >-
    A combat effect that changes enemies, your Units or the rules can be played in any of the four
    combat phases, unless its text limits it. It lasts until the turn ends, unless its text says
    otherwise.
  standing: official
  asks:
    - when to play armor reduction
    - Can I cast a combat spell in the ranged phase if it is not an attack?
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
    - boost unit without block
    - Does a unit bonus work if the unit has no such ability?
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
    - token vs crystal
    - What is pure mana?
    - Is a mana token the same as a crystal?
  subjects: [mana, crystals]
  cites: ['Rulebook, Gain Effects', 'Rulebook, Using Mana']

- id: basics-direct-movement
  title: Effects that move you directly
  question: Do you pay terrain costs when an effect moves you a number of spaces?
  verdict: no
  summary: >-
    An effect that moves you directly by one or more spaces costs only what it states. Unless its
    text says otherwise, it can carry you over inaccessible spaces, rampaging enemies and fortified
    sites. Some of these effects require you to finish on a safe space.
  standing: official
  asks:
    - direct movement cost
    - Can a move one space effect cross a lake?
    - Can I fly over a keep or an orc?
  subjects: [movement]
  references: [movement-s6]
  cites: ['Rulebook, Movement']

- id: basics-flipped-round-order-token
  title: A face-down Round Order token
  question: What happens when your Round Order token is face down?
  summary: >-
    When your turn comes with your Round Order token face down, turn it face up and skip that turn;
    you cannot even announce the End of the Round. Your interactive Skills still in effect expire
    then as usual. The token is turned down when you play a turn early, by fully attending an
    attack or joining a cooperative assault.
  points:
    - >-
      While your Round Order token is face down, no player can attack you or invite you to a
      cooperative assault.
  standing: official
  asks:
    - flipped round order token
    - Why do I skip my turn?
    - My turn order marker is upside down, what now?
  subjects: [round-order]
  references: [skill-tokens-s4]
  cites:
    - 'Rulebook, A Player''s Turn'
    - 'Rulebook, Player versus Player Combat'
    - 'Rulebook, Cooperative City Assault'
