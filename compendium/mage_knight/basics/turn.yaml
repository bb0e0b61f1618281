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
    - What are the phases of a turn?
    - turn sequence
    - It is my first turn, what can I do?
    - Do I have to move on my turn?
    - What are my options each turn?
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
    - What counts as an action?
    - fight and recruit same turn?
    - I just conquered a keep, can I recruit there right away?
    - Can I have two combats in one turn?
    - How many actions do I get?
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
    - Can I move after combat?
    - attack then move
    - I recruited at the village, can I keep walking?
    - Can I explore a tile after my action?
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
    - What does a Standard Rest do?
    - rest discard wounds how many
    - Can I move or recruit on a turn when I rest?
    - Does resting remove wounds for good?
    - My hand is clogged with wounds, can I skip a turn to dump them?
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
    - What is Slow Recovery?
    - hand is all wounds
    - I only have wound cards, how many can I discard?
    - How do I recover when I have no playable cards?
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
    - What is the end of turn sequence?
    - cleanup steps order
    - I am done with my turn, what do I do now?
    - Do I draw cards before or after rewards and leveling?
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
    or discarded nothing this turn. At or over the limit you draw nothing, but never have to
    discard down to it.
  standing: official
  asks:
    - When do I draw new cards?
    - what is my hand limit
    - Can I keep unplayed cards for next turn?
    - Do wounds count toward my hand size?
    - How do I refill my hand?
  subjects: [hand-limit, end-of-turn]
  references: [miscellaneous-s3, miscellaneous-s4, basic-rule-misunderstandings-n19,
    facts-level-table]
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
    - How do I get a bigger hand?
    - keep hand size bonus
    - I own three keeps and stand next to one, how many extra cards do I draw?
    - Do I draw more cards near my castle?
    - Does the keep bonus apply when drawing for a new round?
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
    - Do I reshuffle when my deck is empty?
    - out of cards to draw
    - I need three cards but only one is left in my deck, what now?
    - When do I get my discards back?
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
    - When do I get my loot?
    - where do reward cards go
    - I cleared a site, can I use the prize this turn?
    - How do I take a spell or artifact I won?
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
    - What if I roll black for a crystal reward?
    - reward die gold result
    - I won random crystals, how do I find out the colors?
    - What happens when my reward is a crystal I already have three of?
  subjects: [rewards, crystals]
  references: [end-of-turn-q4, mana-s9]
  cites: ['Rulebook, End of the Turn']

- id: basics-leveling-up
  title: Fame and leveling up
  question: How does a Hero level up?
  summary: >-
    Each line your marker passes on the Fame track is one level, gained at the end of that turn;
    levels 2 to 10 begin at 3, 8, 15, 24, 35, 48, 63, 80 and 99 Fame. Even levels bring a Skill
    and an Advanced Action. Odd levels bring a Command token, with +1 Armor at levels 3 and 7 and
    +1 Hand limit at levels 5 and 9. Level 10 is the highest.
  standing: official
  asks:
    - What do I get when I level up?
    - xp needed for level 2
    - What is Fame for?
    - When do my armor and hand size go up?
    - At which levels do I get another unit slot?
  subjects: [level-up, fame]
  references: [basic-rule-misunderstandings-n5, easily-forgotten-rules-n52,
    easily-forgotten-rules-n53, variants-s2, facts-level-table]
  cites: ['Rulebook, End of the Turn', 'Compendium, Variants', Fame and Reputation board,
    Level tokens]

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
    - How do I get new skills?
    - level 2 skill pick
    - I drew two skill tokens, what happens to the one I don't take?
    - What is the Common Skill Offer?
  subjects: [level-up, skill-tokens, common-skill-offer]
  references: [basic-rule-misunderstandings-n12, basic-rule-misunderstandings-n13, easily-forgotten-rules-n54,
    end-of-turn-s7, skill-tokens-s3]
  cites: ['Rulebook, End of the Turn']
