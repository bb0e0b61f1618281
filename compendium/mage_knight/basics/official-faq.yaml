section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-paying-mana
  title: Ways to pay mana
  question: How can you pay a mana?
  summary: >-
    Pay a mana with a crystal from your Inventory, a mana token you have gained, or a die from the
    Source. Only the die is limited: one per turn, unless an effect allows more.
  standing: official
  asks:
    - how to pay mana
    - Where do I get mana from?
    - Does a mana cost have to be a crystal?
  subjects: [mana]
  cites: ['Official FAQ, Mana']

- id: basics-effect-takes-source-die
  title: A die taken by an effect
  question: Does a die that an effect tells you to take use up your Source die for the turn?
  verdict: no
  summary: >-
    An effect that tells you to take a die from the Source, such as strong Mana Draw, leaves your
    one regular die still available. An instruction to pay a mana is different: paying it with a
    Source die does use your regular die.
  standing: official
  asks:
    - take a die vs pay a mana
    - Does taking a die with a card count as my one die?
  subjects: [source]
  same_rule: [mana-q1, easily-forgotten-rules-n8]
  cites: ['Official FAQ, Mana', 'Walkthrough p. 6']

- id: basics-extra-die-without-regular
  title: An extra die alone
  question: Can you use an additional Source die without using your regular one?
  verdict: yes
  summary: >-
    When an effect lets you use an additional Source die, you may use that die even if you leave
    your regular one unused that turn.
  standing: official
  asks:
    - extra die first
    - Must I use my normal die before the additional one?
  subjects: [source]
  same_rule: [mana-q2]
  cites: ['Official FAQ, Cards']

- id: basics-hero-card-dots
  title: The dots on a Hero card
  question: What do the three colored dots on a Hero card mean?
  summary: >-
    The three dots at the bottom of a Hero card are the crystals that the Hero starts with as the
    dummy player. They give a real player nothing, except in the Starting at a Higher Level variant.
  standing: official
  asks:
    - hero card colored circles
    - Do I start with the crystals shown on my hero card?
  subjects: [dummy-player]
  same_rule: [basic-rule-misunderstandings-n34]
  cites: ['Official FAQ, Game setup', 'Walkthrough p. 5', 'Scenario Book, Dummy Player']

- id: basics-solo-dice-and-units
  title: Dice and Units in a solo game
  question: How many Source dice and Units are used in a solo game?
  summary: >-
    A solo game normally has 3 dice in the Source and 3 Units in the offer, since the dummy player
    is not counted. Blitz rules add one more die and one more Unit, and so does playing against
    Volkare.
  standing: official
  asks:
    - solo mana dice number
    - How many units in the offer when playing alone?
  subjects: [solo-play, source, unit-offer]
  same_rule: [setup-s1]
  cites: ['Official FAQ, Game setup']

- id: basics-wounds-count-in-hand
  title: Wounds as cards in hand
  question: Do Wounds count as cards in your hand?
  verdict: yes
  summary: >-
    Wounds count when you count the cards in your hand, as for your Hand limit or the Tactic
    Planning. They do not count as "a card" or "any card" that an effect lets you play, discard or
    throw away, unless it expressly allows Wounds.
  standing: official
  asks:
    - wounds count toward hand size
    - Does any card include wounds?
  subjects: [wounds, hand-limit]
  references: [planning-q1]
  cites: ['Official FAQ, Cards', 'Walkthrough p. 4']

- id: basics-unit-is-not-a-card
  title: Units and "next card" bonuses
  question: Does a bonus to the next card you play apply to a Unit's ability?
  verdict: no
  summary: >-
    Activating a Unit is not playing a card, so a bonus to your next card does not raise the Unit's
    ability. A card played sideways does count as a card played.
  standing: official
  asks:
    - next card bonus unit
    - Is activating a unit the same as playing a card?
  subjects: [units]
  references: [ambush-s1, ambush-s2]
  same_rule: [basic-rule-misunderstandings-n6]
  cites: ['Official FAQ, Combat', 'Official FAQ, Commonly Missed Rules']

- id: basics-minimum-armor
  title: Armor never below 1
  question: Can Armor be reduced below 1?
  verdict: no
  summary: >-
    Armor never falls below 1, however many reductions apply, and even when the card that lowers it
    names no minimum.
  standing: official
  asks:
    - minimum armor
    - Can I kill an enemy by lowering its armor to 0?
  subjects: [armor]
  same_rule: [easily-forgotten-rules-n49]
  cites: ['Official FAQ, Combat']

