section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-turn-structure
  title: The shape of a turn
  question: What can a player do on a turn?
  summary: >-
    Take either a regular turn or a rest. A regular turn is movement, exploring included, followed
    by one action, and both parts are optional unless your move forces a fight. Special effects
    and (outside combat) healing can be played on either kind of turn, which finishes with the
    end-of-turn steps. Unless you began with an empty hand, at least one card has to be played
    or discarded.
  standing: official
  asks:
    - >-
      What can I do on my turn? | What can a player do on a turn? | What are the phases of a turn?
      | turn sequence | It is my first turn, what can I do? | What are my options each turn? |
      how does a turn work | Either rest, or take a regular turn: optional movement and exploring,
      then at most one action, then the end-of-turn steps.
    - >-
      Do I have to move on my turn? | is movement mandatory | must i move every turn | do i have
      to move | No. Movement is optional on a regular turn.
    - >-
      Can I act without moving? | can i stay where i am on my turn | can i take an action without
      moving | can i skip moving | Yes. Movement is optional, so you may stay where you are and
      still take an action.
    - >-
      Do I have to take an action? | must i fight or interact every turn | must i take an action
      every turn | is the action mandatory | No. The action is optional, unless your move forces
      a fight.
    - >-
      Can I move and fight in the same turn? | can i move and then attack | can i move and then
      recruit | can i move and attack in one turn | can i fight after moving | Yes. A regular
      turn is movement followed by one action, such as a combat or an interaction.
    - >-
      Can I pass without playing or discarding a card? | can i do nothing and keep my whole hand
      | can i do nothing and discard nothing | No. Unless you began the turn with an empty hand,
      at least one card has to be played or discarded.
    - >-
      Must I play or discard a card every turn? | do i have to use at least one card a turn |
      must i use a card each turn | Yes. Unless you began the turn with an empty hand, at least
      one card has to be played or discarded.
    - >-
      When can I play special and healing effects? | when in my turn can i heal | Special effects
      and, outside combat, healing can be played on either a regular turn or a rest.
  subjects: [turn-start, movement, resting]
  references: [minimum-turn-s1, turn-start-s1]
  cites: ['Rulebook, A Player''s Turn']

- id: basics-one-action
  title: One action a turn
  question: Can a Hero take more than one action in a turn?
  verdict: no
  summary: >-
    A turn allows one action at most: a combat, an interaction with locals, entering an adventure
    site, burning a Monastery, or attacking another Hero. If your move forces a fight, that fight
    is the action. Moving and exploring are not actions.
  standing: official
  asks:
    - >-
      Can I take two actions in one turn? | Can a Hero take more than one action in a turn? |
      can i do two actions | can i take more than one action | No. A turn allows one action at
      most.
    - >-
      How many actions do I get? | how many actions per turn | A turn allows one action at most,
      and moving and exploring are not actions.
    - >-
      What counts as an action? | what are the possible actions | An action is a combat, an interaction
      with locals, entering an adventure site, burning a Monastery, or attacking another Hero.
    - >-
      Can I fight and recruit in the same turn? | fight and recruit same turn? | I just conquered
      a keep, can I recruit there right away? | can i interact after combat | can i recruit after
      fighting | No. Combat and interacting with locals are both actions, and a turn allows only
      one.
    - >-
      Can I fight twice in one turn? | Can I have two combats in one turn? | can i start a second
      battle this turn | can i do two fights in one turn | can i fight again in the same turn
      | No. A combat is your one action for the turn.
    - >-
      Does moving count as an action? | is exploring an action | does revealing a tile use my
      action | is moving an action | does exploring count as an action | No. Moving and exploring
      are not actions.
    - >-
      Is interacting with locals an action? | does recruiting at a village use my action | is
      recruiting at a village an action | Yes. Interacting with locals is your one action for
      the turn.
    - >-
      Does a forced fight count as my action? | does provoking an orc use up my action | Yes.
      A fight that your move forces is your action for the turn.
    - >-
      Is playing an Action card my action for the turn? | does playing a card use up my action | are
      action cards the same as my action | No. Playing an Action card does not in itself use your
      action, which is something like a combat or an interaction.
  subjects: [combat, interaction-with-locals]
  references: [easily-forgotten-rules-n22, easily-forgotten-rules-n25]
  cites: ['Rulebook, A Player''s Turn', 'Rulebook, Combat with Enemies']

