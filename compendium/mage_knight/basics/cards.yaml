section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-powering-action-cards
  title: Playing and powering Actions
  question: How do you use the strong effect of an Action card?
  summary: >-
    Pay one mana of the card's color as you play it, and you get the lower, strong effect instead
    of the upper one. The upper, basic effect needs no mana. You cannot upgrade the card afterwards.
  standing: official
  asks:
    - >-
      How do I power an Action card? | how do i use the bottom half of a card | how do i boost
      a card with mana | How do you use the strong effect of an Action card? | Pay one mana of
      the Action card's color as you play it to get its lower, strong effect instead of the upper
      one.
    - >-
      What are the top and bottom halves of a card? | basic vs strong effect | top or bottom of
      card | An Action card's upper, basic effect needs no mana; its lower, strong effect costs
      one mana of the card's color.
    - >-
      Do I get both effects when I power a card? | do i get the top and the bottom of a card |
      does the strong effect add to the basic effect | I paid mana for a card, do I get both halves?
      | can i use both halves of a card | can i use both effects of a card | No. A powered Action
      card gives its strong effect instead of its basic effect.
    - >-
      Does the strong effect replace the basic effect? | is the bottom effect instead of the top
      | Yes. A powered Action card gives only its lower, strong effect.
    - >-
      Do I need mana to play an Action card? | does an action card's basic effect cost mana |
      Does it cost mana to play a normal card? | does a basic action's top effect need mana |
      No. An Action card's basic effect needs no mana; only its strong effect has to be powered.
    - >-
      Can I play an Action card without mana? | is the top of an action card free | can i play
      action cards without mana | Yes. An Action card's upper, basic effect needs no mana.
    - >-
      Does the mana have to match the card's color? | do i need the same color mana to power a
      card | Yes. An Action card's strong effect takes one mana of the card's color; by day, gold
      mana can stand in for it.
    - >-
      Can I power a card after playing it? | can i add mana to a card later | can i pay mana after
      playing a card | can i boost a card after playing it | No. You pay the mana as you play
      an Action card, and cannot upgrade the card afterwards.
    - >-
      How much mana does powering an Action card cost? | how many mana for a strong action | An
      Action card's strong effect costs one mana of the card's color.
  subjects: [basic-action-cards, advanced-action-cards, mana]
  same_rule: [basic-rule-misunderstandings-n27]
  references: [basic-rule-misunderstandings-n27, easily-forgotten-rules-n13]
  cites: ['Rulebook, Deed Cards']

- id: basics-sideways-cards
  title: Playing cards sideways
  question: What does a card played sideways give?
  summary: >-
    A sideways card is worth 1 point of Move, Influence, physical Attack or physical Block, as
    you choose, in place of its text. Any Deed card but a Wound will do, Spells and Artifacts
    included, and it costs no mana.
  standing: official
  asks:
    - >-
      What does a sideways card give? | how does playing a card sideways work | What does a card
      played sideways give? | sideways card value | A sideways card gives Move 1, Influence 1,
      physical Attack 1 or physical Block 1, as you choose, in place of its text.
    - >-
      Can any card be played sideways? | Depends. Any Deed card except a Wound can be played sideways,
      Spells and Artifacts included.
    - >-
      Which cards can be played sideways? | what can i turn sideways | Any Deed card except a
      Wound can be played sideways, Spells and Artifacts included.
    - >-
      Can I play a card sideways for 1 point? | can i play cards sideways for move | can i play
      cards sideways for influence | Can I use a card as a generic plus one? | can i play cards
      sideways | can i turn a card sideways for move | Yes. Any Deed card but a Wound can be played
      sideways for 1 Move, Influence, physical Attack or physical Block.
    - >-
      Can I play a Spell sideways? | can spells be used as a plus one | I am 1 Move short, can
      I turn a Spell on its side? | can spells be played sideways | can i use a spell sideways
      | Yes. A Spell can be played sideways for 1 point, and that costs no mana.
    - >-
      Can I play an Artifact sideways? | can artifacts be used as a plus one | can artifacts be
      played sideways | can i use an artifact sideways | Yes. An Artifact can be played sideways
      for 1 point, like any Deed card but a Wound.
    - >-
      Does playing a card sideways cost mana? | do i need mana to play a spell sideways | do sideways
      cards need mana | No. Playing a card sideways costs no mana, even for a Spell.
    - >-
      Do I get a card's effect when playing it sideways? | does the text of a sideways card apply
      | do sideways cards keep their effect | No. A sideways card gives its 1 point in place of
      its text.
    - >-
      Does a sideways card's color matter for what it gives? | do i need a move card to play sideways
      for move | No. Any Deed card but a Wound gives your choice of 1 Move, Influence, Attack
      or Block when played sideways.
    - >-
      What does playing a card sideways mean? | what is a sideways card | why turn a card sideways |
      Playing a card sideways means ignoring its text and taking Move 1, Influence 1, Attack 1 or
      Block 1 instead; a Wound cannot be played this way.
  subjects: [sideways-card]
  same_rule: [easily-forgotten-rules-n18]
  references: [easily-forgotten-rules-n18]
  cites: ['Rulebook, Deed Cards']

