section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-paying-mana
  title: Ways to pay mana
  question: How can you pay a mana?
  summary: >-
    Pay a mana with a crystal from your Inventory, a mana token you have gained, or a die from
    the Source. Only the die is limited: one per turn, unless an effect allows more.
  standing: official
  asks:
    - >-
      How do I pay mana? | How can you pay a mana? | how to pay mana | Where do I get mana from?
      | Pay a mana with a crystal from your Inventory, a mana token you have gained, or a die
      from the Source.
    - >-
      Does a mana cost have to be a crystal? | do i need a crystal to pay mana | do i need crystals
      to power cards | No. Mana can be paid with a crystal, a mana token or a die from the Source.
    - >-
      Can I pay mana with a crystal? | can a crystal be spent as mana | can i use a crystal as
      mana | can i power a card with a crystal | Yes. A crystal from your Inventory pays a mana,
      as a mana token or a Source die does.
    - >-
      Can I use several crystals in one turn? | can i spend more than one crystal a turn | can
      i use two crystals in one turn | Yes. Crystals and mana tokens have no limit per turn; only
      Source dice are limited.
    - >-
      Is there a limit on crystals used per turn? | are mana tokens limited to one per turn |
      No. Only Source dice are limited, to one per turn unless an effect allows more.
    - >-
      Can I use a die and a crystal in one turn? | source die plus crystals same turn | can i
      use both a die and crystal | Yes. You may use your one Source die and any crystals and mana
      tokens in the same turn.
  subjects: [mana]
  cites: ['Official FAQ, Mana']

- id: basics-effect-takes-source-die
  title: A die taken by an effect
  question: Does a die that an effect tells you to take use up your Source die for the turn?
  verdict: no
  summary: >-
    An effect that tells you to take a die from the Source, such as strong Mana Draw, leaves your
    one regular die still available. An instruction to pay a mana is different: paying it with
    a Source die does use your regular die.
  standing: official
  asks:
    - >-
      Does a die taken by a card count as my one die? | Does a die that an effect tells you to
      take use up your Source die for the turn? | Does taking a die with a card count as my one
      die? | No. An effect that tells you to take a Source die leaves your one regular die still
      available.
    - >-
      Can I still use my die after an effect takes one? | do i keep my normal die after strong
      mana draw | Yes. An effect that tells you to take a Source die leaves your one regular die
      still available.
    - >-
      How does taking a die differ from paying a mana? | take a die vs pay a mana | A die that
      an effect tells you to take is extra, but paying a mana with a Source die uses your regular
      die.
    - >-
      Does paying a card's mana with a die use my regular die? | does pay a mana use up my source
      die if i pay with a die | Yes. Paying a mana with a Source die uses your regular die for
      the turn.
  subjects: [source]
  same_rule: [mana-q1, easily-forgotten-rules-n8]
  cites: ['Official FAQ, Mana', Walkthrough p. 6]

- id: basics-extra-die-without-regular
  title: An extra die alone
  question: Can you use an additional Source die without using your regular one?
  verdict: yes
  summary: >-
    When an effect lets you use an additional Source die, you may use that die even if you leave
    your regular one unused that turn.
  standing: official
  asks:
    - >-
      Can I use an additional die without my regular one? | Can you use an additional Source die
      without using your regular one? | extra die first | Yes. You may use an additional Source
      die even if you leave your regular one unused that turn.
    - >-
      Must I use my normal die before the additional one? | No. You may use an additional Source
      die even if you leave your regular one unused that turn.
  subjects: [source]
  same_rule: [mana-q2]
  cites: ['Official FAQ, Cards']

- id: basics-hero-card-dots
  title: The dots on a Hero card
  question: What do the three colored dots on a Hero card mean?
  summary: >-
    The three dots at the bottom of a Hero card are the crystals that the Hero starts with as
    the dummy player. They give a real player nothing, except in the Starting at a Higher Level
    variant.
  standing: official
  asks:
    - >-
      What are the dots on my Hero card? | What do the three colored dots on a Hero card mean?
      | hero card colored circles | The three dots on a Hero card are the crystals that the Hero
      starts with as the dummy player.
    - >-
      Do I start with the crystals shown on my hero card? | do the dots on my character give me
      crystals | do i get the crystals on my hero | No. A Hero card's dots give a real player
      nothing, except in the Starting at a Higher Level variant.
  subjects: [dummy-player]
  same_rule: [basic-rule-misunderstandings-n34]
  cites: ['Official FAQ, Game setup', Walkthrough p. 5, 'Scenario Book, Dummy Player']

