section: Mana
kind: mechanic
filed_under: [mana]

rulings:
- id: mana-q1
  title: Mana Draw and your free die
  question: >-
    Does the die taken by Mana Draw's strong effect count as your one Source die for the turn?
  verdict: no
  summary: >-
    A die that an effect such as the strong Mana Draw tells you to take from the Source is separate
    from your once-per-turn die. An instruction to pay mana is not an instruction to take a die.
  standing: consensus
  asks:
    - >-
      Does Mana Draw use up my Source die? | Does the die taken by Mana Draw's strong effect count
      as your one Source die for the turn? | mana draw die limit | No. The die that the strong
      Mana Draw takes from the Source is separate from your once-per-turn die.
    - >-
      Can I use my Source die and Mana Draw? | Can I use my regular Source die as well as powered
      Mana Draw? | I used a die to power Mana Draw, can it still take another one? | Yes. The
      die that the strong Mana Draw takes from the Source is separate from your once-per-turn
      die.
    - >-
      Does pay a mana mean take a die? | Is 'pay a mana' the same as taking a die from the pool?
      | No. An instruction to pay mana is not an instruction to take a die.
  subjects: [mana-draw, source]
  same_rule: [easily-forgotten-rules-n8]
  threads: [article 14583270]

- id: mana-q2
  title: Additional dice on their own
  question: Can you use an additional Source die without using your regular one?
  verdict: yes
  summary: >-
    An additional Source die granted by an effect can be used whether or not you use your regular
    die. With the basic Mana Pull, for instance, you may use a black die as any color while your
    regular die is still unused.
  standing: consensus
  asks:
    - >-
      Can I use an extra die without my regular one? | Can you use an additional Source die without
      using your regular one? | mana pull extra die first | I played Mana Pull and have not taken
      a die yet, can I use the black one as any color? | Can I take only the bonus die from the
      pool and skip my normal one? | Yes. An additional Source die granted by an effect can be
      used whether or not you use your regular die.
    - >-
      Must I use my regular die before an extra one? | Must the standard Source die be used before
      an additional die? | No. An additional Source die granted by an effect can be used whether
      or not you use your regular die.
  subjects: [source, mana-pull]
  references: [mana-draw-s1]
  threads: [article 23554641, article 32949675]

- id: mana-s3
  title: Mana by day and night
  question: When can black and gold mana be used?
  summary: >-
    Black mana is unusable by day and gold mana by night, unless a rule specifically allows it,
    as for black mana in a Dungeon or Tomb. Neither color can ever become a crystal. The term
    'depleted die' has no game effect of its own.
  points:
    - The Day and Night limits on black and gold mana hold for tokens just as for dice.
    - >-
      The basic effect of Mana Pull is another express exception that lets you use a black die
      by day.
  standing: consensus
  asks:
    - >-
      When can I use black and gold mana? | When can black and gold mana be used? | What are the
      Day and Night restrictions on mana? | Which dice colors are off limits at which time of
      day? | Black mana is unusable by day and gold mana by night, unless a rule allows it, as
      for black mana in a Dungeon or Tomb.
    - >-
      Can I use black mana by day? | Depends. Black mana is unusable by day, except where a rule
      allows it, as in a Dungeon or Tomb or with Mana Pull.
    - >-
      Are there black or gold crystals? | can i have a black crystal | can i have a gold crystal
      | I have a black token left over, can I turn it into a crystal? | No. A crystal can never
      be black or gold.
    - >-
      What is a depleted die? | depleted die meaning | The term depleted die has no effect of
      its own; black mana is simply unusable by day, and gold mana by night.
    - >-
      Do day and night limits apply to mana tokens? | Yes. The Day and Night limits on black and
      gold mana hold for tokens just as for dice.
  subjects: [black-mana, gold-mana, day-and-night, crystals]
  threads: [article 9628699, article 18571005]

- id: mana-s4
  title: Gold mana for site costs
  question: Can gold mana pay for an altar at Ruins or a Spell at a Mage Tower?
  verdict: yes
  summary: >-
    By day, gold mana can replace any basic color, including in the cost of an altar at Ruins
    or of a Spell bought at a Mage Tower.
  standing: consensus
  asks:
    - >-
      Can gold mana pay for an altar? | Can gold mana pay for an altar at Ruins or a Spell at
      a Mage Tower? | Can gold mana substitute for a basic color in any payment by day? | gold
      mana altar | Does wild mana work for the shrine offering at ruins? | Yes. By day, gold mana
      can replace any basic color, including at an altar or for a Spell bought at a Mage Tower.
    - >-
      Can I buy a Spell with gold mana? | I am buying a red spell by day, can I pay with the gold
      die? | Yes. By day, gold mana can pay the mana for a Spell bought at a Mage Tower.
  subjects: [gold-mana, ancient-ruins, mage-tower]
  threads: [thread 1169504, article 8790880]