- id: basics-move-after-action
  title: Moving after the action
  question: Can a Hero move after fighting or interacting in the same turn?
  verdict: no
  summary: >-
    All movement and exploring come before your action. When the action starts, leftover Move
    points are lost and you can neither move nor explore again that turn, unless a card such as
    Temporal Portal says otherwise.
  standing: official
  asks:
    - >-
      Can I move after combat? | Can a Hero move after fighting or interacting in the same turn?
      | attack then move | can i keep moving after a fight | can i move after fighting | can i
      move after attacking | No. All movement comes before your action, unless a card such as
      Temporal Portal says otherwise.
    - >-
      Can I move after interacting? | I recruited at the village, can I keep walking? | can i
      move after recruiting | can i move after buying a unit | can i recruit and then move | No.
      Once your action starts you cannot move again that turn, unless a card says otherwise.
    - >-
      Can I explore after my action? | Can I explore a tile after my action? | can i reveal a
      tile after combat | can i explore after fighting | can i fight and then explore | No. All
      exploring comes before your action.
    - >-
      Must all my movement come before my action? | does movement have to come before combat |
      must any movement come before combat | Yes. Any movement and exploring must come before
      your action, unless a card says otherwise.
    - >-
      Do I lose leftover Move when my action starts? | is unused movement lost when i start a
      fight | do i lose unused move when i fight | Yes. Leftover Move points are lost when your
      action starts.
    - >-
      Can I save Move points for after my action? | can i split my movement around a fight | can
      i keep leftover move for after combat | No. Leftover Move points are lost when your action
      starts.
  subjects: [movement, map-revealing]
  references: [movement-s1, movement-s2, easily-forgotten-rules-n12]
  cites: ['Rulebook, A Player''s Turn', 'Rulebook, Movement']

- id: basics-standard-rest
  title: Standard Rest
  question: How does resting work?
  summary: >-
    Instead of a regular turn you may rest, giving up movement and your action. With a non-Wound
    card in hand it is a Standard Rest: discard one such card along with as many Wounds as you
    like. Those Wounds are not healed; they sit in your discard pile and return with the next
    shuffle.
  standing: official
  asks:
    - >-
      How does resting work? | What does a Standard Rest do? | how do i rest | In a Standard Rest
      you give up movement and your action, and discard one non-Wound card with as many Wounds
      as you like.
    - >-
      How many Wounds can I discard when resting? | rest discard wounds how many | A Standard
      Rest discards one non-Wound card and any number of Wounds; with only Wounds in hand you
      discard just one.
    - >-
      Can I move when I rest? | Can I move or recruit on a turn when I rest? | can i move and
      rest in the same turn | can i fight on a rest turn | can i rest and then move | No. Resting
      gives up both your movement and your action.
    - >-
      Does resting heal Wounds? | Does resting remove wounds for good? | are wounds thrown away
      when i rest | does resting heal me | do i heal wounds by resting | No. Wounds discarded
      by resting go to your discard pile and return with the next shuffle.
    - >-
      Do Wounds come back after a rest? | do rested wounds go to my discard pile | do rested wounds
      come back | Yes. Wounds discarded by resting go to your discard pile and return with the
      next shuffle.
    - >-
      Can I discard Wounds by resting? | My hand is clogged with wounds, can I skip a turn to
      dump them? | can i discard wounds when i rest | Yes. A Standard Rest discards one non-Wound
      card along with as many Wounds as you like.
    - >-
      Must I discard a non-Wound card in a Standard Rest? | does a standard rest cost a normal
      card | does a standard rest need a non-wound card | Yes. A Standard Rest discards one non-Wound
      card along with as many Wounds as you like.
    - >-
      Does resting take my whole turn? | do i give up my move and action to rest | does resting
      use my turn | is resting my whole turn | Yes. Resting replaces your regular turn, so you
      get no movement or action.
    - >-
      Can I rest with no Wounds in hand? | can i rest when unhurt | can i rest without wounds
      | Yes. A Standard Rest discards one non-Wound card and as many Wounds as you like, even
      none.
  subjects: [resting, wounds]
  references: [resting-q1, resting-s3, resting-s5]
  cites: ['Rulebook, A Player''s Turn']

