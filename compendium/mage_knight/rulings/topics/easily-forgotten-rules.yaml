section: Easily Forgotten Rules
kind: topic
filed_under: [easily-forgotten-rules]

rulings:
- id: easily-forgotten-rules-n1
  title: Refilling the card offers
  question: Are the Spell offer and Advanced Action offer refilled as soon as a card is taken?
  verdict: yes
  summary: >-
    Refill the Spell offer or the Advanced Action offer the moment a card leaves it, so that each
    always shows three cards.
  standing: official
  asks:
    - >-
      Are the Spell and Advanced Action offers refilled immediately? | do i replace a card taken
      from the advanced action offer | Are the Spell offer and Advanced Action offer refilled
      as soon as a card is taken? | I just bought a spell, do I flip a new one right away? | Yes.
      The Spell offer and Advanced Action offer are refilled the moment a card leaves them.
    - >-
      When is the Advanced Action offer refilled? | when is the spell offer refilled | When is
      the Advanced Action offer replenished? | Does the row of advanced actions get topped up
      now or next round? | The Spell offer and Advanced Action offer are refilled the moment a
      card leaves them.
    - >-
      How many cards are in the Spell offer? | how many advanced actions are on offer | spell
      offer how many cards | The Spell offer and the Advanced Action offer each always show three
      cards.
  subjects: [spell-offer, advanced-action-offer]
  same_rule: [miscellaneous-s7]
  dropped: true

- id: easily-forgotten-rules-n2
  title: Dice in the Source
  question: How many mana dice go in the Source?
  summary: The Source holds one mana die per player, plus two more.
  standing: official
  asks:
    - >-
      How many dice are in the Source? | How many mana dice go in the Source? | What is the size
      of the Source for each player count? | number of mana dice | How big is the shared mana
      pool? | The Source holds one mana die per player, plus two more.
    - >-
      How many Source dice for two, three or four players? | We are three players, how many dice
      do we roll for the pool? | The Source holds 4 dice with two players, 5 with three and 6
      with four.
  subjects: [source, setup]
  dropped: true

- id: easily-forgotten-rules-n3
  title: Size of the Unit offer
  question: How many cards are dealt to the Unit offer?
  summary: >-
    Deal one Unit per player plus two more, and add an Advanced Action for every Monastery that
    has not been burned. The offer is dealt afresh only when a new round begins.
  standing: official
  asks:
    - >-
      How many Units are in the Unit offer? | How many cards are dealt to the Unit offer? | how
      many units in offer | We are four players, how many units do we lay out? | How many troops
      are up for hire each round? | The Unit offer gets one Unit per player plus two more, and
      an Advanced Action for each unburned Monastery.
    - >-
      What is dealt to the Unit offer each Round? | What does the Unit offer contain at the start
      of a round? | Each Round, deal one Unit per player plus two, and an Advanced Action for
      each unburned Monastery.
  subjects: [unit-offer, setup, monastery]
  dropped: true

- id: easily-forgotten-rules-n4
  title: Crystal limit
  question: How many crystals can you hold?
  summary: >-
    Your Inventory holds up to three crystals in each basic color. Black and gold crystals do
    not exist.
  standing: official
  asks:
    - >-
      How many crystals fit in my Inventory? | How many crystals can you hold? | max crystals
      | How many mana gems can I save up? | Your Inventory holds up to three crystals of each
      basic color.
    - >-
      Is there a limit on crystals of one color? | Is there a limit on crystals of one color in
      the Inventory? | Yes. Your Inventory holds up to three crystals of each basic color.
    - >-
      Can I store a fourth crystal of one color? | I already have three red crystals, can I store
      a fourth? | No. Your Inventory holds only three crystals of each basic color.
    - >-
      Do gold or black crystals exist? | Can I have a gold or black crystal? | No. Black and gold
      crystals do not exist.
  subjects: [crystals, black-mana, gold-mana]
  dropped: true

- id: easily-forgotten-rules-n5
  title: Black mana by day
  question: Can black mana be used during the day?
  verdict: depends
  summary: >-
    By day, black mana is usable only while you are adventuring inside a site where it always
    counts as night, such as a Dungeon or Tomb.
  standing: consensus
  asks:
    - >-
      Can black mana be used by day? | Can black mana be used during the day? | black mana daytime
      | Can I use dark mana while the sun is up? | Depends. By day, black mana is usable only
      inside a site where it always counts as night, such as a Dungeon or Tomb.
    - >-
      Is black mana ever usable in a Day Round? | Is black mana ever usable in a Day round? |
      It is day and I have a black token, is there anywhere I can spend it? | Yes. Black mana
      is usable by day inside a site where it always counts as night, such as a Dungeon or Tomb.
  subjects: [black-mana, day-and-night, dungeon-and-tomb]
  dropped: true

- id: easily-forgotten-rules-n6
  title: Gold mana at night
  question: Can gold mana from somewhere other than the Source be used at night?
  verdict: no
  summary: >-
    Gold mana is unusable at night wherever it came from, the Source or any other effect.
  standing: official
  asks:
    - >-
      Can I use a gold mana token at night? | Can gold mana from somewhere other than the Source
      be used at night? | Is a gold mana token usable in a Night round? | gold mana at night |
      A card gave me a gold token after dark, can I spend it? | Does yellow mana work at night
      if it is not from the dice pool? | No. Gold mana is unusable at night, whether it came from
      the Source or any other effect.
    - >-
      Does the night ban on gold mana cover tokens too? | Yes. Gold mana is unusable at night
      wherever it came from.
  subjects: [gold-mana, day-and-night]
  dropped: true

- id: easily-forgotten-rules-n7
  title: Black is not wild
  question: Is black mana wild?
  verdict: no
  summary: 'Black mana is not wild: it cannot stand in for another color.'
  standing: official
  asks:
    - >-
      Is black mana wild? | black mana wild | Is black a joker after dark like gold is by day?
      | No. Black mana is not wild and cannot stand in for another color.
    - >-
      Can black mana replace a basic color? | Can black mana be used as a basic color at night?
      | It is night and I need red, can I take the black die instead? | No. Black mana cannot
      stand in for another color, even at night.
  subjects: [black-mana, mana]
  dropped: true

- id: easily-forgotten-rules-n8
  title: Extra dice from effects
  question: Does a die that an effect takes from the Source use up your free die for the turn?
  verdict: no
  summary: >-
    A die that an effect tells you to take from the Source is separate from your one free Source
    die each turn, so you may have both.
  standing: consensus
  asks:
    - >-
      Does a die taken by an effect use up my Source die? | Does a die that an effect takes from
      the Source use up your free die for the turn? | Does an effect that takes a Source die count
      toward the one-die limit? | No. A die that an effect tells you to take is separate from
      your one free Source die each turn.
    - >-
      Can I use my normal die as well as an effect's die? | extra source die plus normal die |
      A card had me take a die, do I still get my usual one? | Can I get two dice from the pool
      when an ability grabs one? | Yes. A die that an effect tells you to take is separate from
      your free Source die, so you may have both.
  subjects: [source, mana]
  same_rule: [mana-q1]
  dropped: true

- id: easily-forgotten-rules-n9
  title: Taking moves back
  question: Can you take back what you did during your turn?
  verdict: depends
  summary: >-
    As the game is usually played, you may rewind your turn, but no further than the last moment
    at which new information came out, a die was rolled or another player reacted to you.
  standing: official
  asks:
    - >-
      Can I rewind my turn? | Can you take back what you did during your turn? | undo move allowed
      | Are takebacks allowed if I change my mind? | Depends. You may rewind only as far as the
      last time new information came out, a die was rolled or another player reacted.
    - >-
      How far can a turn be reverted? | A turn can be rewound to the last time new information
      came out, a die was rolled or another player reacted.
    - >-
      Can I redo my move after flipping a tile? | I just flipped a tile and regret my move, can
      I redo it? | No. You cannot rewind past the moment when new information, such as a tile,
      came out.
  subjects: [reverting]
  same_rule: [basics-reverting]
  dropped: true