- id: mana-s5
  title: Carrying a gold die underground
  question: Can you take a gold Source die by day and save its mana for a Dungeon or Tomb?
  verdict: no
  summary: >-
    A Source die has to be used the moment it is taken, with a gold die's color chosen then, so
    you cannot carry it into a Dungeon or Tomb either as gold or as a token of a named color.
    You can use it with Crystallize beforehand to gain a crystal, and spend that crystal inside.
  standing: consensus
  note: >-
    In its Crystallize example the 2020 edition speaks of a gold token from the Source; it means
    a gold die.
  asks:
    - >-
      Can I take a gold die into a Dungeon? | Can you take a gold Source die by day and save its
      mana for a Dungeon or Tomb? | gold die before dungeon | Can I grab the gold die, call it
      red, then enter the tomb and spend it? | No. A Source die is used the moment it is taken,
      so a gold die cannot be carried into a Dungeon or Tomb.
    - >-
      Must I use a Source die immediately? | Must mana from a Source die be used immediately?
      | Yes. A Source die has to be used the moment it is taken.
    - >-
      Can I take a die and save it for later? | Can I take a die from the pool now and hold it
      for later in the turn? | No. A Source die has to be used the moment it is taken.
    - >-
      Can I Crystallize a gold die before a Dungeon? | Can I Crystallize a gold die and use the
      crystal in a Dungeon? | Yes. By day you can use a gold die with Crystallize beforehand,
      and spend that crystal inside a Dungeon or Tomb.
  subjects: [gold-mana, source, dungeon-and-tomb, crystallize]
  threads: [article 19903803, thread 1299564]

- id: mana-s6
  title: Gold cannot be black
  question: Can gold mana be used as black mana?
  verdict: no
  summary: >-
    Gold mana can act only as one of the four basic colors, never as black. Black mana is not
    wild: it acts as another color only where an effect such as Mana Pull says so.
  standing: consensus
  asks:
    - >-
      Can gold mana be black? | Can gold mana be used as black mana? | gold as black mana | I
      need black for my strong spell, will a gold die do? | Does the wild mana cover every color,
      even the dark one? | No. Gold mana can act only as one of the four basic colors, never as
      black.
    - >-
      Which colors can gold mana be? | Which colors can gold mana stand in for? | Gold mana can
      act only as one of the four basic colors, never as black.
    - >-
      Is black mana wild? | can black mana be any color | No. Black mana acts as another color
      only where an effect such as Mana Pull says so.
  subjects: [gold-mana, black-mana]
  threads: [article 15958395]

- id: mana-q7
  title: Mana inside a Dungeon
  question: Can you use a black Source die in a Dungeon during the day?
  verdict: yes
  summary: >-
    It always counts as night in a Dungeon or Tomb, so a black Source die is usable there and
    gold mana is not. Only effects allowed in combat can be played while you are inside.
  standing: consensus
  asks:
    - >-
      Can I use black mana in a Dungeon by day? | can i use black mana in a tomb | Can you use
      a black Source die in a Dungeon during the day? | I entered a dungeon at daytime, can I
      power my strong spell with the black die? | Yes. A Dungeon or Tomb always counts as night,
      so black mana is usable there.
    - >-
      Can I use gold mana in a Dungeon? | can i use gold mana in a tomb | gold mana in dungeon
      | No. A Dungeon or Tomb always counts as night, so gold mana is not usable there.
    - >-
      Do night mana rules apply in a Dungeon? | Do Night mana rules apply in a Dungeon during
      a Day round? | Is it always dark underground for mana purposes? | Yes. A Dungeon or Tomb
      always counts as night, so black mana is usable there and gold mana is not.
  subjects: [dungeon-and-tomb, black-mana, gold-mana, source, day-and-night]
  same_rule: [easily-forgotten-rules-n48]
  references: [combat-q2, energy-steal-q1]
  threads: [article 36606454]

- id: mana-q8
  title: Tokens gained out of turn
  question: Do you keep mana tokens gained when it is not your turn?
  verdict: yes
  summary: >-
    Mana tokens gained outside your turn, such as from Motivation, stay with you until you spend
    them or your coming turn ends.
  points:
    - >-
      A mana token gained outside your turn is lost when your coming turn ends, even if that turn
      has no end-of-turn sequence.
    - >-
      You cannot turn crystals, even surplus ones, into mana tokens while it is not your turn;
      PvP combat is the exception.
  standing: official
  asks:
    - >-
      Do I keep mana tokens gained outside my turn? | Do you keep mana tokens gained when it is
      not your turn? | motivation mana token keep | I got a mana token during my friend's go,
      can I use it on mine? | Yes. A mana token gained outside your turn stays until you spend
      it or your coming turn ends.
    - >-
      When does mana gained between turns expire? | When does a mana token gained on another player's
      turn expire? | Does mana I pick up between turns disappear? | A mana token gained outside
      your turn is lost when your coming turn ends, even if that turn has no end-of-turn sequence.
    - >-
      Can I use crystals outside my turn? | Depends. You cannot turn crystals into mana tokens
      while it is not your turn, except in PvP combat.
  subjects: [motivation]
  references: [mana-s9, mana-q10]
  cites: [Rulebook p. 5]
  threads: [article 46765865, article 20855758]