- id: basics-slow-recovery
  title: Slow Recovery
  question: What can a player do with nothing but Wounds in hand?
  summary: >-
    Rest by Slow Recovery: show that your hand is all Wounds and discard a single one of them.
    You get no movement or action, and then draw up to your Hand limit as usual. You are not forced
    to rest if you can still play a card, such as a Wound through the Skill Power of Pain.
  standing: official
  asks:
    - >-
      What if my hand is all Wounds? | What can a player do with nothing but Wounds in hand? |
      hand is all wounds | How do I recover when I have no playable cards? | With only Wounds
      in hand, rest by Slow Recovery: show your hand and discard one Wound, with no movement or
      action.
    - >-
      What is Slow Recovery? | I only have wound cards, how many can I discard? | how does slow
      recovery work | In a Slow Recovery you show a hand of only Wounds, discard one of them,
      and then draw up to your Hand limit.
    - >-
      Can I discard all my Wounds if I hold nothing else? | can i dump several wounds in a slow
      recovery | can i discard two wounds in slow recovery | No. With only Wounds in hand, your
      rest is a Slow Recovery, which discards a single Wound.
    - >-
      Do I draw cards after a Slow Recovery? | do i refill my hand after slow recovery | Yes.
      After a Slow Recovery you draw up to your Hand limit as usual.
    - >-
      Can I move during a Slow Recovery? | can i take an action during slow recovery | can i move
      in slow recovery | No. A Slow Recovery allows no movement or action.
    - >-
      Must I rest if my hand is all Wounds? | am i forced to rest with only wounds | Depends.
      With only Wounds in hand you need not rest if you can still play a card, such as a Wound
      through Power of Pain.
    - >-
      Do I show my hand for a Slow Recovery? | must i reveal my wounds for slow recovery | Yes.
      For a Slow Recovery you show that your hand is all Wounds.
  subjects: [resting, wounds]
  references: [resting-q1, resting-q2, resting-s4]
  cites: ['Rulebook, A Player''s Turn', 'Rulebook, End of the Turn']

- id: basics-end-of-turn-steps
  title: End-of-turn steps
  question: What happens at the end of a turn, and in what order?
  summary: The end of a turn runs in a fixed order, and no effects can be played during it.
  points:
    - >-
      First roll the Source dice you used and put them back; the next player may then begin.
    - Second, make a Forced Withdrawal if your space is not safe.
    - >-
      Third, discard the cards you played and lose any mana tokens; crystals in your Inventory
      stay.
    - Fourth, use the Mine or Magical Glade you are standing on.
    - Fifth, collect combat rewards; sixth, level up.
    - >-
      Last, discard any non-Wound cards you don't want (at least one if you have played or discarded
      nothing this turn) and draw to your Hand limit.
  standing: official
  asks:
    - >-
      What happens at the end of my turn? | What happens at the end of a turn, and in what order?
      | What is the end of turn sequence? | cleanup steps order | I am done with my turn, what
      do I do now? | Return used dice, withdraw if unsafe, discard played cards and mana tokens,
      use a Mine or Magical Glade, take rewards, level up, then draw.
    - >-
      Which comes first, rewards, leveling up or drawing? | Do I draw cards before or after rewards
      and leveling? | At the end of a turn you collect combat rewards, then level up, and draw
      last.
    - >-
      Do I level up before drawing cards? | do i take rewards before i draw | do i level up before
      i draw | Yes. Combat rewards and leveling up both come before your end-of-turn draw.
    - >-
      Do I draw cards before leveling up? | do i draw before taking rewards | do i draw before
      i level up | No. Drawing is the last end-of-turn step, after combat rewards and leveling
      up.
    - >-
      Can I play effects during the end-of-turn steps? | can i play a card after drawing my new
      hand on the same turn | No. No effects can be played during the end-of-turn steps.
    - >-
      When can the next player start? | when do i reroll the die i used | Once you have rolled
      your used Source dice and put them back, the first end-of-turn step, the next player may
      begin.
    - >-
      Do I lose mana tokens at the end of my turn? | do unused mana tokens disappear | do mana
      tokens go away after my turn | do i lose unused mana tokens | Yes. Mana tokens are lost
      at the end of your turn, while crystals in your Inventory stay.
    - >-
      Do I lose crystals at the end of my turn? | do crystals disappear after my turn | do crystals
      go away after my turn | do i lose unused crystals | No. Crystals in your Inventory stay;
      only mana tokens are lost at the end of your turn.
    - >-
      Can I spend a Mine's crystal the turn I gain it? | can i use the mine crystal right away
      | can i use a mine crystal immediately | No. A Mine's crystal arrives during the end-of-turn
      steps, when no effects can be played.
  subjects: [end-of-turn]
  references: [end-of-turn-s1, end-of-turn-s2, end-of-turn-q6]
  cites: ['Rulebook, End of the Turn']