- id: basics-solo-dice-and-units
  title: Dice and Units in a solo game
  question: How many Source dice and Units are used in a solo game?
  summary: >-
    A solo game normally has 3 dice in the Source and 3 Units in the offer, since the dummy player
    is not counted. Blitz rules add one more die and one more Unit, and so does playing against
    Volkare.
  standing: official
  asks:
    - >-
      How many dice are in the Source solo? | How many Source dice and Units are used in a solo
      game? | solo mana dice number | how many mana dice for one player | A solo game normally
      has 3 Source dice and 3 Units on offer, with one more of each under Blitz rules or against
      Volkare.
    - >-
      How many Units are in the offer solo? | How many units in the offer when playing alone?
      | A solo game normally has 3 Units in the offer, with one more under Blitz rules or against
      Volkare.
    - >-
      Does the dummy count as a player for dice? | do i add a die for the dummy | does the dummy
      add a mana die | No. The dummy player is not counted, so a solo game normally has 3 Source
      dice and 3 Units on offer.
    - >-
      How many dice do I use solo against Volkare? | solo volkare dice and units | Playing against
      Volkare adds one Source die and one Unit to a solo game's usual 3 of each.
  subjects: [solo-play, source, unit-offer]
  same_rule: [setup-s1]
  cites: ['Official FAQ, Game setup']

- id: basics-wounds-count-in-hand
  title: Wounds as cards in hand
  question: Do Wounds count as cards in your hand?
  verdict: yes
  summary: >-
    Wounds count when you count the cards in your hand, as for your Hand limit or the Tactic Planning.
    They do not count as "a card" or "any card" that an effect lets you play, discard or throw
    away, unless it expressly allows Wounds.
  standing: official
  asks:
    - >-
      Do Wounds count as cards in your hand? | wounds count toward hand size | do wounds take
      up hand slots | do wounds count as cards in hand | Yes. Wounds count whenever you count
      the cards in your hand, as for your Hand limit.
    - >-
      Does "any card" include Wounds? | Does any card include wounds? | No. A Wound is not "a
      card" or "any card" for an effect to play, discard or throw away, unless the effect expressly
      allows Wounds.
    - >-
      Can I discard a Wound when an effect says "discard a card"? | can i pay a discard cost with
      a wound | No. An effect that has you discard a card cannot use a Wound unless it expressly
      allows Wounds.
    - >-
      Can I throw away a Wound as "a card"? | can a wound pay a throw away a card cost | No. An
      effect that has you throw away a card cannot use a Wound unless it expressly allows Wounds.
  subjects: [wounds, hand-limit]
  references: [planning-q1]
  cites: ['Official FAQ, Cards', Walkthrough p. 4]

- id: basics-unit-is-not-a-card
  title: Units and "next card" bonuses
  question: Does a bonus to the next card you play apply to a Unit's ability?
  verdict: no
  summary: >-
    Activating a Unit is not playing a card, so a bonus to your next card does not raise the Unit's
    ability. A card played sideways does count as a card played.
  standing: official
  asks:
    - >-
      Does using a Unit count as playing a card? | Is activating a unit the same as playing a
      card? | does a unit count as a played card | No. Activating a Unit is not playing a card.
    - >-
      Does a "next card" bonus apply to a Unit? | Does a bonus to the next card you play apply
      to a Unit's ability? | next card bonus unit | No. A bonus to your next card does not raise
      a Unit's ability, since activating a Unit is not playing a card.
    - >-
      Does a sideways card count as a card played? | is playing sideways still playing a card
      | Yes. A card played sideways counts as a card played.
  subjects: [units]
  same_rule: [basic-rule-misunderstandings-n6]
  references: [ambush-s1, ambush-s2]
  cites: ['Official FAQ, Combat', 'Official FAQ, Commonly Missed Rules']

- id: basics-minimum-armor
  title: Armor never below 1
  question: Can Armor be reduced below 1?
  verdict: no
  summary: >-
    Armor never falls below 1, however many reductions apply, and even when the card that lowers
    it names no minimum.
  standing: official
  asks:
    - >-
      Can Armor be reduced below 1? | can enemy armor go to zero | can armor go below 1 | can
      i reduce armor to 0 | No. Armor never falls below 1, however many reductions apply.
    - >-
      Can I kill an enemy by lowering its armor to 0? | No. Lowering Armor never kills an enemy,
      since Armor cannot fall below 1.
    - >-
      What is the minimum Armor? | minimum armor | how low can armor go | Armor never falls below
      1, even when the card that lowers it names no minimum.
  subjects: [armor]
  same_rule: [easily-forgotten-rules-n49]
  cites: ['Official FAQ, Combat']