- id: mana-s9
  title: Fourth crystal at turn's end
  question: Does a fourth crystal from a Mine or a combat reward give you a mana token?
  verdict: no
  summary: >-
    A Mine or combat reward that would give a fourth crystal of a color gives nothing, not even
    a token, since it comes after unused tokens are cleared in step 3a of your end of turn.
  points:
    - >-
      Mana tokens gained any other way after step 3a last until you spend them or reach step 3a
      of your next turn.
    - >-
      Crystals cannot be turned into mana outside your turn or during your end-of-turn sequence,
      except in PvP combat, whether you attend fully or partially.
  standing: consensus
  asks:
    - >-
      Does a Mine give a token if I have three crystals? | Does a fourth crystal from a Mine or
      a combat reward give you a mana token? | mine with 3 crystals already | I won a red crystal
      but have three, do I get a token for next turn? | No. A Mine or combat reward that would
      give a fourth crystal of a color gives nothing, not even a token.
    - >-
      When do I lose mana tokens? | When are unused mana tokens lost? | Unused mana tokens are
      cleared in step 3a of your end of turn.
    - >-
      Can I turn a crystal into mana between turns? | Can I crack a gem for mana while waiting
      for my go? | No. Crystals cannot be turned into mana outside your turn or during your end-of-turn
      sequence, except in PvP combat.
    - >-
      Can I spend crystals in PvP? | Can crystals be spent when partially attending PvP? | Yes.
      Crystals can be turned into mana in PvP combat, whether you attend fully or partially.
  subjects: [crystals, end-of-turn, mines, rewards, player-versus-player-combat]
  cites: [Lost Legion p. 10]
  threads: [thread 1468372, article 19591431]

- id: mana-q10
  title: Tokens, crystals and dice
  question: How does a mana token differ from a crystal?
  summary: >-
    A mana token lies in your play area and goes back to the bank at the end of your turn, used
    or not. A crystal sits in the Inventory on your Hero card until you spend it. The same plastic
    pieces stand for both.
  points:
    - >-
      Pure mana is what powers cards. Source dice and mana tokens are pure mana, and a crystal
      can become pure mana for free whenever you like during your turn.
    - >-
      A die, a token and a crystal of one color pay for the same things, unless an effect names
      one form; Source dice also have their own limits on use.
    - >-
      You get a mana token only where an effect gives one, such as a Magical Glade or the basic
      effect of Concentration.
    - >-
      You get a crystal only where an effect gives one, such as Crystallize or a Crystal Mine.
    - >-
      Most players put spent mana on the card or Unit that it powers. Laying tokens on their side
      and standing crystals up tells them apart if you take a play back.
  standing: official
  asks:
    - >-
      What is the difference between mana tokens and crystals? | How does a mana token differ
      from a crystal? | What is a mana token? | mana token vs crystal | A mana token goes back
      to the bank at the end of your turn, while a crystal stays in your Inventory until spent.
    - >-
      What is pure mana? | Pure mana is what powers cards: Source dice and mana tokens, and any
      crystal that you convert for free during your turn.
    - >-
      Which pieces are the mana tokens? | Which pieces in the box are the mana tokens? | The same
      plastic pieces stand for both: mana tokens lie in your play area, and crystals sit in your
      Inventory.
    - >-
      Do mana tokens go in my Inventory? | Does a mana token go into my Inventory? | No. A mana
      token lies in your play area and goes back to the bank at the end of your turn.
    - >-
      Can a crystal power a card? | can i use crystals as mana | Yes. A crystal can become pure
      mana of its color for free whenever you like during your turn.
    - >-
      How do I get crystals? | You get a crystal only where an effect gives one, such as Crystallize
      or a Crystal Mine.
    - >-
      How do I get mana tokens? | You get a mana token only where an effect gives one, such as
      a Magical Glade or the basic Concentration.
  subjects: [crystals, source]
  references: [mana-s9]
  cites: [Rulebook p. 5]
  threads: [article 39184576]
  added: true