- id: easily-forgotten-rules-n10
  title: One card every turn
  question: Must you play or discard a card on every turn?
  verdict: yes
  summary: >-
    Each turn at least one card has to leave your hand, played or discarded. Only an empty hand
    excuses you.
  standing: official
  asks:
    - >-
      Must I play or discard a card every turn? | Must you play or discard a card on every turn?
      | Yes. At least one card must be played or discarded each turn, unless your hand is empty.
    - >-
      Can I pass without playing or discarding a card? | I like my hand and want to wait, can
      I keep all of it? | No. At least one card must be played or discarded each turn, unless
      your hand is empty.
    - >-
      Can I pass without playing a card? | can i do nothing on my turn | pass turn without playing
      card | Can I skip my go and do nothing? | Depends. You may take a turn without playing a
      card only if you discard at least one, or your hand is empty.
    - >-
      What is the least I must do on a turn? | What is the minimum you must do on a turn? | One
      card or more has to be played or discarded on every turn; only an empty hand excuses you.
  subjects: [minimum-turn]
  same_rule: [minimum-turn-s1]
  dropped: true

- id: easily-forgotten-rules-n11
  title: Who holds the City card
  question: Who takes the City card once a City is conquered?
  summary: >-
    The City's leader places its card in front of them. Figures of Mage Knights visiting that
    City stand on the card.
  standing: official
  asks:
    - >-
      Who takes the City card? | Who takes the City card once a City is conquered? | Where does
      a conquered City's card go? | city card who gets it | A conquered City's leader places its
      card in front of them.
    - >-
      Where does my figure go in a conquered City? | I just walked into a conquered city, where
      do I put my figure? | Where do the minis stand when visiting a captured city? | Figures
      of Heroes visiting a conquered City stand on its City card.
  subjects: [cities]
  dropped: true

- id: easily-forgotten-rules-n12
  title: Banking Move and Influence
  question: Do saved Move and Influence points last into your Action phase?
  verdict: no
  summary: >-
    You may save up Move and Influence points and spend them on various things during your turn,
    but any still unspent vanish as your Action phase begins.
  standing: official
  asks:
    - >-
      Do saved Move and Influence points last into my action? | Do saved Move and Influence points
      last into your Action phase? | I made Influence while moving, is it still there when I start
      my action? | No. Unspent Move and Influence points vanish as your Action phase begins.
    - >-
      Can I save up Move points within a turn? | Can Move points and Influence points be banked
      during a turn? | Yes. Move and Influence points can be saved up during your turn, but any
      unspent vanish as your Action phase begins.
    - >-
      When are leftover Move and Influence points lost? | leftover influence lost when | How long
      do spare move and influence points stick around? | Move and Influence points saved up earlier
      in the turn vanish as your Action phase begins.
  subjects: [movement, influence]
  dropped: true

- id: easily-forgotten-rules-n13
  title: No powering a card later
  question: Can you pay mana later to upgrade a card already played for its basic effect?
  verdict: no
  summary: >-
    You settle on the basic or the strong effect as you play the card. Mana paid afterwards cannot
    upgrade it, for instance from Move 2 to Move 4.
  standing: official
  asks:
    - >-
      Can I pay mana later to upgrade a played card? | Can you pay mana later to upgrade a card
      already played for its basic effect? | Can an Action card be powered retroactively? | add
      mana to card after playing | I played Move 2 and explored, can I now pay mana to make it
      Move 4? | Can I switch from the top half to the bottom half of a card I already put down?
      | No. You settle on the basic or strong effect as you play a card, and mana paid afterwards
      cannot upgrade it.
    - >-
      Must I choose basic or strong as I play a card? | Yes. You settle on the basic or the strong
      effect as you play the card.
  subjects: [basic-action-cards, advanced-action-cards, mana]
  dropped: true

- id: easily-forgotten-rules-n14
  title: Effects resolve at once
  question: Can you play a card and delay its effect until later in the turn?
  verdict: no
  summary: >-
    A card's effects are carried out as soon as it is played, unless its text plainly says otherwise.
    Only the Move, Influence and Heal points it gives can wait.
  standing: consensus
  asks:
    - >-
      Can I play a card and delay its effect? | Can you play a card and delay its effect until
      later in the turn? | delay card effect | I played a card now, can I hold its ability until
      later this turn? | Depends. Only a card's Move, Influence and Heal points can wait; its
      other effects happen at once, unless its text says otherwise.
    - >-
      Must a card's other effects be resolved immediately? | Must a card's non-point effects be
      resolved immediately? | Yes. Apart from Move, Influence and Heal points, a card's effects
      happen as it is played, unless its text says otherwise.
    - >-
      Which of a card's effects can wait until later? | Which parts of a played card can I save
      for later? | Only the Move, Influence and Heal points that a card gives can wait, unless
      its text says otherwise.
  same_rule: [basic-action-cards-s2]
  dropped: true

- id: easily-forgotten-rules-n15
  title: What an Action card is
  question: Which cards count as Action cards?
  summary: >-
    Action cards are the Basic Actions and the Advanced Actions. Spells, Artifacts, Wounds and
    Units are not Action cards.
  standing: official
  asks:
    - >-
      Which cards are Action cards? | what is an action card | Which cards count as Action cards?
      | action card definition | Action cards are the Basic Actions and the Advanced Actions.
    - >-
      Is a Spell or an Artifact an Action card? | do spells count as action cards | Do wounds
      or troops count when it says action card? | No. Spells, Artifacts, Wounds and Units are
      not Action cards.
    - >-
      Is an Advanced Action an Action card? | An effect asks for an Action card, can I use an
      Advanced Action? | Yes. Both Basic Actions and Advanced Actions are Action cards.
  subjects: [basic-action-cards, advanced-action-cards, spell-cards, artifact-cards]
  dropped: true

- id: easily-forgotten-rules-n16
  title: Healing icon in combat
  question: Can a card or Skill with the Healing icon be played during combat?
  verdict: no
  summary: >-
    Any card or Skill marked with the Healing icon (a hand, at top left) is barred during combat.
  standing: official
  asks:
    - >-
      Can I play a card with the Healing icon in combat? | Can a card or Skill with the Healing
      icon be played during combat? | Are Healing effects allowed in combat? | heal during combat
      | I just took wounds in the damage phase, can I heal them before I attack? | No. A card
      or Skill marked with the Healing icon cannot be used during combat.
    - >-
      What does the hand icon on a card mean? | What does the hand symbol mean for using a card
      mid-fight? | The hand at the top left is the Healing icon, which bars that card or Skill
      during combat.
  subjects: [healing, combat]
  dropped: true

- id: easily-forgotten-rules-n17
  title: When Special Effects are playable
  question: Can Special Effect cards be played in any phase, even while Resting?
  verdict: yes
  summary: >-
    A Special Effect card, marked with a plus sign at top left, is playable in every phase of
    your turn, including a turn spent Resting.
  standing: official
  asks:
    - >-
      Can I play Special Effect cards in any phase? | Can Special Effect cards be played in any
      phase, even while Resting? | I am resting this turn, can I still play a card with the +
      symbol? | Can I use a plus-sign card in the middle of a fight? | Yes. A Special Effect card
      is playable in every phase of your turn, including a turn spent Resting.
    - >-
      What does the plus icon on a card mean? | When may Special Effects be played? | plus icon
      on card meaning | A plus sign at the top left marks a Special Effect card, playable in every
      phase of your turn, even when Resting.
  subjects: [special-effects, resting]
  dropped: true