- id: basics-drawing-cards
  title: Drawing back up
  question: How many cards does a player draw at the end of a turn?
  summary: >-
    Draw until your hand reaches your Hand limit: 5 at the start, 6 from level 5 and 7 from level
    9, before any bonus. Unplayed cards stay in hand, and Wounds there count toward the limit.
    Before drawing you may discard any non-Wound cards, and have to discard one if you have played
    or discarded nothing this turn. At or over the limit you draw nothing, but never have to discard
    down to it.
  standing: official
  asks:
    - >-
      How many cards do I draw each turn? | How many cards does a player draw at the end of a
      turn? | When do I draw new cards? | How do I refill my hand? | At the end of your turn,
      draw until your hand reaches your Hand limit.
    - >-
      What is my Hand limit? | what is my hand limit | what is the max hand size | Your Hand limit
      is 5 at the start, 6 from level 5 and 7 from level 9, before any bonus.
    - >-
      Can I keep unplayed cards for next turn? | do unused cards stay in my hand | can i keep
      cards in my hand | do i keep cards i didn't play | Yes. Unplayed cards stay in your hand
      for your next turn of the round.
    - >-
      Must I discard my hand at the end of my turn? | do i lose unplayed cards at end of turn
      | do i discard my whole hand each turn | must i play all my cards | No. Unplayed cards stay
      in hand, though you must discard one if you played or discarded nothing this turn.
    - >-
      Do Wounds count toward my Hand limit? | Do wounds count toward my hand size? | do wounds
      count against hand limit | do wounds count for hand size | Yes. Wounds in your hand count
      toward your Hand limit.
    - >-
      Can I discard cards before drawing? | can i dump unwanted cards at end of turn | can i discard
      cards i don't want | can i discard at end of turn | Yes. Before your end-of-turn draw you
      may discard any non-Wound cards.
    - >-
      Can I discard Wounds at the end of my turn? | can i dump wounds before drawing | can i discard
      wounds at end of turn | No. Only non-Wound cards may be discarded before your end-of-turn
      draw.
    - >-
      Must I discard down to my Hand limit? | do i have to discard if i have too many cards |
      do i discard down to hand limit | must i discard if over hand limit | No. At or over your
      Hand limit you draw nothing, but never have to discard down to it.
    - >-
      Can I hold more cards than my Hand limit? | can i go over my hand size | can i exceed my
      hand limit | can i have more than 5 cards | Yes. At or over your Hand limit you draw nothing,
      but never have to discard down to it.
    - >-
      Do I draw cards at the start of my turn? | do i refill my hand when my turn begins | do
      i draw at start of turn | No. You draw up to your Hand limit at the end of your turn.
  subjects: [hand-limit, end-of-turn]
  references: [miscellaneous-s3, miscellaneous-s4, basic-rule-misunderstandings-n19, facts-level-table]
  cites: ['Rulebook, End of the Turn', 'Rulebook, Player Area', Level tokens]

