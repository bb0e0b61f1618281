section: Maximal Effect
kind: advanced-action
filed_under: [maximal-effect]

rulings:
- id: maximal-effect-s1
  title: How the copies work
  question: How does Maximal Effect repeat another card?
  summary: >-
    Maximal Effect repeats the other card's text, three times for the basic effect or twice for
    the stronger, resolved at once as one effect where possible.
  points:
    - >-
      Basic Maximal Effect with Rage is Attack 2 three times, which cannot be divided among enemies.
    - >-
      Basic Maximal Effect with Crystallize turns exactly three mana into three crystals, never
      one mana into three crystals.
    - >-
      If you cannot convert three mana, basic Maximal Effect with Crystallize is not a legal play.
    - >-
      Strong Maximal Effect with Crystallize gives two crystals, of the same or different colors.
  standing: disputed
  dissent: >-
    Some players let basic Maximal Effect with Crystallize convert fewer than three mana. The
    official FAQ supports them by describing three chances to convert.
  formerly: >-
    The 2020 edition held that basic Maximal Effect with Crystallize gave three chances to turn
    a mana into a crystal.
  asks:
    - What does Maximal Effect do with Crystallize?
    - how maximal effect works
    - I threw away Rage with basic Maximal Effect, what do I get?
    - Can I make three gems from one mana with Maximal Effect and Crystallize?
    - Can the two crystals from Maximal Effect and Crystallize be different colors?
  subjects: [crystallize, rage]
  references: [maximal-effect-q4, basic-action-cards-s5]
  cites: [Lost Legion p. 9, 'Official FAQ, Cards']
  threads: [article 20326974, article 8185279]

- id: maximal-effect-s2
  title: No sideways cards
  question: Can the card used with Maximal Effect be played sideways?
  verdict: no
  summary: Maximal Effect cannot multiply a card played sideways.
  standing: consensus
  asks:
    - Does Maximal Effect work on a sideways card?
    - maximal effect sideways
    - I want Move 3 from turning a card with Maximal Effect, is that allowed?
    - Can Maximal Effect triple the plain 1 from any card?
  subjects: [sideways-card]
  threads: [article 19202445]

- id: maximal-effect-q3
  title: Whose color resistances check
  question: >-
    Which card's color matters for Fire or Ice Resistance when Maximal Effect, Concentration or
    Will Focus plays another card?
  summary: >-
    Fire and Ice Resistance look at the second card, not at the Maximal Effect, Concentration
    or Will Focus enhancing it. So Ice Shield through strong Maximal Effect still cannot lower
    an ice-resistant enemy's Armor.
  points:
    - >-
      In a chain of three cards, such as Concentration, Maximal Effect and another card, the color
      of the last one counts against resistances.
  standing: official
  asks:
    - Does Fire Resistance stop a card played through Maximal Effect?
    - maximal effect resistance color
    - I used Maximal Effect on Ice Shield against an ice-resistant enemy, does armor drop?
    - Can Concentration or Will Focus sneak a blue card past ice resistance?
  subjects: [concentration, will-focus, fire-resistance, ice-resistance, ice-shield]
  alike: [concentration, will-focus]
  same_rule: [combat-q7]
  references: [combat-q7]
  cites: [Official FAQ p. 2]
  threads: [article 8822344]

- id: maximal-effect-q4
  title: Attack cannot be divided
  question: Can Attack points from Maximal Effect be used in separate attacks?
  verdict: no
  summary: >-
    Maximal Effect multiplies one effect rather than giving independent uses. Its stronger effect
    with Rage is a single Attack 8, not two Attack 4s.
  points:
    - Basic Maximal Effect with Rage is a single Attack 6.
  standing: official
  asks:
    - Does strong Maximal Effect give two independent Attacks?
    - maximal effect split attack
    - I doubled Rage with Maximal Effect, can I make two attacks of 4?
    - Can I spread Maximal Effect damage over separate kills?
  subjects: [rage]
  references: [basic-action-cards-s2, miscellaneous-s9, maximal-effect-s1]
  cites: [Lost Legion p. 9, Lost Legion p. 10]
  threads: [article 7933064, article 9371358]