- id: basics-exploring-does-not-provoke
  title: Exploring beside an enemy
  question: Does exploring next to a rampaging enemy provoke it?
  verdict: no
  summary: >-
    Paying Move points to explore provokes nothing, because your figure stays where it is. A rampaging
    enemy is provoked only by an actual move between two spaces next to it.
  standing: official
  asks:
    - >-
      Does exploring provoke a rampaging enemy? | Does exploring next to a rampaging enemy provoke
      it? | explore next to orc | Will the orcs attack if I reveal a tile beside them? | do orcs
      attack when i explore | No. Exploring provokes nothing, because your figure stays where
      it is.
    - >-
      Can I explore next to an Orc without a fight? | is it safe to reveal a tile beside a rampaging
      enemy | can i explore next to an enemy | Yes. Exploring provokes no rampaging enemy, because
      your figure stays where it is.
  subjects: [rampaging-enemy, map-revealing]
  same_rule: [movement-q5]
  cites: ['Official FAQ, Combat']

- id: basics-failed-block-effects
  title: Extra effects of a failed Block
  question: Does a Block card's extra effect work if the Block is too small?
  verdict: yes
  summary: >-
    The extra effect of a Block card happens whether or not the attack is blocked, unless the
    card requires a successful Block. Ice Shield, for example, lowers Armor even when its Block
    falls short.
  standing: official
  asks:
    - >-
      Does a Block card's effect work if the Block fails? | Does a Block card's extra effect work
      if the Block is too small? | failed block side effect | Do I still get the card's bonus
      if I don't fully block? | Depends. A Block card's extra effect happens even if the attack
      is not blocked, unless the card requires a successful Block.
    - >-
      Must I block successfully to get a Block card's effect? | do i lose the extra effect if
      my block falls short | Depends. A Block card's extra effect happens even if the attack is
      not blocked, unless the card requires a successful Block.
    - >-
      Does Ice Shield lower Armor if the Block fails? | ice shield without blocking fully | Yes.
      Ice Shield lowers Armor even when its Block falls short.
  subjects: [blocking]
  cites: ['Official FAQ, Combat', 'Rulebook, Block Phase']

- id: basics-heal-unit-with-two-wounds
  title: Healing a Unit with two Wounds
  question: Does an effect that heals a Unit remove both of its Wounds?
  verdict: no
  summary: >-
    An effect that heals a Unit removes one Wound from it, unless the effect heals the Unit completely.
    A Unit with two Wounds from Poison otherwise has to be healed twice before it can be used.
  standing: official
  asks:
    - >-
      Does one heal remove both Wounds from a Unit? | Does an effect that heals a Unit remove
      both of its Wounds? | My unit has 2 wounds, does one heal fix it? | No. An effect that heals
      a Unit removes one Wound, unless it heals the Unit completely.
    - >-
      Must a poisoned Unit be healed twice? | heal poisoned unit twice | do i have to heal a unit
      with two wounds twice | do i heal a poisoned unit twice | Yes. A Unit with two Wounds has
      to be healed twice, unless an effect heals it completely.
    - >-
      Can I use a poisoned Unit after healing one Wound? | is a unit usable with one of its two
      wounds healed | No. A Unit with two Wounds cannot be used until both are healed.
  subjects: [healing, units]
  same_rule: [healing-q1]
  cites: [Official FAQ p. 3, 'Rulebook, Wounds and Healing']

- id: basics-healing-before-resting
  title: Playing cards before a rest
  question: When is it decided whether a rest is a Standard Rest or a Slow Recovery?
  summary: >-
    You declare only that you are resting; the kind of rest depends on your hand when you discard.
    If you first play your last non-Wound card, say to heal, you are left with a Slow Recovery
    and discard just one Wound. Keeping that card lets you discard it with any number of Wounds.
  standing: official
  asks:
    - >-
      When is the kind of rest decided? | When is it decided whether a rest is a Standard Rest
      or a Slow Recovery? | You declare only that you are resting; your hand when you discard
      decides between a Standard Rest and a Slow Recovery.
    - >-
      Can I heal and then rest? | heal then rest | can i play a healing card before resting |
      can i heal before i rest | Yes. You may heal first, but playing your last non-Wound card
      leaves you with a Slow Recovery, which discards just one Wound.
    - >-
      Can I take a Standard Rest after playing my last non-Wound card? | I played my only non-wound
      card, can I still do a standard rest? | No. With your last non-Wound card played, your rest
      is a Slow Recovery and you discard just one Wound.
  subjects: [resting]
  same_rule: [resting-q1]
  cites: ['Official FAQ, Resting', 'Rulebook, A Player''s Turn']