- id: mana-s11
  title: Mana color gives no element
  question: Does powering an Attack or Block with red or blue mana make it Fire or Ice?
  verdict: no
  summary: >-
    The color of the mana that you pay gives an Attack or Block no element. An Attack or Block
    is Fire or Ice only if the effect's text calls it so.
  standing: consensus
  asks:
    - >-
      Does red mana make my Attack Fire? | does blue mana make my block ice | Does powering an
      Attack or Block with red or blue mana make it Fire or Ice? | Is an Attack powered by red
      mana a Fire Attack? | blue mana ice block | I powered Rage with red mana, is that fire damage?
      | Does the mana I spend change the type of my attack? | No. The mana that you pay gives
      no element; an Attack or Block is Fire or Ice only if its text says so.
  subjects: [elements, fire-attack, ice-attack]
  threads: [thread 2859749]
  added: true

- id: mana-s12
  title: What a Source die can pay for
  question: Can a Source die pay for anything that needs mana?
  verdict: yes
  summary: >-
    A Source die that you are allowed to use, whether your one for the turn or an extra from an
    effect such as the basic Mana Draw, can pay for anything that takes mana, unless the effect
    says otherwise.
  points:
    - >-
      A Source die can power an Action card, pay for the basic Crystallize, activate a Unit ability,
      choose the effect of Mana Bolt or pay at an altar.
    - >-
      The Source dice that you used are rerolled and put back in your end-of-turn sequence, unless
      a rule or effect says otherwise.
    - >-
      A die rerolled at the end of a turn keeps whatever color it shows, even if over half of
      the Source is then black or gold.
  standing: consensus
  asks:
    - >-
      What can I use a Source die for? | What can I spend a Source die on? | A Source die that
      you are allowed to use can pay for anything that takes mana, unless the effect says otherwise.
    - >-
      Can a Source die power a Unit? | Can a Source die pay for anything that needs mana? | Can
      I power a Unit's ability with a die from the Source? | Yes. A Source die that you are allowed
      to use can pay for anything that takes mana, including a Unit ability.
    - >-
      Can I use a Source die for Crystallize? | source die for crystallize | Yes. A Source die
      can pay for the basic Crystallize.
    - >-
      When do I reroll a used die? | When do used dice go back to the Source? | The Source dice
      that you used are rerolled and put back in your end-of-turn sequence, unless a rule or effect
      says otherwise.
    - >-
      Do I roll again if my returned die is black? | My rerolled die came up black and now most
      of the Source is black, do I roll again? | No. A die rerolled at the end of a turn keeps
      its color, even if most of the Source is then black or gold.
  subjects: [source, crystallize, mana-bolt, ancient-ruins, end-of-turn]
  references: [mana-s4, mana-q10, mana-s13]
  threads: [thread 3102746, article 18252011]
  added: true

- id: mana-s13
  title: Half the Source in basic colors
  question: >-
    Do you reroll the Source in mid-Round when more than half of its dice are black or gold?
  verdict: no
  summary: >-
    When the Source is rolled for a new Round, half or more of its dice must show basic colors:
    if too few do, reroll every black and gold die, and repeat until enough do. Later in the Round
    the Source is never rerolled for having too many black or gold dice.
  standing: official
  asks:
    - >-
      When do we reroll black and gold dice? | When are black and gold Source dice rerolled? |
      half the dice basic colors | Which dice do I reroll when setting up the Source? | When the
      Source is rolled for a new Round, reroll every black and gold die until at least half the
      dice show basic colors.
    - >-
      Do we reroll a mostly black Source mid-Round? | Do you reroll the Source in mid-Round when
      more than half of its dice are black or gold? | All the dice in the pool have turned black,
      do we reroll them? | No. During a Round, the Source is never rerolled for having too many
      black or gold dice.
    - >-
      Must half the Source start in basic colors? | Yes. When the Source is rolled for a new Round,
      half or more of its dice must show basic colors.
  subjects: [source, black-mana, gold-mana]
  references: [mana-s12]
  cites: ['Official FAQ, Commonly Missed Rules']
  threads: [article 23861749, article 21480573]
  added: true

- id: mana-s14
  title: The die for a Dungeon reward
  question: Is the die rolled for a Dungeon's reward taken from the Source?
  verdict: no
  summary: >-
    To decide a Dungeon's reward, roll a spare mana die from the bank. The Source dice are not
    touched.
  standing: official
  asks:
    - >-
      Which die do I roll for a Dungeon reward? | dungeon reward die | Roll a spare mana die from
      the bank for a Dungeon's reward, leaving the Source untouched.
    - >-
      Does the Dungeon reward roll use a Source die? | Is the die rolled for a Dungeon's reward
      taken from the Source? | I cleared a dungeon, does the reward roll change a die in the pool?
      | No. A Dungeon's reward is rolled with a spare mana die from the bank.
  subjects: [dungeon-and-tomb, rewards, source]
  references: [basics-rolling-a-spare-die]
  cites: [Rulebook p. 3]
  threads: [thread 3624182]
  added: true