- id: maximal-effect-s5
  title: With Determination
  question: Can Maximal Effect with Determination block two different attacks?
  verdict: no
  summary: >-
    Strong Maximal Effect with Determination is one Block 10 against one attack. It is a single
    effect, resolved wholly within one Block attempt, so it cannot be two Block 5s.
  standing: official
  asks:
    - Can the Block from Maximal Effect be split?
    - maximal effect determination
    - I doubled Determination with Maximal Effect, can I put 5 on each enemy?
    - Can Maximal Effect defend me from two hits?
  subjects: [determination, blocking]
  references: [basic-action-cards-s2, miscellaneous-s9]
  cites: [Official FAQ p. 2, Lost Legion p. 10]

- id: maximal-effect-s6
  title: With Counterattack
  question: What does basic Maximal Effect with Counterattack give after blocking two enemies?
  summary: >-
    After two blocked enemies, basic Maximal Effect with Counterattack gives Attack 18: each of
    the three uses is 2, plus 2 per blocked enemy.
  standing: consensus
  note: The 2020 edition misprints the total as Block 18.
  asks:
    - Does Maximal Effect multiply Counterattack's bonus for blocked enemies?
    - maximal effect counterattack
    - I blocked two orcs and play Maximal Effect on Counterattack, what is the total?
    - How hard does a tripled Counterattack hit?
  subjects: [counterattack]
  references: [maximal-effect-s5, maximal-effect-q4]
  threads: [thread 941003]

- id: maximal-effect-s7
  title: Improvisation for Block and Attack
  question: Can Maximal Effect with Improvisation give both Block and Attack?
  verdict: no
  summary: >-
    Maximal Effect with Improvisation cannot yield Block and Attack together, because neither
    can be played in the other's phase.
  points:
    - Maximal Effect with Battle Versatility cannot give both Block and Attack either.
  standing: official
  asks:
    - Can I choose Block once and Attack once with Maximal Effect on Improvisation?
    - maximal effect improvisation block + attack
    - I doubled Improvisation while blocking, can I keep the second 5 for attacking?
    - Can one Maximal Effect on Improvisation cover both defending and hitting?
  subjects: [improvisation, battle-versatility]
  cites: [Lost Legion p. 10]
  threads: [thread 3409375]

- id: maximal-effect-s8
  title: 'Improvisation: Block plus another'
  question: Can Maximal Effect with Improvisation give Block along with Move or Influence?
  verdict: yes
  summary: >-
    While blocking, strong Maximal Effect with Improvisation can give Block 5 plus Move 5 or Influence
    5, for two discards. The Block is used at once and any excess is lost. The Move can be kept
    for Agility or a Cumbersome attack, and the Influence for later in the turn or to bring Heroes
    into an assault, even for that same Block.
  standing: official
  asks:
    - Can Maximal Effect on Improvisation provide Block 5 and Move 5?
    - maximal effect improvisation block + influence
    - I doubled Improvisation to block, can the other half pay my Heroes?
    - Can I save the spare move from Maximal Effect and Improvisation for Agility?
  subjects: [improvisation]
  cites: [Lost Legion p. 10]

- id: maximal-effect-s9
  title: Every use must be paid
  question: Must you pay the other card's card cost for each repetition under Maximal Effect?
  verdict: yes
  summary: >-
    Each repetition under Maximal Effect needs its own card from your hand, for Improvisation,
    Concentration, Decompose and the like. You must make all three (basic) or two (strong) uses.
  points:
    - >-
      Maximal Effect is illegal unless you already hold the cards needed for every repetition
      when you play it.
    - >-
      Maximal Effect with Concentration cannot rely on Tranquility to draw the remaining card
      while your Deed deck holds Wounds, since drawing those would leave the play unfinished.
    - The same limits govern other cards and Skills worded like Maximal Effect.
  standing: disputed
  dissent: >-
    Some players treat the repetitions as an optional benefit, and let you take fewer of them.
  formerly: >-
    The 2020 edition held that Maximal Effect with Concentration could never rely on cards drawn
    by Tranquility, without making this depend on Wounds being in the deck.
  asks:
    - Can I use the card fewer times than Maximal Effect says?
    - maximal effect improvisation how many discards
    - >-
      I play Maximal Effect and Concentration with only Tranquility left, can I draw the rest?
    - Do I have to pitch a card each time with Maximal Effect and Decompose?
  subjects: [improvisation, concentration, decompose]
  references: [basic-action-cards-s5]
  threads: [article 29556129, article 19212368]

