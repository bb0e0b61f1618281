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
    - >-
      How does Maximal Effect work? | How does Maximal Effect repeat another card? | how maximal
      effect works | Maximal Effect repeats another card's text, three times for the basic effect
      or twice for the stronger, as one effect where possible.
    - >-
      How does Maximal Effect work with Crystallize? | What does Maximal Effect do with Crystallize?
      | With Crystallize, basic Maximal Effect turns three mana into three crystals (some players
      allow fewer), and strong Maximal Effect gives two crystals.
    - >-
      What does basic Maximal Effect with Rage give? | I threw away Rage with basic Maximal Effect,
      what do I get? | Basic Maximal Effect with Rage gives Attack 2 three times, all in one Attack.
    - >-
      Can Maximal Effect with Crystallize make three crystals from one mana? | Can I make three
      gems from one mana with Maximal Effect and Crystallize? | No. Basic Maximal Effect with
      Crystallize needs one mana for each crystal.
    - >-
      Can Maximal Effect with Crystallize give different colors? | Can the two crystals from Maximal
      Effect and Crystallize be different colors? | Yes. Strong Maximal Effect with Crystallize
      gives two crystals, of the same or different colors.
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
    - >-
      Can Maximal Effect triple a sideways card? | Can the card used with Maximal Effect be played
      sideways? | Does Maximal Effect work on a sideways card? | maximal effect sideways | I want
      Move 3 from turning a card with Maximal Effect, is that allowed? | Can Maximal Effect triple
      the plain 1 from any card? | No. Maximal Effect cannot multiply a card played sideways.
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
    - >-
      Whose color counts against resistances with Maximal Effect or Concentration? | Which card's
      color matters for Fire or Ice Resistance when Maximal Effect, Concentration or Will Focus
      plays another card? | maximal effect resistance color | Fire and Ice Resistance look at
      the color of the last card played, not at the Maximal Effect, Concentration or Will Focus
      enhancing it.
    - >-
      Does Fire Resistance stop a card played through Maximal Effect? | Depends. Fire Resistance
      looks at the color of the card played through Maximal Effect, not at Maximal Effect itself.
    - >-
      Can Concentration get a blue card past Ice Resistance? | I used Maximal Effect on Ice Shield
      against an ice-resistant enemy, does armor drop? | Can Concentration or Will Focus sneak
      a blue card past ice resistance? | No. A blue card such as Ice Shield stays blue against
      Ice Resistance when played through Maximal Effect, Concentration or Will Focus.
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
    - >-
      Can I split a Maximal Effect Attack into separate attacks? | Can Attack points from Maximal
      Effect be used in separate attacks? | Does strong Maximal Effect give two independent Attacks?
      | maximal effect split attack | I doubled Rage with Maximal Effect, can I make two attacks
      of 4? | Can I spread Maximal Effect damage over separate kills? | No. Maximal Effect makes
      one Attack: with Rage, a single Attack 6 when basic or a single Attack 8 when strong.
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
    - >-
      Can I split a Maximal Effect Block between two attacks? | Can Maximal Effect with Determination
      block two different attacks? | Can the Block from Maximal Effect be split? | I doubled Determination
      with Maximal Effect, can I put 5 on each enemy? | Can one Block card under Maximal Effect
      defend me from two hits? | No. Maximal Effect makes one Block against one attack, so with
      strong Determination it is Block 10, never two Block 5s.
    - >-
      What does strong Maximal Effect with Determination give? | maximal effect determination
      | Strong Maximal Effect with Determination is one Block 10 against one attack.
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
    - >-
      What does Maximal Effect with Counterattack give? | What does basic Maximal Effect with
      Counterattack give after blocking two enemies? | maximal effect counterattack | I blocked
      two orcs and play Maximal Effect on Counterattack, what is the total? | How hard does a
      tripled Counterattack hit? | Basic Maximal Effect with Counterattack gives three times 2
      plus 2 per blocked enemy, so Attack 18 after two blocked enemies.
    - >-
      Does Maximal Effect multiply Counterattack's bonus? | Does Maximal Effect multiply Counterattack's
      bonus for blocked enemies? | Yes. Each use of Counterattack under Maximal Effect gets the
      bonus for blocked enemies.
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
    - >-
      Can Maximal Effect on Improvisation give Block and Attack? | Can Maximal Effect with Improvisation
      give both Block and Attack? | Can I choose Block once and Attack once with Maximal Effect
      on Improvisation? | maximal effect improvisation block + attack | I doubled Improvisation
      while blocking, can I keep the second 5 for attacking? | Can one Maximal Effect on Improvisation
      cover both defending and hitting? | No. Maximal Effect with Improvisation cannot give both
      Block and Attack, as neither can be played in the other's phase.
    - >-
      Can Maximal Effect on Battle Versatility give Block and Attack? | can i block and attack
      with a tripled battle versatility | No. Maximal Effect with Battle Versatility cannot give
      both Block and Attack.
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
    - >-
      Can Maximal Effect on Improvisation give Block plus Move or Influence? | Can Maximal Effect
      with Improvisation give Block along with Move or Influence? | Can Maximal Effect on Improvisation
      provide Block 5 and Move 5? | maximal effect improvisation block + influence | Yes. While
      blocking, strong Maximal Effect with Improvisation can give Block 5 plus Move 5 or Influence
      5, for two discards.
    - >-
      Can I keep Move or Influence from blocking with a doubled Improvisation? | I doubled Improvisation
      to block, can the other half pay my Heroes? | Can I save the spare move from Maximal Effect
      and Improvisation for Agility? | Yes. After blocking with Maximal Effect and Improvisation,
      the Move can feed Agility or lower a Cumbersome attack, and the Influence can pay Heroes.
  subjects: [improvisation]
  means:
    Heroes: heroes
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
    - >-
      Do I pay the card cost for each Maximal Effect use? | Must you pay the other card's card
      cost for each repetition under Maximal Effect? | Do I have to pitch a card each time with
      Maximal Effect and Decompose? | Yes. Each repetition under Maximal Effect needs its own
      card from your hand, for Improvisation, Concentration, Decompose and the like.
    - >-
      Can I take fewer uses with Maximal Effect? | Can I use the card fewer times than Maximal
      Effect says? | No. Maximal Effect demands all three basic or two strong uses, though some
      players allow fewer.
    - >-
      Must I take every use of Maximal Effect? | do i have to use the card all three times with
      maximal effect | Yes. Maximal Effect demands all three basic or two strong uses, though
      some players allow fewer.
    - >-
      Can I count on drawing the cards for Maximal Effect? | I play Maximal Effect and Concentration
      with only Tranquility left, can I draw the rest? | Depends. Maximal Effect with Concentration
      cannot rely on Tranquility to draw the remaining card while your Deed deck holds Wounds.
    - >-
      How many discards does Maximal Effect on Improvisation cost? | maximal effect improvisation
      how many discards | Improvisation under Maximal Effect costs one discard per use, so three
      when basic or two when strong, though some players allow fewer uses.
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
    - >-
      Can I move between the uses of Maximal Effect? | Can you spend Move between the two uses
      of Concentration under Maximal Effect? | maximal effect concentration march explore | I
      got Move 6 from Maximal Effect, Concentration and March, can I flip a tile before the second
      card? | Can I pause a Maximal Effect combo to walk? | No. Every card play in a Maximal Effect
      combination must be finished before you spend any Move.
    - >-
      Must Maximal Effect finish before I spend Move? | Must Maximal Effect with Concentration
      fully resolve before I spend Move points? | Yes. Every card play in a Maximal Effect combination
      must be finished before you spend any Move.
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
    - >-
      Can the first card of a doubled Concentration boost the second? | With Maximal Effect on
      Concentration, does a Tirelessness or Ambush bonus apply to the second card? | Does Tirelessness
      boost March inside Maximal Effect with Concentration? | maximal effect concentration ambush
      determination | I played Maximal Effect, Concentration, Tirelessness and March, does March
      get +1? | In a doubled Concentration, can Ambush help the other card? | Yes. With strong
      Maximal Effect on Concentration, Tirelessness boosts a following March, and in the Block
      phase Ambush boosts a following Determination.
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
    - >-
      Can I draw between the uses of a doubled Concentration? | With Maximal Effect on Concentration,
      can you see Tranquility's draws before choosing the next card? | Are Maximal Effect's uses
      of Concentration resolved one at a time? | maximal effect concentration tranquility | I
      drew two with Tranquility inside Maximal Effect and Concentration, can I play one of them
      next? | Yes. Concentration's repetitions under Maximal Effect resolve one by one, so you
      see what Tranquility draws before choosing the next card.
    - >-
      Must I name both cards first for Maximal Effect on Concentration? | Do I have to name both
      cards up front for a doubled Concentration? | No. Concentration's repetitions under Maximal
      Effect resolve one by one, so you choose the second card after the first.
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
    - >-
      Does Concentration add +2 to Maximal Effect? | Does Concentration add its +2 when it powers
      Maximal Effect? | No. Though some players disagree, Concentration adds nothing to Maximal
      Effect and merely lets green mana stand in for red.
    - >-
      How do Concentration and Maximal Effect combine? | How does the order of Concentration and
      Maximal Effect matter? | Concentration played first adds no +2, though some players disagree;
      Maximal Effect played first repeats Concentration, with +2 on each card.
    - >-
      What do Concentration, Maximal Effect and Rage give? | concentration maximal effect rage
      8 or 10 | Concentration, Maximal Effect and Rage make one Attack 8, though some players
      count 10.
    - >-
      What does Maximal Effect on Concentration with two Swiftness give? | I played Maximal Effect,
      then Concentration, then two Swiftness, what do I get? | Strong Maximal Effect on Concentration
      with two Swiftness cards makes one Ranged Attack 10.
    - >-
      Which card does Maximal Effect on Concentration throw away? | Which card is trashed when
      I combine Maximal Effect and Concentration? | When Maximal Effect is played first and repeats
      Concentration, Concentration is the card thrown away.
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
    - >-
      How does Maximal Effect work with Will Focus? | How do Maximal Effect and Will Focus combine?
      | maximal effect will focus | I played Maximal Effect, Will Focus and two Rages, how big
      is the attack? | Strong Maximal Effect on Will Focus plays two more cards at +3 each, so
      two Rages make a single Attack 14.
    - >-
      Does Will Focus add +3 to Maximal Effect? | Does Will Focus add +3 when it powers Maximal
      Effect? | No. Will Focus played first adds no bonus, and only lets green mana power Maximal
      Effect.
    - >-
      Which card does Maximal Effect on Will Focus throw away? | Which card gets trashed when
      I double Will Focus with Maximal Effect? | Maximal Effect throws away Will Focus, and the
      two cards that Will Focus played are discarded.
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
    - >-
      What does a doubled Ambush give? | What does strong Maximal Effect with Ambush give? | maximal
      effect ambush | I doubled Ambush with Maximal Effect, how big is my block bonus? | Strong
      Maximal Effect with Ambush gives Move 8 and one bonus: +4 on your first Attack card or +8
      on your first Block card.
    - >-
      Can I split the Ambush bonus from Maximal Effect? | Can Maximal Effect on Ambush boost both
      an Attack and a Block? | Can I share out the two Ambush bonuses from Maximal Effect? | No.
      Maximal Effect with Ambush gives one bonus, on an Attack card or on a Block card, never
      both.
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
    - >-
      Does Maximal Effect multiply an earlier Ambush bonus? | Is an earlier Ambush bonus multiplied
      by Maximal Effect? | Does Ambush apply to each repetition under Maximal Effect? | Does my
      Ambush bonus get tripled along with the attack card? | No. The bonus from an earlier Ambush
      is added once to Maximal Effect, not multiplied.
    - >-
      What do Ambush, Maximal Effect and Rage give? | ambush then maximal effect rage | I played
      Ambush, then tripled Rage with Maximal Effect, is it 7 or 9? | Basic Ambush, Maximal Effect
      and Rage give Move 2 and either Attack 7 or Block 8.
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
    - >-
      What does Maximal Effect on Tirelessness give? | What does strong Maximal Effect with Tirelessness
      give? | maximal effect tirelessness 8 or 9 | I doubled Tirelessness with Maximal Effect,
      what do later move cards get? | How far can Wolfhawk walk by trashing Tirelessness to Maximal
      Effect? | With Tirelessness, strong Maximal Effect gives Move 8 and +2 on each later movement
      card; basic gives Move 6 and +3 on the next.
    - >-
      Does Tirelessness boost itself under Maximal Effect? | Does the second use of Tirelessness
      under Maximal Effect gain +1 from the first? | No. Tirelessness is played only once under
      Maximal Effect, so the strong pair gives Move 8, not 9.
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
    - >-
      Does Maximal Effect multiply an earlier Tirelessness bonus? | Does an earlier Tirelessness
      add +1 to each repetition under Maximal Effect? | Does my Tirelessness bonus get tripled
      by Maximal Effect? | No. An earlier Tirelessness adds its +1 once, since the card repeated
      by Maximal Effect is played only once.
    - >-
      Is Maximal Effect one card play for Tirelessness? | Is a card repeated by Maximal Effect
      one card play for Tirelessness? | Yes. A card repeated by Maximal Effect is played only
      once, so Tirelessness adds its +1 once.
    - >-
      What do Tirelessness, Maximal Effect and March give? | tirelessness then maximal effect
      march | I played Tirelessness and then tripled March, is it 11 or 13? | Strong Tirelessness,
      then basic Maximal Effect with March, totals Move 11.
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
    - >-
      Can Maximal Effect on Magic Talent repeat one Spell? | Can Maximal Effect with Magic Talent
      cast the same Spell more than once? | I tripled Magic Talent, can I cast the offer's Fireball
      three times? | Yes. Basic Maximal Effect with Magic Talent may repeat one Spell, with a
      matching discard and mana for each casting.
    - >-
      What does Maximal Effect on Magic Talent cost? | What does basic Maximal Effect on Magic
      Talent cost? | maximal effect magic talent | How many cards do I pitch to borrow spells
      with Maximal Effect and Magic Talent? | Basic Maximal Effect with Magic Talent costs three
      discards, plus mana for each Spell cast; some players charge only for uses really made.
    - >-
      What does strong Maximal Effect on Magic Talent cost? | how much mana for a doubled magic
      talent | Strong Maximal Effect with Magic Talent costs two mana in colors of Spells on offer;
      some players charge only for uses really made.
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
    - >-
      Does Maximal Effect double the crystals Crystal Mastery returns? | Does strong Maximal Effect
      with Crystal Mastery return twice the crystals? | Does Maximal Effect double the crystals
      returned by Crystal Mastery? | maximal effect crystal mastery | I spent two crystals and
      doubled Crystal Mastery, do I get four? | No. Under strong Maximal Effect with Crystal Mastery,
      each spent crystal comes back only once.
    - >-
      What does strong Maximal Effect on Crystal Mastery give? | Can I farm gems with Maximal
      Effect on Crystal Mastery? | Strong Maximal Effect with Crystal Mastery returns each spent
      crystal once, and nothing is doubled.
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
    - >-
      Can Maximal Effect on Spell Forge repeat one color? | Can Maximal Effect with Spell Forge
      pick the same Spell each time? | I tripled Spell Forge and one red spell is showing, can
      I take three red? | Yes. Every use of Spell Forge under Maximal Effect may pick the same
      Spell, or the same pair of Spells.
    - >-
      How many crystals does a tripled Spell Forge give? | How many crystals does basic Maximal
      Effect on Spell Forge give? | maximal effect spell forge | Basic Maximal Effect with Spell
      Forge gives three crystals.
    - >-
      Must Maximal Effect on Spell Forge pick different Spells? | Must the gems from Maximal Effect
      and Spell Forge come from different spells? | No. Every use of Spell Forge under Maximal
      Effect may pick the same Spell, or the same pair of Spells.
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
      What does a tripled Savage Harvesting give? | What does basic Maximal Effect with Savage
      Harvesting give? | maximal effect savage harvesting basic | Basic Maximal Effect with Savage
      Harvesting gives Move 6 and up to three discards, each for a crystal of that card's color.
    - >-
      Can a tripled Savage Harvesting give three crystals in one step? | Can basic Maximal Effect
      on Savage Harvesting give three crystals for one space moved? | I tripled Savage Harvesting
      and moved once, can I discard three cards? | Can I spread the three Savage Harvesting gems
      from Maximal Effect over my trip? | Yes. Under basic Maximal Effect, Savage Harvesting's
      three discards can all follow a single step or be spread over several.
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
    - >-
      What does a doubled Savage Harvesting give? | What does strong Maximal Effect with Savage
      Harvesting give? | How many discards per space does strong Maximal Effect on Savage Harvesting
      allow? | maximal effect savage harvesting powered | How many gems per hex do I get from
      a doubled Savage Harvesting? | Strong Maximal Effect with Savage Harvesting gives Move 8
      and up to two discards per space moved, each for a crystal of its color.
    - >-
      Can a doubled Savage Harvesting give two crystals per space? | I paid red to double Savage
      Harvesting, can I take two crystals each step? | Yes. Strong Maximal Effect with Savage
      Harvesting allows up to two discards for every space moved, each for a crystal.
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
    - >-
      How does Maximal Effect work with Ritual Attack? | How does strong Maximal Effect work with
      Ritual Attack? | How many cards are thrown away for Maximal Effect on Ritual Attack? | maximal
      effect ritual attack | Strong Maximal Effect throws away Ritual Attack and two more cards
      (some players allow fewer) for two Fire Attacks that form one Attack.
    - >-
      Can I split a doubled Ritual Attack? | I doubled Ritual Attack, can I use the two fire attacks
      separately? | No. The two Fire Attacks from strong Maximal Effect with Ritual Attack must
      form one Attack.
    - >-
      Does each Ritual Attack under Maximal Effect cost a card? | Do I trash an extra card for
      each Ritual Attack copy? | Yes. Each use of Ritual Attack under Maximal Effect throws away
      its own card, though some players allow fewer.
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
    - >-
      Can Maximal Effect stack Ruthless Coercion's discounts on one Unit? | Can the Ruthless Coercion
      discounts from Maximal Effect be stacked on one Unit? | I tripled Ruthless Coercion, can
      I take 6 off one unit? | Yes. Basic Maximal Effect with Ruthless Coercion gives up to three
      discounts of 2, on one recruit or several.
    - >-
      What does a tripled Ruthless Coercion give? | What does basic Maximal Effect on Ruthless
      Coercion give? | maximal effect ruthless coercion | How much rep do I lose hiring with Maximal
      Effect and Ruthless Coercion? | Basic Maximal Effect with Ruthless Coercion gives Influence
      6 and up to three discounts of 2, each costing 1 Reputation if used.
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
    - >-
      Can Maximal Effect mix Rejuvenate's options? | Can you choose a different Rejuvenate option
      for each repetition under Maximal Effect? | maximal effect rejuvenate | I tripled Rejuvenate,
      can I take mana twice and untap a unit? | Can I mix and match Rejuvenate's choices with
      Maximal Effect? | Yes. Each of the three uses of Rejuvenate under basic Maximal Effect is
      a fresh choice.
    - >-
      Must Maximal Effect repeat the same Rejuvenate option? | Must Maximal Effect repeat the
      same Rejuvenate effect? | No. Each of the three uses of Rejuvenate under basic Maximal Effect
      is a fresh choice.
    - >-
      Can a tripled basic Rejuvenate ready a level III Unit? | can i pool rejuvenate readies with
      maximal effect | No. Uses of Rejuvenate under Maximal Effect cannot be pooled to ready a
      Unit of level III or IV.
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
    - >-
      What does Maximal Effect with Into the Heat give? | How much do Units gain from Maximal
      Effect with Into the Heat? | maximal effect into the heat | I tripled Into the Heat, what
      bonus do my units get? | Is it worth powering Maximal Effect for the Into the Heat troop
      buff? | Basic and strong Maximal Effect with Into the Heat both give your Units +6 to their
      Attack and Block values.
    - >-
      Does Maximal Effect multiply Into the Heat? | Does Into the Heat stack under Maximal Effect?
      | Yes. Either effect of Maximal Effect with Into the Heat gives your Units +6 to their Attack
      and Block values.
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
    - >-
      Can a tripled Force of Nature protect three Units? | Can Maximal Effect with Force of Nature
      protect three different Units? | I tripled Force of Nature, can I pick a different unit
      each time? | Can Maximal Effect spread Force of Nature over my army? | Yes. Basic Maximal
      Effect with Force of Nature can give Physical Resistance to three separate Units.
    - >-
      How many Units does a tripled Force of Nature protect? | How many Units gain Physical Resistance
      from Maximal Effect on Force of Nature? | maximal effect force of nature | Basic Maximal
      Effect with Force of Nature can give Physical Resistance to three separate Units.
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
    - >-
      Can I keep Steady Tempo after Maximal Effect? | Can Steady Tempo return to your deck after
      being used with Maximal Effect? | maximal effect steady tempo | I tripled Steady Tempo,
      can I tuck it under my deck? | Can I get back Steady Tempo after Maximal Effect trashes
      it? | No. Maximal Effect throws Steady Tempo out of the game, so it cannot return to your
      Deed deck.
    - >-
      Does Maximal Effect throw away Steady Tempo? | Is Steady Tempo thrown away by Maximal Effect
      despite its own text? | Yes. Maximal Effect throws Steady Tempo out of the game, so it cannot
      return to your Deed deck.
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
    - >-
      Does Maximal Effect repeat Temporal Portal? | Can Maximal Effect let you use Temporal Portal
      more than once? | maximal effect temporal portal | I played Maximal Effect on Temporal Portal,
      do I jump three times? | Can I chain teleports with Maximal Effect? | No. Temporal Portal
      works only once under Maximal Effect, because it is your action for the turn.
    - >-
      Can I play Temporal Portal with Maximal Effect? | Is Maximal Effect with Temporal Portal
      a legal combination? | Yes. Maximal Effect with Temporal Portal is legal, but Temporal Portal
      works only once.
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
    - >-
      Can a doubled Diplomacy block with both Fire and Ice? | Can strong Maximal Effect with Diplomacy
      choose both Fire and Ice? | maximal effect diplomacy | I doubled Diplomacy, can I block
      one enemy with ice and another with fire? | Do I pick an element twice when Maximal Effect
      copies Diplomacy? | Yes. Strong Maximal Effect with Diplomacy lets you spend some Influence
      as Ice Block and some as Fire Block.
    - >-
      Can a doubled Diplomacy give Cold Fire Block? | Does Maximal Effect on Diplomacy give Cold
      Fire Block? | No. Maximal Effect with Diplomacy never makes Cold Fire Block.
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
    - >-
      How does Maximal Effect work with Training? | How does basic Maximal Effect work with Training?
      | maximal effect training | Basic Maximal Effect with Training trades three more cards from
      hand for three Advanced Actions, one at a time; some players allow fewer.
    - >-
      Does the offer refill during a tripled Training? | Does the offer refill between the uses
      of Training under Maximal Effect? | Yes. Under Maximal Effect, the Advanced Action offer
      refills after each use of Training.
    - >-
      How many cards do I need to triple Training? | I want to triple Training, how many cards
      do I need in hand? | Basic Maximal Effect with Training needs those two cards plus three
      that match colors in the offer, though some players allow fewer.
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
    - >-
      Does each Blood Rage boost under Maximal Effect cost a Wound? | Does each boosted use of
      Blood Rage under Maximal Effect cost its own Wound? | Yes. Under Maximal Effect, every use
      of Blood Rage that you choose to boost costs one Wound.
    - >-
      Does one Wound boost all of a tripled Blood Rage? | Does one Wound boost every copy of Blood
      Rage? | No. Under Maximal Effect, every use of Blood Rage that you choose to boost costs
      its own Wound.
    - >-
      How does Maximal Effect work with Blood Rage? | maximal effect blood rage | I tripled Blood
      Rage, how many Wounds do I take for the bigger attack? | Under Maximal Effect, each use
      of Blood Rage may be boosted for one Wound, and all the points form a single Attack.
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
    - >-
      Can I discard for each Stout Resolve under Maximal Effect? | Can you discard for each use
      of Stout Resolve under Maximal Effect? | I tripled Stout Resolve, can I dump three Wounds?
      | Yes. Under Maximal Effect, every use of Stout Resolve allows its own discards, so the
      basic effect can discard three Wounds.
    - >-
      How many Wounds can a tripled Stout Resolve discard? | How many Wounds can I discard with
      Maximal Effect on Stout Resolve? | maximal effect stout resolve wounds | Basic Maximal Effect
      with Stout Resolve can discard up to three Wounds, worth +1 each.
  subjects: [stout-resolve]
  references: [stout-resolve-s3]
  cites: [Lost Legion p. 10]
  threads: [thread 3137264]
  added: true