- id: easily-forgotten-rules-n18
  title: Playing a card sideways
  question: What does a card played sideways give?
  summary: >-
    Any Deed card except a Wound may be played sideways for 1 point of your choice: Move, Influence,
    Attack or Block.
  standing: official
  asks:
    - >-
      What can a sideways card be used for? | What does a card played sideways give? | Which effects
      can a sideways Deed card provide? | sideways card value | Any Deed card except a Wound may
      be played sideways for 1 Move, Influence, Attack or Block.
    - >-
      Can I turn a spare card sideways for +1? | I am one Block short, can I turn a spare card
      on its side for it? | Can I use a spare card as a generic +1? | Yes. Any Deed card except
      a Wound may be played sideways for 1 Move, Influence, Attack or Block.
    - Can a Wound be played sideways? | No. A Wound cannot be played sideways.
  subjects: [sideways-card]
  same_rule: [basics-sideways-cards]
  dropped: true

- id: easily-forgotten-rules-n19
  title: Where reward cards go
  question: Where does a Deed card gained as a reward go?
  summary: >-
    Put a Deed card won as a reward on top of your Deed deck. It goes neither to your hand nor
    to the discard pile.
  standing: official
  asks:
    - >-
      Where does a reward card go? | Where does a Deed card gained as a reward go? | Does a gained
      Deed card go to hand, deck or discard pile? | new card goes where | A Deed card won as a
      reward goes on top of your Deed deck.
    - >-
      Does a reward card go into my hand? | I just won a spell, do I take it into my hand? | No.
      A Deed card won as a reward goes on top of your Deed deck.
    - >-
      Does a reward card go on top of my deck? | Do I put loot cards on top of my draw pile? |
      Yes. A Deed card won as a reward goes on top of your Deed deck.
  subjects: [rewards]
  dropped: true

- id: easily-forgotten-rules-n20
  title: Drawing Artifact rewards
  question: How many Artifacts do you draw when you gain Artifacts at the end of your turn?
  summary: >-
    Draw as many Artifacts as you earned plus one, then pick one of them to give up and keep the
    others.
  standing: official
  asks:
    - >-
      How many Artifacts do I draw as a reward? | how do i gain an artifact | How many Artifacts
      do you draw when you gain Artifacts at the end of your turn? | How is an Artifact reward
      chosen? | artifact reward draw 2 keep 1 | I earned two artifacts, do I look at three or
      four? | Do I get a choice of treasure or just the top card? | Draw as many Artifacts as
      you earned plus one, then give up one and keep the others.
    - >-
      Do I get to choose my Artifact reward? | do i draw two artifacts and keep one | Yes. You
      draw one Artifact more than you earned and pick which one to give up.
  subjects: [artifact-cards, rewards]
  same_rule: [end-of-turn-s5]
  dropped: true

- id: easily-forgotten-rules-n21
  title: How long effects last
  question: How long does an effect last?
  summary: An effect stays in force until your turn ends, unless it states some other duration.
  standing: official
  asks:
    - >-
      How long does an effect last? | What is the default duration of an effect? | effect duration
      | When does a card's bonus wear off? | An effect stays in force until your turn ends, unless
      it states another duration.
    - >-
      Does an effect with no duration last all turn? | My card gives no time limit, is it still
      on later this turn? | Yes. An effect that states no duration stays in force until your turn
      ends.
  same_rule: [basic-action-cards-s3, basics-effect-duration]
  dropped: true

- id: easily-forgotten-rules-n22
  title: Cards with the A icon
  question: Can a card with the A icon be used while Resting?
  verdict: no
  summary: >-
    A card showing an A at top left is your Action for that turn, so it cannot be used on a turn
    when you Rest.
  standing: consensus
  asks:
    - >-
      Can I play an A icon card as my Action while Resting? | Can a card with the A icon be used
      as an Action while Resting? | No. A card with the A icon is your Action for the turn, so
      it cannot be used that way when you Rest.
    - >-
      Does a card with the A icon count as my Action? | Does a card with the Action icon count
      as my Action? | Depends. A card with the A icon is your Action for the turn whenever you
      play it as an Action.
    - >-
      Can I fight after playing a card as my Action? | No. A card played as your Action leaves
      you no Action for a fight that turn.
    - >-
      What does the A icon on a card mean? | A symbol on card meaning | What is the letter A at
      the top left of a card? | I played a card with an A in the corner, can I still fight this
      turn? | An A at the top left marks a card that is played as your Action for the turn.
  subjects: [resting]
  dropped: true

- id: easily-forgotten-rules-n23
  title: Red and blue effects resisted
  question: >-
    Do red or blue effects other than Attack and Block work on enemies with the matching Resistance?
  verdict: no
  summary: >-
    Apart from Attack and Block, an enemy with Fire Resistance ignores the effects of red Deed
    cards and of Unit abilities paid with red mana. Ice Resistance does the same against blue
    cards and blue-mana Unit abilities.
  standing: official
  asks:
    - >-
      Do red effects besides Attack and Block work on Fire Resistant enemies? | Do red or blue
      effects other than Attack and Block work on enemies with the matching Resistance? | No.
      Apart from Attack and Block, Fire Resistance ignores red cards and red-mana Unit abilities,
      and Ice Resistance blue ones.
    - >-
      Does Ice Resistance stop a blue-mana Unit ability? | Does Ice Resistance stop a Unit ability
      powered by blue mana? | Depends. Ice Resistance ignores a blue-mana Unit ability's effects
      other than Attack and Block.
    - >-
      Does a blue-mana ability stop an Ice Resistant enemy attacking? | My unit pays blue to stop
      an attack, does it work on an ice resistant enemy? | No. Apart from Attack and Block, an
      enemy with Ice Resistance ignores Unit abilities paid with blue mana.
    - >-
      Do Fire Resistant enemies ignore red cards' extra effects? | Do fireproof enemies shrug
      off the extra text on red cards and troops? | Yes. Apart from Attack and Block, an enemy
      with Fire Resistance ignores red cards and Unit abilities paid with red mana.
    - >-
      How does Fire Resistance affect red cards and Unit abilities? | Do red effects work on Fire
      Resistant enemies, or only Attack and Block? | fire resistance vs red unit ability | Apart
      from Attack and Block, an enemy with Fire Resistance ignores red cards and Unit abilities
      paid with red mana.
  subjects: [fire-resistance, ice-resistance]
  same_rule: [basic-rule-misunderstandings-n4]
  dropped: true

- id: easily-forgotten-rules-n24
  title: Occupied space that provokes
  question: >-
    Can you enter another Mage Knight's space with a move that provokes a rampaging enemy?
  verdict: no
  summary: >-
    A move into a space holding another Mage Knight is forbidden if it would provoke a rampaging
    enemy.
  standing: official
  asks:
    - >-
      Can I provoke an enemy while entering another Hero's space? | Can you enter another Mage
      Knight's space with a move that provokes a rampaging enemy? | May I provoke a rampaging
      enemy while entering an occupied space? | move onto player provoke orc | My friend stands
      next to the same orc as me, can I step onto his hex? | Can I walk into another hero's spot
      if that sets off a roaming monster? | No. A move into another Hero's space is forbidden
      if it would provoke a rampaging enemy.
    - >-
      When is a move into another Hero's space forbidden? | You cannot move into another Hero's
      space if that move would provoke a rampaging enemy.
  subjects: [movement, rampaging-enemy, player-versus-player-combat]
  dropped: true

- id: easily-forgotten-rules-n25
  title: Rampagers and adventure sites
  question: Can you fight rampaging enemies and enter an adventure site in the same turn?
  verdict: no
  summary: >-
    If your move provokes rampaging enemies, fighting them is your mandatory Action, so you cannot
    enter an adventure site on that space this turn. Likewise, when entering an adventure site
    is your Action, you cannot challenge rampaging enemies.
  standing: official
  asks:
    - >-
      Can I fight a rampaging enemy and enter a site in one turn? | Can you fight rampaging enemies
      and enter an adventure site in the same turn? | provoked orc then dungeon same turn | I
      stepped onto ruins and provoked an orc, can I still explore the ruins? | No. Fighting rampaging
      enemies is your Action, so you cannot also enter an adventure site that turn.
    - >-
      Can I challenge a rampaging enemy when entering an adventure site? | Can I pull a nearby
      dragon into my monster den fight? | No. When entering an adventure site is your Action,
      you cannot challenge rampaging enemies.
  subjects: [rampaging-enemy, adventure-site, combat]
  dropped: true