- id: maximal-effect-s10
  title: No moving between repetitions
  question: Can you spend Move between the two uses of Concentration under Maximal Effect?
  verdict: no
  summary: >-
    Finish every card play in the Maximal Effect combination before spending any Move. With Concentration
    and March for Move 6, you cannot explore first and then pick Concentration's second card.
  standing: consensus
  asks:
    - Must Maximal Effect with Concentration fully resolve before I spend Move points?
    - maximal effect concentration march explore
    - >-
      I got Move 6 from Maximal Effect, Concentration and March, can I flip a tile before the
      second card?
    - Can I pause a Maximal Effect combo to walk?
  subjects: [concentration]
  references: [maximal-effect-s12, miscellaneous-s9]
  cites: [Lost Legion p. 10]
  threads: [article 19212206]

- id: maximal-effect-s11
  title: First card boosts the second
  question: >-
    With Maximal Effect on Concentration, does a Tirelessness or Ambush bonus apply to the second
    card?
  verdict: yes
  summary: >-
    With strong Maximal Effect on Concentration, the first card's bonus reaches the second. Tirelessness
    boosts a following March, and in the Block phase Ambush boosts a following Determination.
  standing: consensus
  asks:
    - Does Tirelessness boost March inside Maximal Effect with Concentration?
    - maximal effect concentration ambush determination
    - I played Maximal Effect, Concentration, Tirelessness and March, does March get +1?
    - In a doubled Concentration, can Ambush help the other card?
  subjects: [concentration, tirelessness, ambush]
  references: [ambush-s4]
  threads: [article 19212206]

- id: maximal-effect-s12
  title: Drawing between repetitions
  question: >-
    With Maximal Effect on Concentration, can you see Tranquility's draws before choosing the
    next card?
  verdict: yes
  summary: >-
    The repetitions of Concentration under Maximal Effect resolve one by one, so you see what
    Tranquility draws before choosing the next card. You may not count on those draws to finish
    the play while Wounds remain in your Deed deck.
  standing: consensus
  formerly: >-
    The 2020 edition held that you always needed enough cards in hand to finish without the draws
    from Tranquility.
  asks:
    - Are Maximal Effect's uses of Concentration resolved one at a time?
    - maximal effect concentration tranquility
    - >-
      I drew two with Tranquility inside Maximal Effect and Concentration, can I play one of them
      next?
    - Do I have to name both cards up front for a doubled Concentration?
  subjects: [concentration, tranquility]
  references: [maximal-effect-s9]
  threads: [article 21263889]

- id: maximal-effect-s13
  title: Order with Concentration
  question: Does Concentration add its +2 when it powers Maximal Effect?
  verdict: no
  summary: >-
    Concentration played first adds no +2, since Maximal Effect supplies no points directly; it
    merely lets green mana stand in for red. Concentration, Maximal Effect and Rage make one Attack
    8.
  points:
    - >-
      In the other order, strong Maximal Effect on Concentration with two Swiftness cards makes
      one Ranged Attack 10 (5 + 5), and Concentration is the card thrown away. Nobody disputes
      this order.
    - >-
      The same idea of direct points helps with Deadly Aim, Mana Overload and Will Focus on Ambush.
  standing: disputed
  dissent: >-
    Some players add the 2, making Attack 10 rather than 8 with Rage, and Ranged Attack 8 rather
    than 6 with Swiftness. That view seems to go against the developers' rulings.
  asks:
    - How does the order of Concentration and Maximal Effect matter?
    - concentration maximal effect rage 8 or 10
    - I played Maximal Effect, then Concentration, then two Swiftness, what do I get?
    - Which card is trashed when I combine Maximal Effect and Concentration?
  subjects: [concentration]
  threads: [article 9011208, article 19201880]

