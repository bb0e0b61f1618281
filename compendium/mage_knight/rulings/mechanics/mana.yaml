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
    - Can I use my regular Source die as well as powered Mana Draw?
    - mana draw die limit
    - I used a die to power Mana Draw, can it still take another one?
    - Is 'pay a mana' the same as taking a die from the pool?
  subjects: [mana-draw, source]
  same_rule: [easily-forgotten-rules-n8]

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
    - Must the standard Source die be used before an additional die?
    - mana pull extra die first
    - >-
      I played Mana Pull and have not taken a die yet, can I use the black one as any color?
    - Can I take only the bonus die from the pool and skip my normal one?
  subjects: [source, mana-pull]

- id: mana-s3
  title: Mana by day and night
  question: When can black and gold mana be used?
  summary: >-
    Black mana is unusable by day and gold mana by night, unless a rule specifically allows it,
    as for black mana in a Dungeon or Tomb. Neither color can ever become a crystal. The term
    'depleted die' has no game effect of its own.
  standing: consensus
  asks:
    - What are the Day and Night restrictions on mana?
    - depleted die meaning
    - I have a black token left over, can I turn it into a crystal?
    - Which dice colors are off limits at which time of day?
  subjects: [black-mana, gold-mana, day-and-night, crystals]

- id: mana-s4
  title: Gold mana for site costs
  question: Can gold mana pay for an altar at Ruins or a Spell at a Mage Tower?
  verdict: yes
  summary: >-
    By day, gold mana can replace any basic color, including in the cost of an altar at Ruins
    or of a Spell bought at a Mage Tower.
  standing: consensus
  asks:
    - Can gold mana substitute for a basic color in any payment by day?
    - gold mana altar
    - I am buying a red spell by day, can I pay with the gold die?
    - Does wild mana work for the shrine offering at ruins?
  subjects: [gold-mana, ancient-ruins, mage-tower]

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
    In its Crystallize example the source speaks of a gold token from the Source; it means a gold
    die.
  asks:
    - Must mana from a Source die be used immediately?
    - gold die before dungeon
    - Can I grab the gold die, call it red, then enter the tomb and spend it?
    - Can I take a die from the pool now and hold it for later in the turn?
    - Can I Crystallize a gold die and use the crystal in a Dungeon?
  subjects: [gold-mana, source, dungeon-and-tomb, crystallize]

- id: mana-s6
  title: Gold cannot be black
  question: Can gold mana be used as black mana?
  verdict: no
  summary: >-
    Gold mana can act only as one of the four basic colors, never as black. Black mana is not
    wild and cannot act as a basic color.
  standing: consensus
  asks:
    - Which colors can gold mana stand in for?
    - gold as black mana
    - I need black for my strong spell, will a gold die do?
    - Does the wild mana cover every color, even the dark one?
  subjects: [gold-mana, black-mana]

- id: mana-q7
  title: Mana inside a Dungeon
  question: Can you use a black Source die in a Dungeon during the day?
  verdict: yes
  summary: >-
    It always counts as night in a Dungeon or Tomb, so a black Source die is usable there and
    gold mana is not. Only effects allowed in combat can be played while you are inside.
  standing: consensus
  asks:
    - Do Night mana rules apply in a Dungeon during a Day round?
    - gold mana in dungeon
    - I entered a dungeon at daytime, can I power my strong spell with the black die?
    - Is it always dark underground for mana purposes?
  subjects: [dungeon-and-tomb, black-mana, gold-mana, source, day-and-night]
  same_rule: [easily-forgotten-rules-n48]
  references: [combat-q2, energy-steal-q1]

- id: mana-q8
  title: Tokens gained out of turn
  question: Do you keep mana tokens gained when it is not your turn?
  verdict: yes
  summary: >-
    Mana tokens gained outside your turn, such as from Motivation, stay with you until you spend
    them or your coming turn ends.
  standing: consensus
  asks:
    - When does a mana token gained on another player's turn expire?
    - motivation mana token keep
    - I got a mana token during my friend's go, can I use it on mine?
    - Does mana I pick up between turns disappear?
  subjects: [motivation]
  references: [mana-s9]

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
    - When are unused mana tokens lost?
    - mine with 3 crystals already
    - I won a red crystal but have three, do I get a token for next turn?
    - Can I crack a gem for mana when it is not my go?
    - Can crystals be spent when partially attending PvP?
  subjects: [crystals, end-of-turn, mines, rewards, player-versus-player-combat]
  cites: [Lost Legion p. 10]