- id: basics-hand-limit-bonus
  title: Keep and City hand bonus
  question: How do Keeps and Cities raise the Hand limit?
  summary: >-
    When you draw while at or beside one of your Keeps, add 1 for every Keep you own on the whole
    map. At or beside a conquered City holding your Shield, add 1, or 2 as its leader. Only the
    larger of the two bonuses counts. The bonus applies both at the end of a turn and when you
    draw your hand for a new round.
  standing: official
  asks:
    - >-
      How do Keeps and Cities raise my Hand limit? | How do Keeps and Cities raise the Hand limit?
      | How do I get a bigger hand? | Drawing at or beside your Keep adds 1 per Keep you own;
      a conquered City with your Shield adds 1, or 2 as leader.
    - >-
      How many extra cards do Keeps give? | keep hand size bonus | I own three keeps and stand
      next to one, how many extra cards do I draw? | When you draw at or beside one of your Keeps,
      your Hand limit rises by 1 for every Keep you own.
    - >-
      Do I draw more cards next to my Keep? | Do I draw more cards near my castle? | is adjacent
      enough for the keep bonus | does being near my keep raise hand limit | Yes. When you draw
      at or beside one of your Keeps, your Hand limit rises by 1 for every Keep you own.
    - >-
      Do I get the Keep bonus anywhere on the map? | does my keep raise my hand limit when i'm
      far away | does the keep bonus work from anywhere | No. The Keep bonus applies only when
      you draw at or beside one of your Keeps.
    - >-
      Do all my Keeps count when I am beside one? | do multiple keeps stack for hand size | do
      keep hand bonuses stack with each other | Yes. At or beside one of your Keeps, every Keep
      you own on the map adds 1 to your Hand limit.
    - >-
      How much does a City raise my Hand limit? | city hand size bonus | Drawing at or beside
      a conquered City with your Shield adds 1 to your Hand limit, or 2 if you lead it.
    - >-
      Do the Keep and City hand bonuses stack? | do i get both the keep and city extra cards |
      do keep and city bonuses add up | No. Only the larger of the Keep bonus and the City bonus
      counts.
    - >-
      Does the keep bonus apply when drawing for a new round? | do i get the city hand bonus at
      the start of a round | Yes. The Keep or City bonus also applies when you draw your hand
      for a new round.
    - >-
      Do I get a City's hand bonus without a Shield there? | extra cards near a city i didn't
      help conquer | No. A conquered City raises your Hand limit only if it holds one of your
      Shields.
  subjects: [hand-limit, keep, cities]
  same_rule: [end-of-turn-s8, basic-rule-misunderstandings-n10]
  references: [end-of-turn-s8, basic-rule-misunderstandings-n10, cities-s19]
  cites: ['Rulebook, End of the Turn', 'Rulebook, One Round of the Game (Day or Night)']

- id: basics-empty-deck
  title: Running out of cards
  question: Is the discard pile reshuffled when a player's deck runs out?
  verdict: no
  summary: >-
    When your deck is empty you simply stop drawing, and your discards stay where they are until
    the next round is prepared. The Night Tactic Long Night is the exception. You can go on taking
    turns with the cards left in your hand.
  standing: official
  asks:
    - >-
      Do I reshuffle when my deck is empty? | Is the discard pile reshuffled when a player's deck
      runs out? | do i shuffle my discards when i run out of cards | do i reshuffle when my deck
      runs out | can i reshuffle my discard pile mid round | No. With an empty deck you stop drawing,
      and your discards wait for the next round; only the Tactic Long Night is an exception.
    - >-
      What happens when my deck runs out? | out of cards to draw | I need three cards but only
      one is left in my deck, what now? | When your deck is empty you stop drawing, and can go
      on taking turns with the cards in your hand.
    - >-
      When do I get my discards back? | when do i reshuffle my deck | Your discards are shuffled
      back when the next round is prepared; only the Tactic Long Night returns some to an empty
      deck sooner.
    - >-
      Can I keep playing with an empty deck? | can i still take turns with no draw pile | can
      i play with an empty deck | Yes. With an empty deck you can go on taking turns with the
      cards left in your hand.
  subjects: [end-of-turn, end-of-round]
  references: [end-of-round-s4]
  cites: ['Rulebook, End of the Turn', 'Rulebook, A Player''s Turn']