- id: maximal-effect-s14
  title: Order with Will Focus
  question: How do Maximal Effect and Will Focus combine?
  summary: >-
    Strong Maximal Effect on Will Focus plays two more cards, each with +3 to its Move, Influence,
    Attack or Block. Two Rages make a single Attack 14; Will Focus is thrown away and the Rages
    are discarded. Will Focus played first adds no bonus and only lets green mana power Maximal
    Effect instead of red.
  standing: consensus
  asks:
    - Does Will Focus add +3 when it powers Maximal Effect?
    - maximal effect will focus
    - I played Maximal Effect, Will Focus and two Rages, how big is the attack?
    - Which card gets trashed when I double Will Focus with Maximal Effect?
  subjects: [will-focus]
  references: [maximal-effect-s13]
  threads: [article 12032742]

- id: maximal-effect-s15
  title: Doubling Ambush
  question: What does strong Maximal Effect with Ambush give?
  summary: >-
    Strong Maximal Effect with Ambush gives Move 8 and one bonus: +4 on your first Attack card
    or +8 on your first Block card. You cannot take +2 Attack and +4 Block instead.
  standing: consensus
  asks:
    - Can Maximal Effect on Ambush boost both an Attack and a Block?
    - maximal effect ambush
    - I doubled Ambush with Maximal Effect, how big is my block bonus?
    - Can I share out the two Ambush bonuses from Maximal Effect?
  subjects: [ambush]
  threads: [article 9077640]

- id: maximal-effect-s16
  title: Ambush played beforehand
  question: Is an earlier Ambush bonus multiplied by Maximal Effect?
  verdict: no
  summary: >-
    The bonus from an Ambush played earlier is added once, not multiplied. Basic Ambush, Maximal
    Effect and Rage give Move 2 and either Attack 7 (1 + 6) or Block 8 (2 + 6).
  standing: consensus
  asks:
    - Does Ambush apply to each repetition under Maximal Effect?
    - ambush then maximal effect rage
    - I played Ambush, then tripled Rage with Maximal Effect, is it 7 or 9?
    - Does my Ambush bonus get tripled along with the attack card?
  subjects: [ambush]
  threads: [thread 2536335, article 9077640]

- id: maximal-effect-s17
  title: Repeating Tirelessness
  question: What does strong Maximal Effect with Tirelessness give?
  summary: >-
    Strong Maximal Effect with Tirelessness gives Move 8, and +2 Move on each later movement card
    that turn. It is not Move 9: the card is played only once, so it does not boost itself.
  points:
    - >-
      Basic Maximal Effect with Tirelessness gives Move 6, and +3 Move on your next movement card
      that turn.
  standing: consensus
  asks:
    - Does the second use of Tirelessness under Maximal Effect gain +1 from the first?
    - maximal effect tirelessness 8 or 9
    - I doubled Tirelessness with Maximal Effect, what do later move cards get?
    - How far can Wolfhawk walk by trashing Tirelessness to Maximal Effect?
  subjects: [tirelessness]
  references: [maximal-effect-s18]
  threads: [thread 1044026, thread 3131556]

- id: maximal-effect-s18
  title: Tirelessness played beforehand
  question: Does an earlier Tirelessness add +1 to each repetition under Maximal Effect?
  verdict: no
  summary: >-
    Tirelessness adds its +1 once, since the repeated card is played only once. Strong Tirelessness,
    then basic Maximal Effect with March, totals Move 11 (4 + 6 + 1).
  standing: consensus
  asks:
    - Is a card repeated by Maximal Effect one card play for Tirelessness?
    - tirelessness then maximal effect march
    - I played Tirelessness and then tripled March, is it 11 or 13?
    - Does my Tirelessness bonus get tripled by Maximal Effect?
  subjects: [tirelessness]
  threads: [thread 1044026]