- id: easily-forgotten-rules-n26
  title: What a safe space is
  question: What counts as a safe space?
  summary: >-
    A space is safe if you could enter it under normal conditions, it is not an unconquered fortified
    site, and no other Mage Knight is in it.
  standing: official
  note: >-
    The rulebook adds that an opponent's Keep is unsafe, and that the Portal and conquered Cities
    stay safe with other heroes present.
  asks:
    - >-
      What counts as a safe space? | What is the definition of a safe space? | safe space meaning
      | Which hexes am I allowed to finish my turn on? | A safe space is normally enterable, is
      no unconquered fortified site or opponent's Keep, and holds no other Hero, Portal and conquered
      Cities excepted.
    - >-
      Is a lake a safe space? | I ended my move on a lake, is that a safe space? | No. A lake
      cannot be entered under normal conditions, so it is not a safe space.
  subjects: [safe-space]
  same_rule: [basics-safe-space]
  dropped: true

- id: easily-forgotten-rules-n27
  title: Placing countryside tiles
  question: Where may a countryside tile be placed?
  summary: >-
    A countryside (green-backed) tile has to border two other tiles, or else border one tile that
    itself borders two others.
  standing: official
  asks:
    - >-
      Where can a countryside tile be placed? | Where may a countryside tile be placed? | What
      is the adjacency requirement for countryside tiles? | green tile placement | How many neighbours
      does a green map piece need? | A countryside tile has to border two tiles, or one tile that
      itself borders two others.
    - >-
      Can a green tile border just one tile? | The new green tile would touch only one tile, can
      I explore there? | Depends. A countryside tile may border just one tile only if that tile
      itself borders two others.
  subjects: [map-revealing]
  dropped: true

- id: easily-forgotten-rules-n28
  title: Placing core tiles
  question: How many tiles must a core tile touch?
  summary: A core (brown-backed) tile has to border two or more other tiles.
  standing: official
  asks:
    - >-
      How many tiles must a core tile touch? | What is the adjacency requirement for core tiles?
      | brown tile placement | How many neighbours does a brown map piece need? | A core (brown-backed)
      tile has to border two or more other tiles.
    - >-
      Can a brown tile border just one tile? | The next tile is brown and would touch just one
      tile, can I place it? | No. A core (brown-backed) tile has to border two or more other tiles.
  subjects: [map-revealing]
  dropped: true

- id: easily-forgotten-rules-n29
  title: Exploring past the stack
  question: Can you still explore once the prepared tile stack is empty?
  verdict: yes
  summary: >-
    With the stack used up, you may explore a random spare countryside tile, or a spare non-City
    core tile once those are gone. Each such tile has to border at least three other tiles.
  standing: official
  asks:
    - >-
      Can I explore when the tile stack is empty? | Can you still explore once the prepared tile
      stack is empty? | Can extra tiles be explored after the tile stack runs out? | tile stack
      empty explore | We placed the last tile, can I fill a hole in the map? | Yes. With the stack
      empty, you may explore a spare tile where it would border at least three other tiles.
    - >-
      What happens when the map tiles run out? | What if we run out of map pieces? | With the
      stack empty, you explore random spare countryside tiles, then spare non-City core tiles,
      each bordering at least three tiles.
  subjects: [map-revealing]
  same_rule: [map-revealing-s4, basic-rule-misunderstandings-n16]
  dropped: true

- id: easily-forgotten-rules-n30
  title: Core tiles and the coast
  question: Can a core tile go on the coast of a wedge map?
  verdict: no
  summary: On a wedge map, a core tile may not be placed along the coast.
  standing: official
  asks:
    - >-
      Can a core tile go on the coast of a wedge map? | Are coastal positions legal for core tiles
      in the wedge shape? | Can brown tiles go on the edge of the cone-shaped map? | No. On a
      wedge map, a core tile may not be placed along the coast.
    - >-
      Can a core tile go on the coast? | core tile coast | The next tile is brown and I am by
      the sea, can I explore? | Depends. A core tile may not be placed along the coast when the
      map is a wedge.
  subjects: [map-revealing]
  same_rule: [map-revealing-s3, basic-rule-misunderstandings-n22]
  dropped: true

- id: easily-forgotten-rules-n31
  title: Several purchases at once
  question: Can you buy more than one thing in a single interaction?
  verdict: yes
  summary: >-
    One interaction with the locals can cover several purchases, and you may buy the same kind
    of thing repeatedly.
  standing: official
  asks:
    - >-
      Can I buy several things in one interaction? | can i recruit and heal in the same turn |
      Can you buy more than one thing in a single interaction? | buy multiple things one turn
      | I have 11 Influence at a village, can I hire a unit and also heal? | Yes. One interaction
      can cover several purchases, as far as your Influence pays for them.
    - >-
      Can I recruit two Units in one turn? | can i hire more than one unit at once | Can I recruit
      two Units in one Interaction? | Yes. One interaction can cover several purchases, including
      the same kind of thing repeatedly.
    - >-
      Am I limited to one purchase per interaction? | Is there a limit to how much I shop for
      in one visit? | No. One interaction can cover several purchases, including the same kind
      of thing repeatedly.
  subjects: [interaction-with-locals, influence, recruiting]
  dropped: true

- id: easily-forgotten-rules-n32
  title: Reputation bonus applies once
  question: Does your Reputation bonus apply again for each purchase?
  verdict: no
  summary: >-
    Your Reputation modifier is added once per turn, and only when you interact with the locals.
    Reputation changes later in the turn leave that bonus as it was. A City's Influence bonus
    is also added just once.
  standing: official
  asks:
    - >-
      Does my Reputation bonus apply to each purchase? | Does your Reputation bonus apply again
      for each purchase? | rep bonus per purchase | No. Your Reputation modifier is added once
      per turn, when you interact with the locals.
    - >-
      How often is the Reputation modifier added? | How often is the Reputation modifier added
      to Influence? | Your Reputation modifier is added once per turn, and only when you interact
      with the locals.
    - >-
      Does a Reputation change mid-interaction alter my bonus? | My Reputation dropped in the
      middle of an interaction, does my bonus change? | No. Reputation changes later in the turn
      leave the bonus already added as it was.
    - >-
      Does a City's Shield bonus apply to each purchase? | Do I get the city shield bonus for
      each thing I buy? | No. A City's Influence bonus is added just once.
    - >-
      Does Reputation add Influence when I am not interacting? | Does my rep add to influence
      outside of dealing with locals? | No. Your Reputation modifier is added only when you interact
      with the locals.
  subjects: [reputation, interaction-with-locals, influence, cities]
  same_rule: [basics-reputation-effect]
  dropped: true

- id: easily-forgotten-rules-n33
  title: Reputation at X
  question: Can you interact with the locals while on the X space of the Reputation track?
  verdict: no
  summary: While your Reputation is on the X space, you cannot interact with the locals at all.
  standing: official
  asks:
    - >-
      Can I interact while my Reputation is on X? | Can you interact with the locals while on
      the X space of the Reputation track? | My rep hit rock bottom, can I still recruit at a
      village? | Will anyone trade with me at the worst reputation? | No. While your Reputation
      is on the X space, you cannot interact with the locals at all.
    - >-
      What does the X on the Reputation track mean? | What does the X on the Reputation track
      do? | reputation X | On the X space of the Reputation track, you cannot interact with the
      locals at all.
  subjects: [reputation, interaction-with-locals]
  dropped: true