- id: basics-combat-rewards
  title: Claiming combat rewards
  question: When and how are combat rewards collected?
  summary: >-
    Rewards are collected at the end of your turn, in any order you like, before leveling up and
    drawing. Cards you win go on top of your deck.
  points:
    - >-
      A Spell or Advanced Action reward is your pick from its own offer, never from the Monastery
      cards in the Unit Offer.
    - >-
      For Artifacts, look at one more than you earned and put the one you reject under the Artifact
      deck.
    - >-
      A Unit reward is a free pick from the Unit Offer whatever its site icons (not Delphana Masters
      or Magic Familiars), and needs a Command token.
  standing: official
  asks:
    - >-
      When do I get combat rewards? | When and how are combat rewards collected? | When do I get
      my loot? | Combat rewards are collected at the end of your turn, in any order, before leveling
      up and drawing.
    - >-
      Can I use a reward the turn I win it? | I cleared a site, can I use the prize this turn?
      | do i get combat rewards immediately | do i get my reward right after combat | No. Combat
      rewards are collected only at the end of your turn.
    - >-
      Where do reward cards go? | where do reward cards go | where do i put an artifact i won
      | Cards won as combat rewards go on top of your deck, before you draw.
    - >-
      Does a reward card go into my hand? | does a won spell go straight to hand | do rewards
      go into my hand | does a won artifact go to my hand | No. Cards won as combat rewards go
      on top of your deck, before you draw.
    - >-
      How do I take a Spell or Artifact reward? | How do I take a spell or artifact I won? | Pick
      a Spell reward from the Spell Offer; for Artifacts, look at one more than you earned and
      put one under the deck.
    - >-
      How many Artifacts do I draw for a reward? | how do i choose an artifact | Look at one more
      Artifact than you earned, and put the one you reject under the Artifact deck.
    - >-
      Do I choose my Spell or Advanced Action reward? | can i pick any spell in the offer as my
      reward | can i choose my reward spell | Yes. A Spell or Advanced Action reward is your pick
      from its own offer.
    - >-
      Can a Monastery's Advanced Action be my reward? | can i take my reward AA from the unit
      offer | No. An Advanced Action reward comes from the Advanced Action Offer, never from the
      Monastery cards in the Unit Offer.
    - >-
      Which Unit can I take as a reward? | how does a free unit reward work | A Unit reward is
      any Unit in the offer except Delphana Masters or Magic Familiars, free and regardless of
      site icons.
    - >-
      Does a reward Unit need a Command token? | does a unit i won take up a unit slot | Yes.
      A Unit won as a reward needs a Command token.
  subjects: [rewards, end-of-turn]
  references: [easily-forgotten-rules-n19, easily-forgotten-rules-n20, easily-forgotten-rules-n39,
    end-of-turn-s5, miscellaneous-s11]
  cites: ['Rulebook, End of the Turn']

- id: basics-random-crystal-reward
  title: Rolling for reward crystals
  question: How is a random crystal reward determined?
  summary: >-
    Roll a mana die for each random crystal. A basic color gives that crystal, gold lets you name
    the color, and black gives 1 Fame and no crystal. If you already hold three of the color rolled,
    you get nothing for that die.
  standing: official
  asks:
    - >-
      How do I roll for reward crystals? | How is a random crystal reward determined? | I won
      random crystals, how do I find out the colors? | Roll a mana die for each random crystal:
      a basic color gives that crystal, gold your choice, and black 1 Fame instead.
    - >-
      What if I roll black for a crystal reward? | black on the crystal roll | Rolling black for
      a crystal reward gives 1 Fame and no crystal.
    - >-
      What if I roll gold for a crystal reward? | reward die gold result | Rolling gold for a
      crystal reward lets you name the crystal's color.
    - >-
      What if I roll a crystal I already have three of? | What happens when my reward is a crystal
      I already have three of? | If you already hold three crystals of the color rolled for a
      reward, you get nothing for that die.
    - >-
      Do I reroll black for a crystal reward? | do i get a black crystal if i roll black for a
      reward | do i reroll black when rolling for crystals | No. Rolling black for a crystal reward
      gives 1 Fame and no crystal.
  subjects: [rewards, crystals]
  references: [end-of-turn-q4, mana-s9]
  cites: ['Rulebook, End of the Turn']