- id: maximal-effect-s19
  title: With Magic Talent
  question: Can Maximal Effect with Magic Talent cast the same Spell more than once?
  verdict: yes
  summary: >-
    Basic Maximal Effect with Magic Talent makes you discard three cards, whether or not you cast
    anything. Each Spell that you choose to cast from the offer costs a mana of its color, and
    with discards of the right colors you may repeat the same Spell.
  points:
    - >-
      Strong Maximal Effect with Magic Talent makes you pay two mana, one per use, each in the
      color of a Spell in the offer.
  standing: disputed
  dissent: >-
    Some players charge the discard (basic) or the mana (strong) only for the uses of Magic Talent
    that you really make.
  formerly: The 2020 edition held that you also had to pay three mana and cast three Spells.
  asks:
    - What does basic Maximal Effect on Magic Talent cost?
    - maximal effect magic talent
    - I tripled Magic Talent, can I cast the offer's Fireball three times?
    - How many cards do I pitch to borrow spells with Maximal Effect and Magic Talent?
  subjects: [magic-talent]
  references: [maximal-effect-s9, magic-talent-o4]
  threads: [article 8495557]

- id: maximal-effect-s20
  title: With Crystal Mastery
  question: Does strong Maximal Effect with Crystal Mastery return twice the crystals?
  verdict: no
  summary: >-
    Each spent crystal comes back only as itself under strong Maximal Effect with Crystal Mastery;
    nothing is doubled.
  standing: consensus
  asks:
    - Does Maximal Effect double the crystals returned by Crystal Mastery?
    - maximal effect crystal mastery
    - I spent two crystals and doubled Crystal Mastery, do I get four?
    - Can I farm gems with Maximal Effect on Crystal Mastery?
  subjects: [crystal-mastery]
  threads: [article 13561221]

- id: maximal-effect-s21
  title: With Spell Forge
  question: Can Maximal Effect with Spell Forge pick the same Spell each time?
  verdict: yes
  summary: >-
    Basic Maximal Effect with Spell Forge gives three crystals, and all three picks may be the
    same Spell in the offer.
  points:
    - >-
      Strong Maximal Effect with Spell Forge may pick the same pair of Spells for both uses.
  standing: consensus
  asks:
    - How many crystals does basic Maximal Effect on Spell Forge give?
    - maximal effect spell forge
    - I tripled Spell Forge and one red spell is showing, can I take three red?
    - Must the gems from Maximal Effect and Spell Forge come from different spells?
  subjects: [spell-forge]
  threads: [thread 1130127]

- id: maximal-effect-s22
  title: Basic Savage Harvesting tripled
  question: What does basic Maximal Effect with Savage Harvesting give?
  summary: >-
    Basic Maximal Effect with Savage Harvesting gives Move 6 and up to three discards, each for
    a crystal of that card's color. They can all follow a single step or be spread over several.
  standing: consensus
  asks:
    - >-
      Can basic Maximal Effect on Savage Harvesting give three crystals for one space moved?
    - maximal effect savage harvesting basic
    - I tripled Savage Harvesting and moved once, can I discard three cards?
    - Can I spread the three Savage Harvesting gems from Maximal Effect over my trip?
  subjects: [savage-harvesting]
  threads: [article 16624299]

- id: maximal-effect-s23
  title: Strong Savage Harvesting doubled
  question: What does strong Maximal Effect with Savage Harvesting give?
  summary: >-
    Strong Maximal Effect with Savage Harvesting gives Move 8. For every space you move that turn,
    you may discard up to two cards, each for a crystal of its color.
  standing: consensus
  asks:
    - How many discards per space does strong Maximal Effect on Savage Harvesting allow?
    - maximal effect savage harvesting powered
    - I paid red to double Savage Harvesting, can I take two crystals each step?
    - How many gems per hex do I get from a doubled Savage Harvesting?
  subjects: [savage-harvesting]
  threads: [article 16618856]