- id: basics-reputation-only-rampaging
  title: Reputation for Orcs and Draconum
  question: Does every defeated Orc or Draconum give Reputation?
  verdict: no
  summary: >-
    Orcs and Draconum give Reputation only when rampaging: 1 for Orc Marauders and 2 for a Draconum.
    A green or red token met elsewhere, as in Ruins or a Tomb, normally gives Fame but no Reputation.
  points:
    - The Lost Legion's Thugs give 1 Reputation when defeated, as marked on their token.
  means: {Thugs: thugs-enemy}
  standing: official
  asks:
    - >-
      Does every Orc or Draconum give Reputation? | Does every defeated Orc or Draconum give Reputation?
      | do i always get rep for killing orcs | No. Only rampaging Orcs and Draconum give Reputation;
      those met in Ruins or a Tomb normally give just Fame.
    - >-
      Do Orcs in Ruins give Reputation? | orc in ruins reputation | do i get reputation for orcs
      in ruins | No. An Orc in Ruins is not rampaging, so it gives Fame but no Reputation.
    - >-
      Does a Draconum in a Tomb give Reputation? | Do I get reputation for the dragon in a tomb?
      | No. A Draconum in a Tomb is not rampaging, so it gives Fame but no Reputation.
    - >-
      Which enemies give Reputation? | how much rep for killing an enemy | Rampaging Orc Marauders
      give 1 Reputation and a rampaging Draconum 2; The Lost Legion's Thugs also give 1.
  subjects: [reputation, rampaging-enemy]
  same_rule: [basic-rule-misunderstandings-n21]
  cites: ['Official FAQ, Other', 'Rulebook, Combat Outcomes', Walkthrough p. 16, Lost Legion p. 6]

- id: basics-start-of-turn-when-attacked
  title: Start-of-turn effects when attacked
  question: Do you get start-of-turn effects when Volkare or another player attacks you?
  verdict: depends
  summary: >-
    You get start-of-turn effects, such as a Magical Glade's mana, only if you fully attend the
    attack, since you then take your turn early. Attending partially gives none.
  standing: official
  asks:
    - >-
      Do I get start-of-turn effects when attacked? | Do you get start-of-turn effects when Volkare
      or another player attacks you? | Do start of turn effects trigger when I defend? | Depends.
      When Volkare or another player attacks you, you get start-of-turn effects only if you fully
      attend.
    - >-
      Do I get Magical Glade mana when attacked? | glade mana when attacked | Depends. When Volkare
      or another player attacks you, a Magical Glade gives its mana only if you fully attend.
    - >-
      Do I get start-of-turn effects when partially attending? | glade mana if i partially attend
      | No. Partially attending an attack gives no start-of-turn effects.
  subjects: [turn-start]
  same_rule: [volkare-q5]
  cites: ['Official FAQ, Other']

- id: basics-draw-an-extra-card-wording
  title: '"Draw an extra card" on early cards'
  question: >-
    What does "draw an extra card" mean on early printings of Planning and the Keep card?
  summary: >-
    On early printings of the Tactic Planning and the Keep site card, an extra card means a Hand
    limit 1 higher. You draw up to the raised limit, so a hand already at that limit draws nothing.
    At or next to your Keep, the limit rises by 1 for each Keep you own.
  standing: official
  asks:
    - >-
      What does "draw an extra card" mean on Planning or a Keep? | What does "draw an extra card"
      mean on early printings of Planning and the Keep card? | keep card extra card or hand limit
      | My Planning card and the rulebook disagree, which is right? | On early printings of Planning
      and the Keep site card, an extra card means a Hand limit 1 higher.
    - >-
      Does a Keep's extra card apply if my hand is already full? | do i draw the keep card anyway
      with a full hand | Depends. A Keep raises your Hand limit, so you draw only if your hand
      is below the raised limit.
  subjects: [hand-limit]
  cites: ['Official FAQ, Other', 'Rulebook, End of the Turn']