- id: easily-forgotten-rules-n34
  title: Unit offer stays depleted
  question: Is the Unit offer refilled during a round?
  verdict: no
  summary: >-
    Cards taken from the Unit offer, Monastery Advanced Actions included, are not replaced until
    the next round. In this it differs from the other offers.
  standing: official
  asks:
    - >-
      Is the Unit offer refilled during a Round? | Is the Unit offer refilled during a round?
      | Is the Unit offer replenished after recruiting? | refill unit offer | I just hired a unit,
      do I deal a new one? | No. Cards taken from the Unit offer are not replaced until the next
      Round.
    - >-
      Does a Monastery get a new card after I buy one? | Does the monastery get a new card after
      I buy its advanced action? | No. A Monastery Advanced Action taken from the Unit offer is
      not replaced until the next Round.
  subjects: [unit-offer, monastery, recruiting]
  dropped: true

- id: easily-forgotten-rules-n35
  title: Disbanding a Unit
  question: Can you disband one of your Units?
  verdict: depends
  summary: >-
    You may disband a Unit only to make room for a new one when you have no free Command token.
    The disbanded Unit leaves the game.
  standing: official
  asks:
    - >-
      Can I disband a Unit? | Can you disband one of your Units? | disband unit | Depends. You
      may disband a Unit only to make room for a new one when you have no free Command token.
    - >-
      When may a Unit be disbanded? | You may disband a Unit only to make room for a new one when
      you have no free Command token.
    - >-
      Can I swap a Unit when my Command tokens are full? | All my command tokens are taken, can
      I replace a unit with a new one? | Yes. With no free Command token, you may disband a Unit
      to make room for a new one.
    - >-
      Can I dismiss a Unit whenever I like? | Can I fire a wounded troop whenever I like? | No.
      You may disband a Unit only to make room for a new one when you have no free Command token.
    - >-
      What happens to a dismissed Unit? | Where does a dismissed unit go? | A disbanded Unit leaves
      the game.
  subjects: [units, recruiting]
  same_rule: [silver-units-s4, basics-disbanding-units]
  dropped: true

- id: easily-forgotten-rules-n36
  title: Cost of healing a Unit
  question: How many Healing points does it take to heal a Unit?
  summary: Healing a Unit costs as many Healing points as its level.
  standing: official
  asks:
    - >-
      How many Healing points does a Unit need? | How many Healing points does it take to heal
      a Unit? | What is the Healing cost for a wounded Unit? | heal unit cost | How do I patch
      up an injured troop? | Healing a Unit costs as many Healing points as its level.
    - >-
      Can Heal 1 heal a level 3 Unit? | My level 3 unit is wounded, is Heal 1 enough? | No. Healing
      a Unit costs as many Healing points as its level.
  subjects: [healing, units, wounds]
  same_rule: [basics-healing-units]
  dropped: true

- id: easily-forgotten-rules-n37
  title: Wounded Units cannot act
  question: Can a wounded Unit be activated?
  verdict: no
  summary: A Unit cannot be activated while it is wounded.
  standing: official
  asks:
    - >-
      Can a wounded Unit be activated? | use wounded unit | My unit just took a wound, can it
      still attack? | Can hurt troops do anything? | No. A Unit cannot be activated while it is
      wounded.
    - >-
      Can a ready but wounded Unit use its abilities? | Can a Ready but Wounded Unit use its abilities?
      | No. A wounded Unit cannot be activated, even if it is ready.
  subjects: [units, wounds]
  dropped: true

- id: easily-forgotten-rules-n38
  title: Banners on Units
  question: How long does a Banner stay on a Unit, and what can be done with it there?
  summary: >-
    An assigned Banner stays with its Unit until the round ends, when you may choose to discard
    it. On any turn you may give that Unit a new Banner, discarding the old one. A Banner's strong
    effect is unavailable while it is assigned.
  standing: official
  asks:
    - >-
      How long does a Banner stay on a Unit? | How long does a Banner stay on a Unit, and what
      can be done with it there? | When can I take a banner back off a unit? | A Banner stays
      on its Unit until you replace it with another, or choose to take it off when a Round ends.
    - >-
      Can I use the strong effect of a Banner on a Unit? | Can I use the strong effect of a Banner
      assigned to a Unit? | No. A Banner's strong effect is unavailable while it is assigned to
      a Unit.
    - >-
      Can I replace a Unit's Banner with another? | swap banner on unit | Yes. On any turn you
      may give a Unit a new Banner, discarding the old one.
    - >-
      Can a Unit keep its Banner when the Round ends? | The round just ended, can my unit keep
      its banner? | Yes. Taking a Banner off its Unit at the end of a Round is optional.
    - >-
      Can a Unit carry two Banners at once? | Can a troop carry two flags at once? | No. Giving
      a Unit a new Banner discards the old one.
  subjects: [banners, units, artifact-cards]
  dropped: true

- id: easily-forgotten-rules-n39
  title: Reward Unit and level-up
  question: Can a Unit won in combat wait for the Command token from that turn's level-up?
  verdict: yes
  summary: >-
    If you need a Command token for a Unit won as a combat reward, you may put off taking the
    Unit until you have processed that same turn's level-up.
  standing: official
  asks:
    - >-
      Can a reward Unit use the Command token from that turn's level-up? | Can a Unit won in combat
      wait for the Command token from that turn's level-up? | May a Unit reward be postponed until
      after Level up? | unit reward level up command token | Can I use my new troop slot for the
      free troop I just won? | Yes. If you need a Command token for a Unit won in combat, you
      may take the Unit after that turn's level-up.
    - >-
      Must I disband for a reward Unit if I also gain a Command token? | I won a unit at the ruins
      and also reach level 3, must I disband one? | No. You may put off taking a reward Unit until
      that same turn's level-up has given you the Command token.
  subjects: [rewards, level-up, units, recruiting]
  dropped: true

- id: easily-forgotten-rules-n40
  title: No Units when burning
  question: Can you use Units when burning a Monastery?
  verdict: no
  summary: Your Units take no part in the fight to burn a Monastery.
  standing: consensus
  asks:
    - >-
      Can I use Units when burning a Monastery? | Can you use Units when burning a Monastery?
      | Are Units allowed in combat against a Monastery's defender? | burn monastery units | I
      am torching a monastery, can my unit block for me? | Will my troops help me attack the monks'
      temple? | No. Your Units take no part in the fight to burn a Monastery.
    - >-
      Do I fight alone when burning a Monastery? | Yes. Your Units take no part in the fight to
      burn a Monastery.
  subjects: [monastery, units, combat]
  dropped: true

- id: easily-forgotten-rules-n41
  title: Thugs and Heroes
  question: What special rules apply to the Thugs and Heroes Units?
  summary: >-
    When recruiting, your Reputation modifier counts double for Heroes and is reversed for Thugs,
    and each Unit has a 2 Influence demand in combat.
  points:
    - Thugs and Heroes cannot both be recruited in one turn.
    - Thugs accept damage only if you spend 2 Influence.
    - >-
      Heroes join an assault on a fortified site only if you pay 2 Influence. Damage can be assigned
      to them even when you do not pay.
  standing: consensus
  asks:
    - >-
      What special rules do Thugs and Heroes have? | What special rules apply to the Thugs and
      Heroes Units? | How does Reputation apply when recruiting Heroes or Thugs? | Reputation
      counts double when recruiting Heroes and is reversed for Thugs; Heroes demand 2 Influence
      to assault, and Thugs 2 to take damage.
    - >-
      Can I recruit Thugs and Heroes in the same turn? | recruit thugs and heroes same turn |
      No. Thugs and Heroes cannot both be recruited in one turn.
    - >-
      Do I have to pay Heroes to join an assault? | I am assaulting a keep, do I have to pay my
      Heroes to fight? | Yes. Heroes join an assault on a fortified site only if you pay 2 Influence.
    - >-
      What does it cost to assign damage to Thugs? | What does it cost to have Thugs soak damage?
      | Thugs accept damage only if you spend 2 Influence.
    - >-
      Can unpaid Heroes take damage in an assault? | Can unpaid Heroes still take damage in an
      assault? | Yes. Damage can be assigned to Heroes in an assault even when you do not pay
      them.
  subjects: [thugs, heroes, reputation, recruiting]
  dropped: true