- id: maximal-effect-s24
  title: With Ritual Attack
  question: How does strong Maximal Effect work with Ritual Attack?
  summary: >-
    Strong Maximal Effect with Ritual Attack costs three thrown-away cards: Ritual Attack and
    two more. You get two Fire Attacks, possibly differing in size and type, which must form one
    Attack.
  standing: disputed
  dissent: Some players let you throw away just one more card, or none, after Ritual Attack.
  asks:
    - How many cards are thrown away for Maximal Effect on Ritual Attack?
    - maximal effect ritual attack
    - I doubled Ritual Attack, can I use the two fire attacks separately?
    - Do I trash an extra card for each Ritual Attack copy?
  subjects: [ritual-attack, throw-away]
  references: [maximal-effect-s9]
  threads: [article 16618856]

- id: maximal-effect-s25
  title: With Ruthless Coercion
  question: Can the Ruthless Coercion discounts from Maximal Effect be stacked on one Unit?
  verdict: yes
  summary: >-
    Basic Maximal Effect with Ruthless Coercion gives Influence 6 and up to three discounts of
    2, on one recruit or several. Each discount used costs 1 Reputation.
  standing: consensus
  asks:
    - What does basic Maximal Effect on Ruthless Coercion give?
    - maximal effect ruthless coercion
    - I tripled Ruthless Coercion, can I take 6 off one unit?
    - How much rep do I lose hiring with Maximal Effect and Ruthless Coercion?
  subjects: [ruthless-coercion]
  threads: [article 16618856]

- id: maximal-effect-s26
  title: With Rejuvenate
  question: >-
    Can you choose a different Rejuvenate option for each repetition under Maximal Effect?
  verdict: yes
  summary: >-
    Each of the three uses of Rejuvenate under basic Maximal Effect is a fresh choice, for example
    two green mana tokens and one readied Unit.
  points:
    - >-
      Under Maximal Effect, two uses of Rejuvenate's readying cannot be pooled to ready one Unit
      of level III or IV.
  standing: consensus
  asks:
    - Must Maximal Effect repeat the same Rejuvenate effect?
    - maximal effect rejuvenate
    - I tripled Rejuvenate, can I take mana twice and untap a unit?
    - Can I mix and match Rejuvenate's choices with Maximal Effect?
  subjects: [rejuvenate]
  threads: [article 12722865]

- id: maximal-effect-s27
  title: With Into the Heat
  question: How much do Units gain from Maximal Effect with Into the Heat?
  summary: >-
    Either effect of Maximal Effect with Into the Heat gives all your Units +6 to their Attack
    and Block values.
  standing: consensus
  asks:
    - Does Into the Heat stack under Maximal Effect?
    - maximal effect into the heat
    - I tripled Into the Heat, what bonus do my units get?
    - Is it worth powering Maximal Effect for the Into the Heat troop buff?
  subjects: [into-the-heat]
  threads: [thread 969814]

- id: maximal-effect-s28
  title: With Force of Nature
  question: Can Maximal Effect with Force of Nature protect three different Units?
  verdict: yes
  summary: >-
    Basic Maximal Effect with Force of Nature can grant Physical Resistance to three separate
    Units.
  standing: consensus
  asks:
    - How many Units gain Physical Resistance from Maximal Effect on Force of Nature?
    - maximal effect force of nature
    - I tripled Force of Nature, can I pick a different unit each time?
    - Can Maximal Effect spread Force of Nature over my army?
  subjects: [force-of-nature, physical-resistance]
  threads: [article 15019661]

- id: maximal-effect-s29
  title: With Steady Tempo
  question: Can Steady Tempo return to your deck after being used with Maximal Effect?
  verdict: no
  summary: >-
    Maximal Effect throws Steady Tempo out of the game, so it cannot go to the bottom of your
    Deed deck.
  standing: consensus
  asks:
    - Is Steady Tempo thrown away by Maximal Effect despite its own text?
    - maximal effect steady tempo
    - I tripled Steady Tempo, can I tuck it under my deck?
    - Can I get back Steady Tempo after Maximal Effect trashes it?
  subjects: [steady-tempo, throw-away]
  threads: [thread 1749221]