- id: basics-leveling-up
  title: Fame and leveling up
  question: How does a Hero level up?
  summary: >-
    Each line your marker passes on the Fame track is one level, gained at the end of that turn;
    levels 2 to 10 begin at 3, 8, 15, 24, 35, 48, 63, 80 and 99 Fame. Even levels bring a Skill
    and an Advanced Action. Odd levels bring a Command token, with +1 Armor at levels 3 and 7
    and +1 Hand limit at levels 5 and 9. Level 10 is the highest.
  standing: official
  asks:
    - >-
      How do I level up? | How does a Hero level up? | What is Fame for? | Each line that your
      marker passes on the Fame track is one level, gained at the end of that turn.
    - >-
      What do I get when I level up? | level up rewards | Even levels bring a Skill and an Advanced
      Action; odd levels bring a Command token and more Armor or Hand limit.
    - >-
      How much Fame do I need for each level? | xp needed for level 2 | fame thresholds | Levels
      2 to 10 begin at 3, 8, 15, 24, 35, 48, 63, 80 and 99 Fame.
    - >-
      When do my armor and hand size go up? | when does my armor increase | when does my hand
      limit increase | Armor rises by 1 at levels 3 and 7, and Hand limit by 1 at levels 5 and
      9.
    - >-
      When do I get another Command token? | At which levels do I get another unit slot? | You
      gain a Command token at levels 3, 5, 7 and 9.
    - >-
      Do I level up immediately? | can i level up in the middle of combat | do i level up right
      away | No. Levels are gained at the end of the turn in which your Fame passes the line.
    - >-
      Do I level up at the end of my turn? | does leveling wait until my turn is over | do i level
      up at end of turn | Yes. Levels are gained at the end of the turn in which your Fame passes
      the line.
    - >-
      Do I get a Skill at every level? | do i gain an advanced action each level | do i get a
      skill every level | No. Only even levels bring a Skill and an Advanced Action.
    - >-
      What is the highest level? | max level | Level 10, reached at 99 Fame, is the highest.
  subjects: [level-up, fame]
  references: [basic-rule-misunderstandings-n5, easily-forgotten-rules-n52, easily-forgotten-rules-n53,
    variants-s2, facts-level-table]
  cites: ['Rulebook, End of the Turn', 'Compendium, Variants', Fame and Reputation board, Level
      tokens]

- id: basics-gaining-skills
  title: Choosing a new Skill
  question: How is a Skill chosen on reaching an even level?
  summary: >-
    At levels 2, 4, 6, 8 and 10, turn up two of your own Skills and take one of two options. Either
    way, the Advanced Action you gain goes on top of your deck.
  points:
    - >-
      Keep one of the two, send the other to the Common Skill Offer, and choose freely from the
      Advanced Action Offer.
    - >-
      Or take a different Hero's Skill out of the Common Skill Offer, send both of yours there,
      and accept the lowest Advanced Action.
  standing: official
  asks:
    - >-
      How do I get new skills? | How is a Skill chosen on reaching an even level? | level 2 skill
      pick | At each even level, turn up two of your Skills and keep one, or take another Hero's
      Skill from the Common Skill Offer.
    - >-
      At which levels do I gain Skills? | when do i get a skill | You gain a Skill, with an Advanced
      Action, at levels 2, 4, 6, 8 and 10.
    - >-
      What happens to the Skill I do not take? | I drew two skill tokens, what happens to the
      one I don't take? | Any of your two revealed Skills that you do not take goes to the Common
      Skill Offer.
    - >-
      What is the Common Skill Offer? | The Common Skill Offer holds Skills passed over at level
      ups, which other Heroes can take along with the lowest Advanced Action.
    - >-
      Can I take another Hero's Skill? | can i pick a skill another player rejected | can i take
      another player's rejected skill | Yes. You may take another Hero's Skill from the Common
      Skill Offer, but must then accept the lowest Advanced Action.
    - >-
      Can I take my own Skill from the Common Skill Offer? | can i later pick a skill i passed
      on | can i take my own rejected skill | No. Only a different Hero's Skill can be taken from
      the Common Skill Offer.
    - >-
      Can I choose any Advanced Action when I level up? | do i get free pick of the AA offer on
      level up | Depends. You choose freely from the Advanced Action Offer if you keep your own
      Skill, but take the lowest with another Hero's Skill.
    - >-
      Can I choose from all my Skills? | can i look through my skill pile and pick any | can i
      pick any skill when leveling | No. You turn up just two of your own Skills at each even
      level.
    - >-
      Where does my level-up Advanced Action go? | level up card to hand or deck | The Advanced
      Action gained at a level up goes on top of your deck.
  subjects: [level-up, skill-tokens, common-skill-offer]
  references: [basic-rule-misunderstandings-n12, basic-rule-misunderstandings-n13, easily-forgotten-rules-n54,
    end-of-turn-s7, skill-tokens-s3]
  cites: ['Rulebook, End of the Turn']