- id: easily-forgotten-rules-n42
  title: Delphana Masters
  question: How are Delphana Masters gained, and how many abilities can they use?
  summary: >-
    Interacting with the locals is the only way to gain Delphana Masters. One activation lets
    them use more than one of their abilities.
  standing: consensus
  asks:
    - >-
      What is special about Delphana Masters? | How are Delphana Masters gained, and how many
      abilities can they use? | Delphana Masters can be gained only by interacting with the locals,
      and can use more than one ability in one activation.
    - >-
      Can Delphana Masters use several abilities at once? | Can Delphana Masters use several abilities
      in one activation? | Yes. One activation lets Delphana Masters use more than one of their
      abilities.
    - >-
      Can I take Delphana Masters as a reward? | delphana masters as reward | I won a free unit
      at the ruins, can I take Delphana Masters? | No. Interacting with the locals is the only
      way to gain Delphana Masters.
    - >-
      Must Delphana Masters be recruited by interaction? | Is hiring them the only way to get
      Delphana Masters? | Yes. Interacting with the locals is the only way to gain Delphana Masters.
  subjects: [delphana-masters, recruiting]
  dropped: true

- id: easily-forgotten-rules-n43
  title: Magic Familiars at Glades
  question: Can Magic Familiars be recruited at a Magical Glade?
  verdict: yes
  summary: >-
    Magic Familiars can be recruited at a Magical Glade as well. Doing so is your Action, but
    it is not an interaction with the locals, so Reputation does not apply.
  standing: consensus
  asks:
    - >-
      Can I recruit Magic Familiars at a Magical Glade? | Can Magic Familiars be recruited at
      a Magical Glade? | familiars glade recruit | Yes. Magic Familiars can be recruited at a
      Magical Glade, as your Action.
    - >-
      Does Reputation apply to Magic Familiars at a Glade? | Does Reputation apply when recruiting
      Magic Familiars at a Magical Glade? | Does bad rep make Familiars cost more in a glade?
      | No. Recruiting Magic Familiars at a Magical Glade is not an interaction with the locals,
      so Reputation does not apply.
    - >-
      Is recruiting Magic Familiars at a Glade my Action? | I am on a glade, does hiring Magic
      Familiars take my action? | Yes. Recruiting Magic Familiars at a Magical Glade is your Action.
  subjects: [magic-familiars, magical-glade, recruiting, reputation]
  same_rule: [magic-familiars-s1]
  dropped: true

- id: easily-forgotten-rules-n44
  title: Rampagers in an assault
  question: Do rampaging enemies that join an assault get the site's fortification?
  verdict: no
  summary: Rampaging enemies that take part in an assault gain no fortification from the site.
  standing: official
  asks:
    - >-
      Does a site fortify rampaging enemies in an assault? | Do rampaging enemies that join an
      assault get the site's fortification? | Are provoked rampaging enemies fortified during
      an assault? | orc fortified in keep assault | Do castle walls protect a wandering enemy
      that joins in? | No. Rampaging enemies that take part in an assault gain no fortification
      from the site.
    - >-
      Can Ranged Attack hit an orc that joins an assault? | An orc joined my keep fight, can I
      hit it with Ranged Attack? | Yes. The site does not fortify a rampaging enemy, so Ranged
      Attack works unless that enemy is fortified in another way.
  subjects: [rampaging-enemy, fortified, combat]
  dropped: true

- id: easily-forgotten-rules-n45
  title: What Arcane Immunity stops
  question: What does Arcane Immunity protect an enemy from?
  summary: >-
    An enemy with Arcane Immunity ignores effects aimed at the enemy itself, such as those that
    destroy it outright, stop it from attacking or lower its Armor. Its attacks are not protected
    and can still be affected.
  standing: official
  asks:
    - >-
      What does Arcane Immunity protect against? | What does Arcane Immunity protect an enemy
      from? | arcane immunity meaning | Arcane Immunity ignores effects aimed at the enemy itself,
      such as destroying it, stopping it attacking or lowering its Armor.
    - >-
      Can I reduce an Arcane Immune enemy's attack? | Can I reduce the attack of an enemy with
      Arcane Immunity? | Yes. Arcane Immunity does not protect an enemy's attacks, which can still
      be affected.
    - >-
      Can I lower an Arcane Immune enemy's Armor? | The enemy is arcane immune, can I lower its
      Armor? | No. An enemy with Arcane Immunity ignores effects that lower its Armor.
    - >-
      Do destroy effects work on Arcane Immune enemies? | Do instant-kill effects work on magic
      immune enemies? | No. An enemy with Arcane Immunity ignores effects that destroy it outright.
    - >-
      Can I stop an Arcane Immune enemy from attacking? | Can an enemy with Arcane Immunity be
      prevented from attacking? | No. An enemy with Arcane Immunity ignores effects that stop
      it from attacking.
  subjects: [arcane-immunity]
  same_rule: [arcane-immunity-s1, basics-arcane-immunity]
  dropped: true

- id: easily-forgotten-rules-n46
  title: Faction enemy rewards
  question: What do you get for defeating an enemy with a Faction symbol?
  summary: >-
    Decide which way your game handles enemies with a Faction symbol: defeating one either gives
    1 extra Fame or lets the player draw a Faction token to use.
  standing: consensus
  asks:
    - >-
      What do I get for defeating a Faction enemy? | What do you get for defeating an enemy with
      a Faction symbol? | faction symbol reward | I just killed an enemy with a faction icon,
      what do I get? | An enemy with a Faction symbol gives either 1 extra Fame or a Faction token,
      as decided for your game.
    - >-
      Do Faction enemies give extra Fame or a token? | Does a Faction enemy give extra Fame or
      a Faction token? | Do Tezla enemies give bonus xp or a loot token? | You decide for your
      game whether enemies with a Faction symbol give 1 extra Fame or a Faction token.
  subjects: [faction-tokens, fame, rewards, enemy-tokens]
  dropped: true

- id: easily-forgotten-rules-n47
  title: Grouping in the Attack phase
  question: Can enemies be grouped for one attack in the Attack phase?
  verdict: yes
  summary: >-
    You may group several enemies under one combined attack in the Attack (melee) phase too, not
    just in the Ranged and Siege Attack phase.
  standing: official
  asks:
    - >-
      Can I group enemies in the Attack phase? | Can enemies be grouped for one attack in the
      Attack phase? | Can one Attack target multiple enemies in the melee phase? | group enemies
      melee | I have Attack 8 against two enemies of Armor 4, can I kill both? | Can one big hit
      take out several monsters in close combat? | Yes. You may group several enemies under one
      combined attack in the Attack phase.
    - >-
      Is grouping enemies only for the ranged phase? | No. Enemies can be grouped in the Attack
      phase as well as in the Ranged and Siege Attack phase.
  subjects: [grouping-enemies, attack-phase]
  dropped: true

- id: easily-forgotten-rules-n48
  title: Black die underground
  question: Can you take black mana from the Source in a Dungeon or Tomb by day?
  verdict: yes
  summary: >-
    Inside a Dungeon or Tomb you may use a black die from the Source, even in a Day round.
  standing: consensus
  asks:
    - >-
      Can I take a black Source die in a Dungeon by day? | Can you take black mana from the Source
      in a Dungeon or Tomb by day? | Is a black Source die usable in a Tomb during a Day round?
      | tomb black die day | I am fighting in a tomb at daytime, can I grab the black die? | Can
      I use dark mana from the pool underground? | Yes. Inside a Dungeon or Tomb you may use a
      black die from the Source, even in a Day Round.
    - >-
      Where can I use a black Source die by day? | A black Source die can be used by day inside
      a Dungeon or Tomb.
  subjects: [dungeon-and-tomb, black-mana, source]
  same_rule: [mana-q7]
  dropped: true