- id: basics-exploring-does-not-provoke
  title: Exploring beside an enemy
  question: Does exploring next to a rampaging enemy provoke it?
  verdict: no
  summary: >-
    Paying Move points to explore provokes nothing, because your figure stays where it is. A
    rampaging enemy is provoked only by an actual move between two spaces next to it.
  standing: official
  asks:
    - explore next to orc
    - Will the orcs attack if I reveal a tile beside them?
  subjects: [rampaging-enemy, map-revealing]
  same_rule: [movement-q5]
  cites: ['Official FAQ, Combat']

- id: basics-failed-block-effects
  title: Extra effects of a failed Block
  question: Does a Block card's extra effect work if the Block is too small?
  verdict: yes
  summary: >-
    The extra effect of a Block card happens whether or not the attack is blocked, unless the card
    requires a successful Block. Ice Shield, for example, lowers Armor even when its Block falls
    short.
  standing: official
  asks:
    - failed block side effect
    - Do I still get the card's bonus if I don't fully block?
  subjects: [blocking]
  cites: ['Official FAQ, Combat', 'Rulebook, Block Phase']

- id: basics-heal-unit-with-two-wounds
  title: Healing a Unit with two Wounds
  question: Does an effect that heals a Unit remove both of its Wounds?
  verdict: no
  summary: >-
    An effect that heals a Unit removes one Wound from it, unless the effect heals the Unit
    completely. A Unit with two Wounds from Poison otherwise has to be healed twice before it can
    be used.
  standing: official
  asks:
    - heal poisoned unit twice
    - My unit has 2 wounds, does one heal fix it?
  subjects: [healing, units]
  same_rule: [healing-q1]
  cites: ['Official FAQ p. 3', 'Rulebook, Wounds and Healing']

- id: basics-healing-before-resting
  title: Playing cards before a rest
  question: When is it decided whether a rest is a Standard Rest or a Slow Recovery?
  summary: >-
    You declare only that you are resting; the kind of rest depends on your hand when you discard.
    If you first play your last non-Wound card, say to heal, you are left with a Slow Recovery and
    discard just one Wound. Keeping that card lets you discard it with any number of Wounds.
  standing: official
  asks:
    - heal then rest
    - I played my only non-wound card, can I still do a standard rest?
  subjects: [resting]
  same_rule: [resting-q1]
  cites: ['Official FAQ, Resting', 'Rulebook, A Player''s Turn']

- id: basics-reputation-only-rampaging
  title: Reputation for Orcs and Draconum
  question: Does every defeated Orc or Draconum give Reputation?
  verdict: no
  summary: >-
    Only rampaging enemies give Reputation when defeated: 1 for Orc Marauders and 2 for a Draconum.
    A green or red token met elsewhere, as in Ruins or a Tomb, normally gives Fame but no
    Reputation.
  standing: official
  asks:
    - orc in ruins reputation
    - Do I get reputation for the dragon in a tomb?
  subjects: [reputation, rampaging-enemy]
  same_rule: [basic-rule-misunderstandings-n21]
  cites: ['Official FAQ, Other', 'Rulebook, Combat Outcomes', 'Walkthrough p. 16']

- id: basics-start-of-turn-when-attacked
  title: Start-of-turn effects when attacked
  question: Do you get start-of-turn effects when Volkare or another player attacks you?
  verdict: depends
  summary: >-
    You get start-of-turn effects, such as a Magical Glade's mana, only if you fully attend the
    attack, since you then take your turn early. Attending partially gives none.
  standing: official
  asks:
    - glade mana when attacked
    - Do start of turn effects trigger when I defend?
  subjects: [turn-start]
  same_rule: [volkare-q5]
  cites: ['Official FAQ, Other']

- id: basics-draw-an-extra-card-wording
  title: '"Draw an extra card" on early cards'
  question: What does "draw an extra card" mean on early printings of Planning and the Keep card?
  summary: >-
    On early printings of the Tactic Planning and the Keep site card, an extra card means a Hand
    limit 1 higher. You draw up to the raised limit, so a hand already at that limit draws nothing.
    At or next to your Keep, the limit rises by 1 for each Keep you own.
  standing: official
  asks:
    - keep card extra card or hand limit
    - My Planning card and the rulebook disagree, which is right?
  subjects: [hand-limit]
  cites: ['Official FAQ, Other', 'Rulebook, End of the Turn']
