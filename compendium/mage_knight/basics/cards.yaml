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
    - How do I power an Action card?
    - top or bottom of card
    - I paid mana for a card, do I get both halves?
    - Does it cost mana to play a normal card?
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
    - Can any card be played sideways?
    - sideways card value
    - I am 1 Move short, can I turn a Spell on its side?
    - Can I use a card as a generic plus one?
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
    - Can I play cards sideways in the Ranged and Siege Attack phase?
    - sideways ranged
    - I am 1 short on my Ranged Attack, can I add a card on its side?
    - Can a sideways card count as Fire or Ice Block?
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
    - Is there a limit on cards played per turn?
    - stack cards
    - Can I add two Move cards together?
    - Where do cards go after I play them?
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
    - How do I cast a Spell?
    - do spells need mana
    - I have no mana, can I use the top half of my Spell?
    - Can I use the weak side of a Spell at night?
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
    - Can I cast the strong effect of a Spell during the day?
    - strong spell cost
    - It is night and I have only black mana, is that enough for the bottom of my Spell?
    - How do I use the big version of a spell?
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
    - Is an Artifact lost after its strong effect?
    - artifact need mana
    - I used the top of my Artifact, do I keep it?
    - Are magic items single use?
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
    - How do I assign a Banner to a Unit?
    - two banners one unit
    - My Unit was disbanded, what happens to its Banner?
    - Does a flag stay on my troops next round?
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
    - What does throw away mean?
    - discard vs throw away
    - I threw a card away, do I get it back next round?
    - Where does a trashed card go?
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
    - Do gained Deed cards go to my hand or my deck?
    - new card goes where
    - I just bought a Spell, can I play it now?
    - Does a card I earn go in the discard pile?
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
    - Do modifiers last the whole turn?
    - effect duration
    - I lowered an enemy's Armor in the first phase, does that hold in melee?
    - When does a buff wear off?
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
    - When is reverting allowed?
    - undo move
    - I revealed a tile and regret my move, can I go back?
    - Can I change my mind after playing a card?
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
    - What are the types of Skill?
    - skills once per turn or round
    - I flipped my Skill token, when do I get it back?
    - How do my hero's abilities recharge?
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
    - How do I know what color a card is?
    - color of a spell
    - An effect wants a card of a matching color, which ones count?
    - Is a card's color the mana it takes?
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
    - other hero's skill
    - Can I take back my own skill from the common area?
  subjects: [common-skill-offer]
  cites: ['Rulebook, Using Skills', 'Walkthrough p. 17', 'Official FAQ, Commonly Missed Rules']