- id: maximal-effect-s30
  title: With Temporal Portal
  question: Can Maximal Effect let you use Temporal Portal more than once?
  verdict: no
  summary: >-
    Temporal Portal works only once under either effect of Maximal Effect, because it is your
    action for the turn. The Lost Legion rules do expressly permit the pairing.
  standing: official
  asks:
    - Is Maximal Effect with Temporal Portal a legal combination?
    - maximal effect temporal portal
    - I played Maximal Effect on Temporal Portal, do I jump three times?
    - Can I chain teleports with Maximal Effect?
  subjects: [temporal-portal]
  references: [maximal-effect-s9]
  cites: [Lost Legion p. 10]
  threads: [article 15371533]

- id: maximal-effect-s31
  title: With Diplomacy
  question: Can strong Maximal Effect with Diplomacy choose both Fire and Ice?
  verdict: yes
  summary: >-
    Strong Maximal Effect with Diplomacy lets you choose both elements, spending some Influence
    as Ice Block and some as Fire Block. It never makes Cold Fire Block.
  standing: consensus
  asks:
    - Does Maximal Effect on Diplomacy give Cold Fire Block?
    - maximal effect diplomacy
    - I doubled Diplomacy, can I block one enemy with ice and another with fire?
    - Do I pick an element twice when Maximal Effect copies Diplomacy?
  subjects: [diplomacy, elements]
  threads: [article 33333779]

- id: maximal-effect-s32
  title: With Training
  question: How does basic Maximal Effect work with Training?
  summary: >-
    Basic Maximal Effect with Training has you throw away three more cards from your hand and
    gain three Advanced Actions, one trade at a time. The offer refills after each trade, so you
    see the new card before picking what to throw away next.
  points:
    - >-
      Basic Maximal Effect with Training needs a hand of five or more cards: those two and three
      to throw away.
    - >-
      When you play Maximal Effect with Training, the three cards to be thrown away must already
      match colors in the Advanced Action offer.
  standing: disputed
  dissent: >-
    Some players let you throw away from zero to three cards, of any colors, and let you decline
    to take cards from the offer.
  asks:
    - Does the offer refill between the uses of Training under Maximal Effect?
    - maximal effect training
    - I want to triple Training, how many cards do I need in hand?
  subjects: [training]
  references: [training-s3, maximal-effect-s9]
  threads: [thread 2342806]
  added: true

- id: maximal-effect-s33
  title: With Blood Rage
  question: Does each boosted use of Blood Rage under Maximal Effect cost its own Wound?
  verdict: yes
  summary: >-
    Under Maximal Effect, you choose for each use of Blood Rage whether to boost it, and every
    boost costs one Wound. All the points form a single Attack.
  standing: consensus
  asks:
    - Does one Wound boost every copy of Blood Rage?
    - maximal effect blood rage
    - I tripled Blood Rage, how many Wounds do I take for the bigger attack?
  subjects: [blood-rage]
  references: [maximal-effect-q4]
  threads: [article 9355836, article 11891940]
  added: true

- id: maximal-effect-s34
  title: With Stout Resolve
  question: Can you discard for each use of Stout Resolve under Maximal Effect?
  verdict: yes
  summary: >-
    Under Maximal Effect, every use of Stout Resolve, basic or strong, allows its own discards.
    With the basic effect that is as many as three Wounds, worth +1 each.
  points:
    - >-
      Taking Move twice and Influence once from a tripled Stout Resolve, with a Wound discarded
      each time, makes Move 6 and Influence 3.
  standing: consensus
  asks:
    - How many Wounds can I discard with Maximal Effect on Stout Resolve?
    - maximal effect stout resolve wounds
    - I tripled Stout Resolve, can I dump three Wounds?
  subjects: [stout-resolve]
  references: [stout-resolve-s3]
  cites: [Lost Legion p. 10]
  threads: [thread 3137264]
  added: true