- id: basics-sideways-limits
  title: No sideways Ranged or elements
  question: Can a sideways card add to a Ranged or Siege Attack?
  verdict: no
  summary: >-
    Sideways cards never give Ranged or Siege Attack, so they add no Attack in the first combat
    phase. They never carry an element either: their Attack 1 or Block 1 is physical, whatever
    they are played with.
  standing: official
  asks:
    - >-
      Can I play cards sideways for Ranged Attack? | do sideways cards count as ranged attack
      | Can a sideways card add to a Ranged or Siege Attack? | sideways ranged | I am 1 short
      on my Ranged Attack, can I add a card on its side? | can sideways cards be ranged attack
      | can i use sideways cards for ranged | No. Sideways cards never give Ranged or Siege Attack.
    - >-
      Can I play cards sideways for Siege Attack? | can a sideways card boost my siege attack
      | Can I play cards sideways for Attack in the Ranged and Siege Attack phase? | can sideways
      cards be siege attack | can i use sideways cards for siege | No. Sideways cards never give
      Ranged or Siege Attack, so they add no Attack in the first combat phase.
    - >-
      Can a sideways card give elemental Attack or Block? | does a sideways card add to fire attack
      as fire | Can a sideways card count as Fire or Ice Block? | No. A sideways card's Attack
      1 or Block 1 is physical, whatever it is played with.
    - >-
      Is a sideways card's Attack or Block always physical? | are sideways cards physical | Yes.
      A sideways card's Attack 1 or Block 1 is physical and never carries an element.
    - >-
      Does a sideways card take the element of other cards? | does a red card sideways count as
      fire | No. Sideways cards never carry an element, whatever they are played with.
  subjects: [sideways-card, ranged-attack, siege-attack, elements]
  cites: ['Rulebook, Deed Cards', 'Rulebook, Ranged and Siege Attack Phase', 'Rulebook, Block
      Phase']

- id: basics-combining-cards
  title: Combining cards
  question: Can several cards be combined for one total?
  verdict: yes
  summary: >-
    Play as many cards as you like and add up effects of the same kind, along with those from
    Units and Skills. Played cards stay in your play area until the turn ends, then go to your
    discard pile.
  standing: official
  asks:
    - >-
      Can I combine several cards? | can i play more than one card at once | can i stack attack
      cards | Can several cards be combined for one total? | stack cards | Can I add two Move
      cards together? | can i play multiple cards | can i combine attack cards | Yes. You may
      play as many cards as you like and add up effects of the same kind.
    - >-
      How many cards can I play per turn? | max cards in one turn | You may play as many cards
      as you like in a turn.
    - >-
      Is there a limit on cards played per turn? | am i limited to one card a turn | is there
      a card limit per turn | No. You may play as many cards as you like in a turn.
    - >-
      Can I play my whole hand in one turn? | can i use all my cards at once | can i play all
      my cards | Yes. There is no limit on the number of cards played in a turn, though Wounds
      cannot be played.
    - >-
      Can I combine cards with Units and Skills? | do skills stack with cards | can i use cards
      and units together | Yes. Effects of the same kind from cards, Units and Skills add up.
    - >-
      Where do played cards go? | when do played cards get discarded | Where do cards go after
      I play them? | Played cards stay in your play area until the turn ends, then go to your
      discard pile.
    - >-
      Do played cards go straight to the discard pile? | do i discard a card as soon as i play
      it | No. Played cards stay in your play area until the turn ends.
  subjects: [basic-action-cards, units, skill-tokens]
  cites: ['Rulebook, Deed Cards', 'Rulebook, Using Units']

- id: basics-casting-spells
  title: Casting a Spell
  question: What does it cost to cast a Spell's basic effect?
  summary: >-
    A Spell's basic effect costs one mana of its color, and works by day or night. Unlike an Action
    card, a Spell has no free effect, though you can play it sideways without mana.
  standing: official
  asks:
    - >-
      How do I cast a Spell? | how do spells work | What does it cost to cast a Spell's basic
      effect? | Pay one mana of a Spell's color to cast its basic effect, by day or night.
    - >-
      Do Spells need mana? | does the top of a spell cost mana | do i have to pay mana for a basic
      spell | do spells need mana | do spells cost mana | do i need mana to cast spells | Yes.
      Even a Spell's basic effect costs one mana of the Spell's color.
    - >-
      Can I cast a Spell without mana? | is the basic effect of a spell free | I have no mana,
      can I use the top half of my Spell? | are spells free to cast | can i use spells without
      mana | No. A Spell has no free effect, though you can play the card sideways without mana.
    - >-
      Can I cast a Spell's basic effect at night? | does the top of a spell work at night | Can
      I use the weak side of a Spell at night? | can i cast spells at night | do spells work at
      night | Yes. A Spell's basic effect works by day or night.
    - >-
      Can I cast Spells during the day? | do spells work in daytime | can i use spells during
      the day | can i cast spells by day | Yes. A Spell's basic effect can be cast by day, for
      one mana of its color.
    - >-
      Do I need black mana for a Spell's basic effect? | does the top of a spell need black mana
      | No. A Spell's basic effect costs only one mana of the Spell's color.
    - >-
      How do Spells and Action cards differ? | What is the difference between a Spell and an
      Advanced Action? | spell vs action card | An Action card's basic effect is free and its strong
      one costs one mana; a Spell's basic effect costs one mana, and its strong one needs black mana
      as well.
  subjects: [spell-cards, mana]
  references: [basic-rule-misunderstandings-n29, spell-cards-s1]
  cites: ['Rulebook, Deed Cards']

- id: basics-strong-spells
  title: A Spell's strong effect
  question: When can you cast a Spell's strong effect?
  summary: >-
    A Spell's strong effect costs one black mana plus one mana of the Spell's color, and needs
    night rules: a Night round, or a fight inside a Dungeon or Tomb.
  standing: official
  asks:
    - >-
      What does a Spell's strong effect cost? | how do i power a spell | how do i cast the bottom
      of a spell | strong spell cost | How do I use the big version of a spell? | A Spell's strong
      effect costs one black mana plus one mana of the Spell's color, and needs night rules.
    - >-
      When can I cast a strong Spell? | when can i use the bottom half of a spell | When can you
      cast a Spell's strong effect? | A Spell's strong effect can be cast in a Night round, or
      in a fight inside a Dungeon or Tomb.
    - >-
      Do I need black mana for a strong Spell? | does the bottom of a spell need black mana |
      do strong spells need black mana | Yes. A Spell's strong effect costs one black mana plus
      one mana of the Spell's color.
    - >-
      Can I cast a strong Spell without black mana? | can i power a spell with two mana of its
      color | No. A Spell's strong effect needs one black mana as well as one mana of its color.
    - >-
      Is black mana alone enough for a strong Spell? | can i cast a strong spell with just black
      mana | It is night and I have only black mana, is that enough for the bottom of my Spell?
      | No. A Spell's strong effect needs one mana of the Spell's color as well as one black mana.
    - >-
      Does a strong Spell also need its own color of mana? | do i need two mana for a strong spell
      | Yes. A Spell's strong effect costs one mana of its color plus one black mana.
    - >-
      Can I cast a strong Spell during the day? | can i use the bottom of a spell in daytime |
      Can I cast the strong effect of a Spell during the day? | Depends. By day, a Spell's strong
      effect can be cast only in a fight inside a Dungeon or Tomb.
    - >-
      Can I cast a strong Spell in a Dungeon by day? | do strong spells work in a tomb in daytime
      | can i use strong spells in dungeons | Yes. A fight inside a Dungeon or Tomb uses night
      rules, so a Spell's strong effect can be cast there.
  subjects: [spell-cards, black-mana, day-and-night]
  references: [miscellaneous-s10, mana-q7]
  cites: ['Rulebook, Deed Cards', 'Rulebook, Using Mana']

- id: basics-using-artifacts
  title: Using Artifacts
  question: How do you use an Artifact?
  summary: >-
    Play an Artifact from your hand for its basic effect and it is discarded like any card, to
    be drawn again; a Banner stays on its Unit instead. For an Artifact's strong effect you throw
    it away, out of the game for good. Neither effect is powered by mana.
  standing: official
  asks:
    - >-
      How do Artifacts work? | how do i play an artifact | How do you use an Artifact? | Play
      an Artifact from your hand for its basic effect and keep it, or throw it away for its strong
      effect.
    - >-
      Do I lose an Artifact after using its strong effect? | is an artifact destroyed when i use
      the bottom | is a broken artifact gone for good | Is an Artifact lost after its strong effect?
      | does the strong effect destroy an artifact | Yes. Using an Artifact's strong effect throws
      it away, out of the game for good.
    - >-
      Do I keep an Artifact after using its strong effect? | do i get a broken artifact back |
      No. An Artifact used for its strong effect leaves the game for good.
    - >-
      Do I keep an Artifact after using its basic effect? | can i reuse an artifact's top effect
      | I used the top of my Artifact, do I keep it? | can i reuse an artifact's basic effect
      | Yes. An Artifact played for its basic effect is discarded and drawn again later; a Banner
      stays on its Unit instead.
    - >-
      Do I lose an Artifact after using its basic effect? | is an artifact thrown away when i
      use the top | No. Only the strong effect throws an Artifact away.
    - >-
      Do Artifacts need mana? | do i pay mana for an artifact's strong effect | artifact need
      mana | do artifacts cost mana to play | do i need mana to use artifacts | No. Neither effect
      of an Artifact is powered by mana.
    - >-
      Are Artifacts single use? | are artifacts one time only | Are magic items single use? |
      Depends. An Artifact's basic effect can be used again when you redraw the card, but its
      strong effect throws it away for good.
    - >-
      Do Artifacts stay in play? | do artifacts stay equipped | Depends. A Banner stays on its
      Unit, but any other Artifact played for its basic effect is discarded like any card.
  subjects: [artifact-cards, throw-away]
  references: [artifact-cards-s1]
  cites: ['Rulebook, Deed Cards']

- id: basics-assigning-banners
  title: Assigning Banners
  question: How do Banners work?
  summary: >-
    At any point in your turn you may tuck a Banner under a Unit, which then has its basic effect;
    the strong effect is unavailable while it is there. The Banner is discarded if that Unit is
    destroyed, disbanded or given another Banner. When a round ends, leave it on the Unit or shuffle
    it into your deck.
  standing: official
  asks:
    - >-
      How do Banners work? | how do i attach a banner | How do I assign a Banner to a Unit? |
      At any point in your turn you may tuck a Banner under a Unit, which then has the Banner's
      basic effect.
    - >-
      When can I assign a Banner? | when do i put a banner on a unit | You may assign a Banner
      to a Unit at any point in your turn.
    - >-
      Can I assign a Banner during combat? | can i attach a banner mid fight | can i give a unit
      a banner in combat | Yes. A Banner can be assigned to a Unit at any point in your turn.
    - >-
      Can a Unit have two Banners? | can i stack banners on a unit | two banners one unit | can
      one unit carry two banners | No. Giving a Unit another Banner discards the one it had.
    - >-
      What happens to a Banner when its Unit is lost? | where does the banner go if the unit dies
      | My Unit was disbanded, what happens to its Banner? | A Banner is discarded if its Unit
      is destroyed or disbanded.
    - >-
      Can a Banner stay on its Unit between Rounds? | can i leave a banner attached next round
      | can my unit keep its banner next round | Yes. When a Round ends, you may leave a Banner
      on its Unit or shuffle it into your deck.
    - >-
      What happens to a Banner at the end of a Round? | how do i get my banner back | Does a flag
      stay on my troops next round? | When a Round ends, you choose to leave a Banner on its Unit
      or shuffle it into your deck.
    - >-
      Can I use an assigned Banner's strong effect? | can i break a banner that is on a unit |
      No. A Banner's strong effect is unavailable while the Banner is on a Unit.
  subjects: [banners, units, artifact-cards]
  references: [artifact-cards-s1, easily-forgotten-rules-n38]
  cites: ['Rulebook, Using Units']

- id: basics-discard-or-throw-away
  title: Discarding and throwing away
  question: What is the difference between discarding a card and throwing it away?
  summary: >-
    A discarded card goes to your discard pile and is still part of your deck. A card thrown away
    is out of the game for good, except that a Wound goes back to the Wound pile.
  standing: official
  asks:
    - >-
      What does "throw away" mean? | What does throw away mean? | Where does a trashed card go?
      | A card thrown away is out of the game for good, except that a Wound goes back to the Wound
      pile.
    - >-
      How do discarding and throwing away differ? | What is the difference between discarding
      a card and throwing it away? | discard vs throw away | A discarded card goes to your discard
      pile and stays yours; a card thrown away is out of the game for good.
    - >-
      Is throwing away the same as discarding? | does a thrown away card go to my discard pile
      | is throw away the same as discard | No. A discarded card goes to your discard pile, while
      a card thrown away leaves your deck for good.
    - >-
      Do I get a thrown-away card back? | do trashed cards come back | I threw a card away, do
      I get it back next round? | do thrown away cards come back | No. A card thrown away is out
      of the game for good.
    - >-
      Is a thrown-away card removed from the game? | is throw away permanent | are thrown away
      cards gone forever | Yes. A card thrown away is gone for good, except that a Wound goes
      back to the Wound pile.
    - >-
      Do I get discarded cards back? | is a discarded card still in my deck | do discarded cards
      come back next round | Yes. A discarded card goes to your discard pile and is still part
      of your deck.
    - >-
      Where does a thrown-away Wound go? | where do removed wounds go | A Wound that is thrown
      away goes back to the Wound pile.
  subjects: [throw-away]
  cites: ['Rulebook, Discarding and Throwing Away']

- id: basics-gaining-cards
  title: Where new cards go
  question: Where does a newly gained card go?
  summary: >-
    A new Advanced Action, Spell or Artifact goes on top of your Deed deck, unless the effect
    names another place. Artifacts and combat rewards arrive only as your turn ends, before you
    draw.
  standing: official
  asks:
    - >-
      Where does a newly gained card go? | where do i put a new advanced action | where does a
      new spell go | where do i put a new artifact | Do gained Deed cards go to my hand or my
      deck? | new card goes where | A new Advanced Action, Spell or Artifact goes on top of your
      Deed deck, unless the effect names another place.
    - >-
      Do new cards go on top of my deck? | does a gained card go on my draw pile | do new spells
      go on top of my deck | Yes. A new Advanced Action, Spell or Artifact goes on top of your
      Deed deck, unless the effect names another place.
    - >-
      Do new cards go into my hand? | do i take a card i bought into my hand | does a new spell
      go to my hand | do new artifacts go in my hand | No. A gained card goes on top of your Deed
      deck, unless the effect names another place.
    - >-
      Do new cards go to my discard pile? | do bought cards go to discard | Does a card I earn
      go in the discard pile? | does a new spell go to my discard | No. A gained card goes on
      top of your Deed deck, unless the effect names another place.
    - >-
      Can I play a card I just bought? | can i use a new spell right away | I just bought a Spell,
      can I play it now? | can i play a bought card immediately | No. A Spell, Advanced Action
      or Artifact that you buy goes on top of your Deed deck, so you have to draw it first.
    - >-
      When do I get combat rewards? | when do i take my artifact | Artifacts and combat rewards
      arrive as your turn ends, before you draw.
    - >-
      Do I get rewards before drawing my new hand? | do rewards come before i draw | Yes. Artifacts
      and combat rewards arrive as your turn ends, before you draw.
    - >-
      Do I get combat rewards immediately? | do i take the loot right after the fight | do i get
      my reward right away | No. Artifacts and combat rewards arrive only as your turn ends.
  subjects: [rewards, advanced-action-cards, spell-cards, artifact-cards]
  references: [easily-forgotten-rules-n19, silver-units-q3]
  cites: ['Rulebook, "Gain" Effects', 'Rulebook, End of the Turn']

- id: basics-effect-duration
  title: How long effects last
  question: How long does a card's effect last?
  summary: >-
    An effect that changes a rule or a value starts when played and runs to the end of that turn,
    unless its text gives another duration.
  standing: official
  asks:
    - >-
      How long does a card's effect last? | when does an effect end | effect duration | When does
      a buff wear off? | An effect that changes a rule or value lasts until the end of that turn,
      unless its text gives another duration.
    - >-
      Do effects last the whole turn? | does a bonus last until end of turn | Do modifiers last
      the whole turn? | do rule changes from cards last all turn | Yes. An effect that changes
      a rule or value runs from when it is played until the turn ends, unless its text says otherwise.
    - >-
      Do effects carry over to my next turn? | does a card's effect last the whole round | do
      card effects last until next turn | No. An effect ends with the turn in which it is played,
      unless its text gives another duration.
    - >-
      Does Armor reduction last into later combat phases? | does lowered armor stay for the attack
      phase | I lowered an enemy's Armor in the first phase, does that hold in melee? | Yes. Lowered
      Armor stays lowered until the turn ends, unless the effect gives another duration.
  subjects: [special-effects, combat]
  same_rule: [basic-action-cards-s3, easily-forgotten-rules-n21]
  references: [easily-forgotten-rules-n21, basic-action-cards-s3]
  cites: ['Rulebook, Effects', 'Rulebook, Combat with Enemies']

- id: basics-reverting
  title: Taking moves back
  question: Can you take back what you did during your turn?
  verdict: depends
  summary: >-
    You may undo your own plays back to the last time something hidden was revealed (a tile, enemy
    or card), a die was rolled, or another player reacted to you. Everything before that moment
    is fixed.
  standing: official
  asks:
    - >-
      Can I take back my move? | can i undo my turn | are takebacks allowed | Can you take back
      what you did during your turn? | undo move | Can I change my mind after playing a card?
      | Depends. You may undo your plays back to the last time something hidden was revealed,
      a die was rolled, or another player reacted.
    - >-
      How far back can I undo? | what stops me from taking a move back | When is reverting allowed?
      | You may undo back to the last time something hidden was revealed, a die was rolled, or
      another player reacted to you.
    - >-
      Can I undo my move after revealing a tile? | can i take back exploring | I revealed a tile
      and regret my move, can I go back? | can i undo exploring a tile | No. Everything you did
      before a tile was revealed is fixed.
    - >-
      Can I undo my move after revealing an enemy? | can i take back the move that revealed a
      monster | No. Everything you did before an enemy was revealed is fixed.
    - >-
      Can I undo past a die roll? | can i take back a play after rolling a die | No. Everything
      you did before a die was rolled is fixed.
    - >-
      Can I undo past drawing a card? | can i take back a play after i drew cards | No. Everything
      you did before a hidden card was revealed is fixed.
  subjects: [reverting]
  same_rule: [easily-forgotten-rules-n9]
  references: [easily-forgotten-rules-n9]
  cites: ['Rulebook, Reverting']

- id: basics-using-skills
  title: How often Skills work
  question: How often can you use a Skill?
  summary: >-
    A Skill with no frequency symbol works once every turn. A once-a-round Skill is flipped when
    used and comes back next round. An interactive Skill is also once a round, but sits in the
    middle of the table, affecting others until your next turn starts.
  standing: official
  asks:
    - >-
      How often can I use a Skill? | how do skills work | How often can you use a Skill? | skills
      once per turn or round | How do my hero's abilities recharge? | A Skill with no frequency
      symbol works once every turn; once-a-round and interactive Skills work once per Round.
    - >-
      What kinds of Skill are there? | what do the skill symbols mean | What are the types of
      Skill? | Skills are once a turn, once a Round, or interactive: once a Round and affecting
      others until your next turn starts.
    - >-
      Can I use a Skill every turn? | can i use the same skill again next turn | Depends. A Skill
      with no frequency symbol works once every turn, but once-a-round and interactive Skills
      only once per Round.
    - >-
      Can I use a Skill twice in one turn? | can i use the same skill more than once a turn |
      can i use a skill twice a turn | No. Even a Skill with no frequency symbol works only once
      in a turn.
    - >-
      When does a flipped Skill come back? | when do skills refresh | I flipped my Skill token,
      when do I get it back? | A once-a-round Skill is flipped when used and comes back next Round.
    - >-
      Do flipped Skills come back each Round? | do skills reset at the new round | do skills refresh
      every round | Yes. A once-a-round Skill that you flipped comes back next Round.
    - >-
      How do interactive Skills work? | why does a skill go in the middle of the table | An interactive
      Skill is used once a Round and sits in the middle of the table, affecting others until your
      next turn starts.
  subjects: [skill-tokens]
  references: [easily-forgotten-rules-n56, skill-tokens-s1, skill-tokens-s2, skill-tokens-s4]
  cites: ['Rulebook, Using Skills']

- id: basics-card-colors
  title: A card's color
  question: What decides the color of a card?
  summary: >-
    An Action card has the color of the mana that powers its strong effect. A Spell has the color
    of the mana that its basic effect needs. A dual-colored card has both its colors, except that
    you pick one when an effect of yours discards it or throws it away.
  standing: official
  asks:
    - >-
      How do I tell a card's color? | what color is my card | What decides the color of a card?
      | How do I know what color a card is? | An effect wants a card of a matching color, which
      ones count? | An Action card has the color of the mana that powers it, and a Spell that
      of the mana its basic effect needs.
    - >-
      What color is a Spell? | color of a spell | A Spell has the color of the mana that its basic
      effect needs.
    - >-
      Is a card's color the mana that powers it? | Is a card's color the mana it takes? | Yes.
      An Action card has the color of the mana for its strong effect, and a Spell that of the
      mana for its basic effect.
    - >-
      What color is a dual-colored card? | which color does a two color card count as | A dual-colored
      card has both its colors, except that you pick one when your effect discards it or throws
      it away.
  subjects: [mana, basic-action-cards, spell-cards]
  references: [spell-cards-s1, ultimate-edition-dual-colored-action-cards-s1]
  cites: ['Rulebook, Deed Cards']

- id: basics-other-heroes-skills
  title: Another Hero's Skill
  question: Can you use a Skill that belongs to another Hero?
  verdict: yes
  summary: >-
    A Skill of another Hero that you take from the Common Skill Offer works for you just as your
    own do. You may not take one of your own Hero's Skills from that offer.
  standing: official
  asks:
    - >-
      Can I use another Hero's Skill? | do other characters' skills work for me | Can you use
      a Skill that belongs to another Hero? | other hero's skill | Yes. Another Hero's Skill that
      you take from the Common Skill Offer works just as your own do.
    - >-
      Can I take my own Skill from the Common Skill Offer? | can i pick my own skill that i passed
      on earlier | Can I take back my own skill from the common area? | can i take my own discarded
      skill | No. You may not take one of your own Hero's Skills from the Common Skill Offer.
    - >-
      Which Skills can I take from the Common Skill Offer? | whose skills can i pick from the
      common pool | You may take only other Heroes' Skills from the Common Skill Offer, never
      your own.
  subjects: [common-skill-offer]
  cites: ['Rulebook, Using Skills', Walkthrough p. 17, 'Official FAQ, Commonly Missed Rules']

- id: basics-ways-to-gain-cards
  title: Ways to add cards to your deck
  question: How do I add cards to my deck?
  summary: >-
    Your deck grows by leveling up, by combat rewards and by purchases. Each even level brings an
    Advanced Action. Conquering a Mage Tower brings a Spell, and many adventure sites reward you
    with a card. Influence buys Advanced Actions at a Monastery or the Green City, Spells at a Mage
    Tower or the Blue City, and Artifacts at the Red City; a Spell also costs a mana of its color.
  standing: official
  asks:
    - >-
      How do I add cards to my deck? | how do i get better cards | how do i improve my deck | ways
      to gain new cards | You gain cards at even levels, as rewards for conquering some sites, and
      by buying them at Monasteries and conquered Mage Towers and Cities.
  subjects: [rewards, advanced-action-cards, spell-cards]
  references: [basics-gaining-cards, basics-buying-spells, basics-buying-advanced-actions, basics-leveling-up]
  cites:
    - Rulebook, End of the Turn
    - Rulebook, Combat Outcomes
    - Rulebook, Interacting with Locals