- id: easily-forgotten-rules-n49
  title: Minimum enemy Armor
  question: Can an enemy's Armor be reduced to zero?
  verdict: no
  summary: An enemy's Armor never drops below 1.
  standing: consensus
  asks:
    - >-
      Can an enemy's Armor be reduced to 0? | Can an enemy's Armor be reduced to zero? | armor
      reduced to 0 | No. An enemy's Armor never drops below 1.
    - >-
      What is an enemy's minimum Armor? | What is the minimum Armor of an enemy? | An enemy's
      Armor never drops below 1.
    - >-
      Can I kill an enemy just by reducing its Armor? | I took 3 Armor off an enemy with Armor
      3, is it dead? | Can I kill something just by stripping its defense? | No. An enemy's Armor
      never drops below 1, so reducing it does not defeat the enemy.
  subjects: [armor, enemy-tokens]
  dropped: true

- id: easily-forgotten-rules-n50
  title: Cumbersome attacks
  question: Can Move points reduce a Cumbersome attack?
  verdict: yes
  summary: You may spend Move points to weaken an attack that has the Cumbersome trait.
  standing: official
  asks:
    - >-
      Can Move points reduce a Cumbersome attack? | This enemy is Cumbersome, are my Move cards
      any use? | Can I dodge a slow, clumsy enemy with movement? | Yes. You may spend Move points
      to weaken a Cumbersome attack.
    - >-
      What does Cumbersome do? | What does the Cumbersome ability do? | cumbersome meaning | A
      Cumbersome attack can be weakened by spending Move points.
  subjects: [cumbersome, blocking]
  same_rule: [basics-cumbersome]
  dropped: true

- id: easily-forgotten-rules-n51
  title: When you are knocked out
  question: How many Wounds knock you out?
  summary: >-
    You are knocked out once the new Wounds you take in a combat reach the Hand limit printed
    on your Level token. Wounds drawn from your Deed deck, for example with Motivation, do not
    count.
  standing: official
  asks:
    - >-
      How many Wounds knock me out? | How many Wounds knock you out? | Which Hand limit is used
      for knockout? | knockout threshold | How many hits before my hero is KO'd? | You are knocked
      out once the new Wounds you take in one combat reach the Hand limit printed on your Level
      token.
    - >-
      Do Wounds drawn from my deck count toward knockout? | I drew a Wound from my deck mid-fight,
      does it count toward knockout? | No. Wounds drawn from your Deed deck, for example with
      Motivation, do not count toward a knockout.
    - >-
      Do Wounds from earlier turns count toward knockout? | Do wounds already in my hand count
      for being knocked out? | No. Only the new Wounds you take in that combat count toward a
      knockout.
  subjects: [knockout, wounds, hand-limit]
  same_rule: [basics-knockout]
  dropped: true

- id: easily-forgotten-rules-n52
  title: Fame beyond level 10
  question: Do you keep gaining Fame after level 10?
  verdict: yes
  summary: Go on counting Fame beyond level 10, but it brings no more level-up benefits.
  standing: consensus
  asks:
    - >-
      Do I keep gaining Fame after level 10? | Do you keep gaining Fame after level 10? | Does
      xp still count once I hit the level cap? | Yes. Fame goes on counting beyond level 10, but
      brings no more level-up benefits.
    - >-
      Can I level up past level 10? | Are there Level ups after level 10? | No. Fame beyond level
      10 still counts, but brings no more level-up benefits.
    - >-
      What is the maximum level? | max level | I ran off the end of the Fame track, what now?
      | Level 10 is the last level with benefits, though you go on counting Fame beyond it.
  subjects: [fame, level-up]
  dropped: true

- id: easily-forgotten-rules-n53
  title: Several levels at once
  question: Can you gain more than one level at once?
  verdict: yes
  summary: You can go up several levels at once if you gain enough Fame.
  standing: official
  asks:
    - >-
      Can I gain more than one level at once? | can i level up twice in one turn | Can you gain
      more than one level at once? | Are multiple Level ups possible in one turn? | double level
      up | My Fame just crossed two lines, do I get both levels? | Can a big xp haul jump me two
      levels? | Yes. You can go up several levels at once if you gain enough Fame.
    - >-
      Am I limited to one level-up per turn? | No. You can go up several levels at once if you
      gain enough Fame.
  subjects: [level-up, fame]
  dropped: true

- id: easily-forgotten-rules-n54
  title: Another hero's Skill
  question: >-
    Which Advanced Action do you get when you level up and take another Mage Knight's Skill?
  summary: >-
    Taking another Mage Knight's Skill at level-up means you must take the Advanced Action in
    the lowest position of the offer.
  standing: official
  asks:
    - >-
      Which Advanced Action comes with another Hero's Skill? | Which Advanced Action do you get
      when you level up and take another Mage Knight's Skill? | other player's skill lowest advanced
      action | What is the catch for learning someone else's ability? | Taking another Hero's
      Skill at level-up means you must take the lowest Advanced Action in the offer.
    - >-
      Must I take the lowest Advanced Action with another Hero's Skill? | Is my Advanced Action
      choice restricted if I take another hero's Skill? | Yes. Taking another Hero's Skill at
      level-up means you must take the lowest Advanced Action in the offer.
    - >-
      Can I pick any Advanced Action with another Hero's Skill? | I took my friend's skill, can
      I still pick any action card? | No. Taking another Hero's Skill at level-up limits you to
      the lowest Advanced Action in the offer.
  subjects: [level-up, common-skill-offer, advanced-action-offer, skill-tokens]
  same_rule: [basic-rule-misunderstandings-n12]
  dropped: true

- id: easily-forgotten-rules-n55
  title: Skills you passed over
  question: Can you take a Skill that you yourself put in the Common Skill offer?
  verdict: no
  summary: A Skill you discarded to the Common Skill offer is not available to you later.
  standing: official
  asks:
    - >-
      Can I later take my own Skill that I passed over? | Can you take a Skill that you yourself
      put in the Common Skill offer? | May I reclaim a Skill I discarded to the Common Skill offer?
      | take back rejected skill | I passed on one of my skills at level 2, can I pick it up at
      level 4? | Do I get a second chance at my own ability that I turned down? | No. A Skill
      that you discarded to the Common Skill offer is not available to you later.
    - >-
      Is my own Skill that I turn down lost to me for good? | Yes. A Skill that you discarded
      to the Common Skill offer is not available to you later.
  subjects: [common-skill-offer, skill-tokens, level-up]
  same_rule: [skill-tokens-s3, basic-rule-misunderstandings-n13]
  dropped: true

- id: easily-forgotten-rules-n56
  title: Three kinds of Skill
  question: How often can a Skill be used?
  summary: >-
    Each Skill is one of three kinds: usable once per turn, usable once per round, or usable once
    per round with an effect that lasts for a full cycle of turns.
  standing: official
  asks:
    - >-
      How often can a Skill be used? | What are the types of Skill token? | skill once per turn
      or round | How often can I trigger my hero's abilities? | A Skill is usable once per turn,
      once per Round, or once per Round with an effect lasting a full cycle of turns.
    - >-
      Can I reuse a Skill that I used last turn? | I used a skill last turn, can I use it again
      now? | Depends. A once-per-turn Skill can be used again on your next turn, but a once-per-Round
      Skill waits for the next Round.
  subjects: [skill-tokens]
  dropped: true

- id: easily-forgotten-rules-n57
  title: Motivation in solo games
  question: Do you count as having the least Fame for Motivation in a solo game?
  verdict: yes
  summary: >-
    Playing solo, you count as the player with the least Fame for Motivation. You also count as
    having the most.
  standing: consensus
  asks:
    - >-
      Do I have the least Fame for Motivation in solo? | Do you count as having the least Fame
      for Motivation in a solo game? | Does the lowest-Fame bonus of Motivation apply in solo?
      | motivation solo mana | I am playing alone and flipped Motivation, do I get the mana token?
      | Yes. Playing solo, you count as the player with the least Fame for Motivation.
    - >-
      Do I have the most or least Fame in solo? | In a one-player game am I first or last in fame?
      | Playing solo, you count as having both the least Fame and the most.
  subjects: [motivation, solo-play, fame]
  same_rule: [motivation-s1]
  dropped: true

- id: easily-forgotten-rules-n58
  title: After End of Round is called
  question: What is forbidden once the end of the round has been announced?
  summary: >-
    Once the end of the round is announced, you cannot start PvP combat or a cooperative City
    assault, and you cannot affect other players with competitive Skills or interactive Spells.
  points:
    - The Mind Read Spell cannot steal a card after the announcement.
    - >-
      If someone else made the announcement and both your hand and your deck are empty, you forfeit
      your whole turn.
  standing: consensus
  asks:
    - >-
      What is forbidden after End of Round is announced? | What is forbidden once the end of the
      round has been announced? | After End of Round is announced, you cannot start PvP or a cooperative
      assault, or affect others with competitive Skills or interactive Spells.
    - >-
      Can I start PvP after End of Round is announced? | Can I start PvP combat after End of the
      Round is declared? | No. PvP combat cannot be started once the end of the Round is announced.
    - >-
      Can we start a cooperative assault after End of Round is announced? | coop assault after
      end of round called | No. A cooperative City assault cannot be started once the end of the
      Round is announced.
    - >-
      Do I get a last turn with no hand and no deck? | My friend called end of round and I have
      no cards or deck, do I get a turn? | No. If someone else announced the end of the Round
      and your hand and deck are both empty, you forfeit your turn.
    - >-
      Do interactive Spells affect others after End of Round is announced? | Can I mess with other
      players using spells or skills on the last turn of the round? | No. Once the end of the
      Round is announced, competitive Skills and interactive Spells cannot affect other players.
    - >-
      Can Mind Read steal a card after End of Round is announced? | No. Mind Read cannot steal
      a card once the end of the Round is announced.
  subjects: [end-of-round, player-versus-player-combat, cooperative-assault, mind-read, mind-steal]
  dropped: true

- id: easily-forgotten-rules-n59
  title: Carrying over between rounds
  question: Do solo cooperative Skill effects and Hand limit bonuses carry into the next round?
  summary: >-
    A Hand limit increase for your next draw does carry into the new round. In a solo game, the
    secondary effect of a cooperative Skill played on your previous turn does not, although within
    a round you may use it.
  standing: consensus
  note: >-
    The source lists the Hand limit bonus under things that do not carry over, while stating that
    it does.
  asks:
    - >-
      Does a next-draw bonus from my last turn carry into the next Round? | Does a Hand limit
      increase played on my last turn carry over to the next Round? | I earned a bigger draw on
      my last turn of the round, do I get it in the new one? | Yes. A Hand limit increase still
      waiting for your next draw carries into the new Round.
    - >-
      Does a solo cooperative Skill's bonus carry into the next Round? | solo coop skill next
      round | Playing alone, can I use my co-op skill's follow-up bonus after the round changes?
      | No. In solo, the secondary effect of a cooperative Skill played on your previous turn
      does not carry into a new Round.
    - >-
      Which bonuses carry into the next Round? | Do solo cooperative Skill effects and Hand limit
      bonuses carry into the next round? | A Hand limit increase for your next draw carries into
      the new Round; a solo cooperative Skill's secondary effect does not.
  subjects: [end-of-round, hand-limit, solo-play, skill-tokens]
  dropped: true

- id: easily-forgotten-rules-n60
  title: Face-down Round Order token
  question: Can you announce the end of the round while your Round Order token is face down?
  verdict: no
  summary: >-
    With your Round Order token face down, you cannot even announce the end of the round.
  standing: official
  asks:
    - >-
      Can I end the Round while my Round Order token is face down? | Can you announce the end
      of the round while your Round Order token is face down? | flipped token call end of round
      | My turn marker is upside down, can I still call the round? | No. With your Round Order
      token face down, you cannot announce the end of the Round.
    - >-
      Can I announce End of Round on a skipped turn? | Can End of the Round be declared on a turn
      skipped for a flipped Round Order token? | I joined a co-op assault and my deck is empty,
      can I end the round on my skipped turn? | No. On a turn skipped for a face-down Round Order
      token, you cannot announce the end of the Round.
  subjects: [round-order, end-of-round]
  dropped: true

- id: easily-forgotten-rules-n61
  title: No levels from final scoring
  question: Does Fame from final scoring give level-ups?
  verdict: no
  summary: Fame scored at game end for achievements or scenario goals causes no level-ups.
  standing: consensus
  asks:
    - >-
      Does Fame from final scoring give level-ups? | level up during final scoring | End-game
      points pushed me over a line, do I get a skill and card? | Do bonus points after the game
      count as xp for levels? | No. Fame scored at game end for achievements or scenario goals
      causes no level-ups.
    - >-
      Do Achievements trigger a level-up? | Do Achievement points trigger a Level up? | No. Fame
      scored for achievements at game end causes no level-ups.
  subjects: [final-scoring, level-up, fame]
  dropped: true

- id: easily-forgotten-rules-n62
  title: Shields on unconquered Cities
  question: Do Shield tokens on an unconquered City score at the end of the game?
  verdict: no
  summary: Shield tokens on a City count in final scoring only if that City was conquered.
  standing: consensus
  asks:
    - >-
      Do Shields on an unconquered City score? | Do Shield tokens on an unconquered City score
      at the end of the game? | Is a partly assaulted City worth anything in final scoring? |
      unconquered city shields score | I killed two city defenders but we never took it, do I
      get end-game points? | Do my markers on a city we failed to capture count? | No. Shield
      tokens on a City count in final scoring only if that City was conquered.
    - >-
      Must a City be conquered for its Shields to score? | Yes. Shield tokens on a City count
      in final scoring only if that City was conquered.
  subjects: [final-scoring, cities, shield-tokens]
  same_rule: [final-scoring-s2]
  dropped: true

- id: easily-forgotten-rules-n63
  title: 'Tip: value movement'
  question: Are movement cards and Skills worth taking?
  summary: >-
    As a matter of strategy rather than rules, do not overlook cards and Skills that help you
    move.
  standing: consensus
  asks:
    - >-
      Are movement cards and Skills worth taking? | Yes. As strategy rather than rule, cards and
      Skills that help you move should not be overlooked.
    - >-
      How much should I value movement? | Should I prioritise Move when choosing cards and Skills?
      | movement strategy tip | Any beginner advice on building a deck that gets around? | As
      strategy rather than rule, do not overlook cards and Skills that help you move.
    - >-
      Is a Move card a wasted pick? | I am choosing a new card, is a move card a waste? | No.
      As strategy rather than rule, cards that help you move should not be overlooked.
  subjects: [movement]
  dropped: true

- id: easily-forgotten-rules-n64
  title: 'Tip: accept Wounds'
  question: Is it worth taking Wounds?
  summary: As a matter of strategy rather than rules, do not be afraid to take Wounds.
  standing: consensus
  asks:
    - >-
      Is it worth taking Wounds? | I can win this fight but will get hurt, is that a bad idea?
      | Depends. As strategy rather than rule, the advice is not to be afraid of taking Wounds.
    - >-
      Should I always avoid Wounds? | Should I always avoid taking Wounds? | No. As strategy rather
      than rule, the advice is not to be afraid of taking Wounds.
    - >-
      How careful should I be about Wounds? | wounds strategy tip | Any beginner advice on how
      cautious to be about injuries? | As strategy rather than rule, the advice is not to be afraid
      of taking Wounds.
  subjects: [wounds]
  dropped: true
