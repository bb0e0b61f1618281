section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-source-die
  title: One Source die a turn
  question: How many dice can you use from the Source each turn?
  summary: >-
    You may use one Source die per turn, as one mana of the color it shows. Effects that grant
    further dice are in addition to that one, and there is no such limit on tokens and crystals.
  standing: official
  asks:
    - >-
      How many Source dice can I use per turn? | how many mana dice can i take | How many dice
      can you use from the Source each turn? | mana dice per turn | You may use one Source die
      per turn, plus any that effects grant.
    - >-
      How does the Source work? | how do i get mana | how do mana dice work | How do I get mana
      from the shared pool? | Once per turn you may use one Source die as one mana of the color
      it shows.
    - >-
      Can I use two Source dice in one turn? | can i take more than one mana die | I already used
      a die this turn, can I take a second? | can i use two mana dice | can i take two dice from
      the source | No. You may use only one Source die per turn, unless an effect grants more.
    - >-
      Am I limited to one Source die per turn? | only one die a turn | is it one mana die per
      turn | Yes. You may use one Source die per turn, unless an effect grants more.
    - >-
      Can I use a Source die every turn? | do i get a mana die each turn | can i take a mana die
      every turn | Yes. You may use one Source die on each of your turns.
    - >-
      Do extra dice from effects count against my one die? | does mana draw use up my normal die
      | No. Dice that effects grant are in addition to your one Source die.
    - >-
      Is there a limit on mana tokens and crystals per turn? | am i limited to one mana per turn
      | No. Only Source dice are limited to one a turn; you may spend any number of tokens and
      crystals.
    - >-
      Can one die power two cards? | can i use the same mana die twice in a turn | can i use one
      die for two cards | No. A Source die gives just one mana of the color it shows.
  subjects: [source, mana]
  references: [mana-q1, easily-forgotten-rules-n8, basic-rule-misunderstandings-n37]
  cites: ['Rulebook, Using Mana']

- id: basics-returning-source-dice
  title: Rerolling used dice
  question: When is a used Source die rerolled?
  summary: >-
    Reroll the dice you used and put them back in the Source as the first step of ending your
    turn. Dice you did not use keep their faces.
  standing: official
  asks:
    - >-
      When do I reroll a used mana die? | when does the die go back in the source | When is a
      used Source die rerolled? | When do mana dice return to the Source? | when reroll mana die
      | Reroll the dice you used and return them to the Source as the first step of ending your
      turn.
    - >-
      Do I reroll a mana die right after using it? | does the die go back immediately | I just
      spent a die, do I roll it right away? | do i reroll the die immediately | No. A used die
      is rerolled and returned only as you end your turn.
    - >-
      Do I reroll the die I used? | is a used mana die rerolled at end of turn | do i reroll used
      mana dice | Yes. The dice you used are rerolled and returned to the Source as you end your
      turn.
    - >-
      Do I reroll the whole Source after my turn? | are all mana dice rerolled every turn | Does
      the whole pool get rerolled after my turn? | do i reroll all dice every turn | do unused
      dice get rerolled each turn | No. Only the dice you used are rerolled; the others keep their
      faces.
    - >-
      Do unused Source dice keep their colors? | do the other dice stay the same | Yes. Source
      dice that you did not use keep their faces when your turn ends.
    - >-
      Can I keep a mana die for my next turn? | can i keep a die between turns | No. Dice you
      used go back to the Source as you end your turn.
  subjects: [source, end-of-turn]
  same_rule: [basic-rule-misunderstandings-n37]
  references: [basic-rule-misunderstandings-n37]
  cites: ['Rulebook, Using Mana', 'Rulebook, End of the Turn']

- id: basics-taking-die-without-using
  title: Taking a die unused
  question: Can you take a Source die without using its mana?
  verdict: no
  summary: >-
    A Source die is taken only at the moment you spend its mana. You cannot take one to hold for
    later, or just to have it rerolled.
  standing: official
  asks:
    - >-
      Can I take a Source die without using it? | Can you take a Source die without using its
      mana? | Can I grab the red die so my opponent cannot have it? | can i take a die and not
      use it | No. A Source die is taken only at the moment you spend its mana.
    - >-
      Must I use the mana of a die I take? | do i have to spend a die i took | Yes. A Source die
      is taken only at the moment you spend its mana.
    - >-
      Can I take a die just to reroll it? | can i reroll a source die without spending it | take
      die just to reroll | No. You cannot take a Source die just to have it rerolled.
    - >-
      Can I save a Source die for later? | can i hold a mana die | Can I reserve a die from the
      pool? | No. You cannot take a Source die to hold for later.
    - >-
      When do I take a die from the Source? | do i pick my die at the start of my turn or later
      | You take a Source die at the moment you spend its mana.
  subjects: [source, mana]
  references: [mana-s5, basic-action-cards-s5]
  cites: ['Rulebook, Using Mana']

- id: basics-mana-tokens
  title: Mana tokens expire
  question: Can you keep a mana token for a later turn?
  verdict: no
  summary: >-
    Mana tokens in your play area are lost when your turn ends; one gained between your turns
    lasts through your coming turn. Only crystals in your Inventory last longer, and a token becomes
    a crystal only through an effect that says so.
  standing: official
  asks:
    - >-
      Do mana tokens carry over to my next turn? | can i keep unused mana | can i save mana tokens
      between turns | Can you keep a mana token for a later turn? | unused mana carry over | do
      mana tokens carry over | can i keep mana tokens | No. Mana tokens in your play area are
      lost when your turn ends; only crystals last longer.
    - >-
      Do I lose unused mana at the end of my turn? | do mana tokens disappear at end of turn |
      do mana tokens expire | do i lose unused mana tokens | Yes. Mana tokens in your play area
      are lost when your turn ends; crystals stay in your Inventory.
    - >-
      How long do mana tokens last? | what happens to leftover mana | What is the difference between
      a mana token and a crystal? | What is pure mana? | A mana token, or pure mana, lasts until
      your turn ends, while a crystal stays in your Inventory.
    - >-
      Can I turn a mana token into a crystal? | can i store leftover mana as a crystal | I have
      a spare red token, can I store it as a crystal? | Depends. A mana token becomes a crystal
      only through an effect that says so; otherwise it is lost when your turn ends.
    - >-
      Does unused mana become a crystal? | do leftover tokens go to my inventory | do mana tokens
      turn into crystals automatically | No. Unused mana tokens are lost when your turn ends,
      unless an effect makes them crystals.
    - >-
      Can I use a mana token gained between my turns? | do i keep mana i got on another player's
      turn | Yes. A mana token gained between your turns lasts through your coming turn.
  subjects: [mana, crystals]
  references: [mana-q8, mana-s9]
  cites: ['Rulebook, Using Mana', 'Rulebook, "Gain" Effects', 'Rulebook, End of the Turn']

- id: basics-using-crystals
  title: Using crystals
  question: How do crystals work?
  summary: >-
    A crystal is stored mana that stays in your Inventory until you spend it. At any point in
    your turn you may turn as many as you like into mana of their colors, on top of your Source
    die. Crystals are red, blue, white or green, never gold or black.
  standing: official
  asks:
    - >-
      How do crystals work? | what are crystals for | how to use crystals | A crystal is stored
      mana: at any point in your turn you may spend it as one mana of its color.
    - >-
      How many crystals can I use per turn? | How many crystals can I spend in a turn? | You may
      spend as many crystals as you like in a turn, on top of your Source die.
    - >-
      Can I use several crystals in one turn? | can i spend more than one crystal | can i use
      multiple crystals per turn | can i use two crystals at once | Yes. You may spend as many
      crystals as you like in a turn.
    - >-
      Can I use a crystal and a die in one turn? | Can I use a crystal and a die in the same turn?
      | can i use crystals and a die together | Yes. Crystals can be spent on top of your Source
      die.
    - >-
      Do I keep crystals between Rounds? | do crystals carry over to the next turn | Do I keep
      my gems between rounds? | do crystals carry over between rounds | do i keep my crystals
      | Yes. A crystal stays in your Inventory until you spend it.
    - >-
      Do I lose crystals at the end of a Round? | do crystals expire | do crystals disappear at
      end of turn | do i lose unused crystals | No. A crystal stays in your Inventory until you
      spend it.
    - >-
      Can I use crystals during combat? | can i spend a crystal mid fight | can i use crystals
      in a fight | Yes. You may turn crystals into mana at any point in your turn.
    - >-
      Are there gold or black crystals? | can i get a black crystal | can i have a gold crystal
      | do gold crystals exist | do black crystals exist | No. Crystals are red, blue, white or
      green, never gold or black.
    - >-
      Do I get a crystal back after using it? | are crystals reusable | do spent crystals come
      back | No. A crystal leaves your Inventory when you spend it.
    - >-
      What is my Inventory? | where do i keep my crystals | what does inventory mean | Your
      Inventory is the part of your Hero card where you store crystals.
  subjects: [crystals, mana]
  references: [mana-s9, easily-forgotten-rules-n4]
  cites: ['Rulebook, Using Mana']

- id: basics-crystal-limit
  title: Three crystals per color
  question: How many crystals can you hold?
  summary: >-
    Your Inventory holds three crystals of each basic color. If an effect gives you a fourth,
    take a mana token of that color instead; a fourth from a Mine or a combat reward gives nothing.
  standing: official
  asks:
    - >-
      How many crystals can I hold? | inventory limit | How many crystals can you hold? | What
      is the crystal limit? | max crystals | Your Inventory holds three crystals of each basic
      color.
    - >-
      Is there a limit on crystals? | is there a crystal limit | Yes. Your Inventory holds at
      most three crystals of each basic color.
    - >-
      Can I have more than three crystals of one color? | can i keep a fourth crystal of a color
      | can i have four crystals of one color | No. Your Inventory holds at most three crystals
      of each basic color.
    - >-
      What happens if I gain a fourth crystal? | I have three blue crystals and gain another,
      what happens? | What if my gem storage is full? | A fourth crystal of a color from an effect
      becomes a mana token; a fourth from a Mine or combat reward gives nothing.
    - >-
      Is the crystal limit per color? | can i have more than three crystals in total | Yes. The
      limit is three crystals of each basic color, not three in all.
    - >-
      Does a Mine give anything if I have three of its crystals? | No. A fourth crystal of a color
      from a Mine or a combat reward gives nothing.
  subjects: [crystals]
  references: [easily-forgotten-rules-n4, mana-s9]
  cites: ['Rulebook, Using Mana', 'Rulebook, "Gain" Effects', 'Rulebook, End of the Turn']

- id: basics-gold-mana
  title: Gold mana
  question: What can gold mana be used for?
  summary: >-
    By day, gold mana stands in for red, blue, white or green, but never black. It is unusable
    at night and inside a Dungeon or Tomb, and there are no gold crystals.
  standing: official
  asks:
    - >-
      What is gold mana for? | how does gold mana work | What can gold mana be used for? | It
      is day and I took the gold die, which colors can it be? | What does the yellow die face
      do? | By day, gold mana stands in for red, blue, white or green, but never black.
    - >-
      Is gold mana wild? | can gold be any basic color | is gold mana wild during the day | Yes.
      By day, gold mana stands in for red, blue, white or green, though never black.
    - >-
      Can I take a gold die at night? | gold mana at night | does gold mana work at night | can
      i use gold dice at night | No. Gold mana is unusable at night.
    - >-
      Can I use gold mana in a Dungeon? | does gold mana work in a tomb | can i use gold in a
      tomb | No. Gold mana is unusable inside a Dungeon or Tomb, even by day.
    - >-
      Can gold mana be used as black? | can gold pay the black mana for a strong spell | can gold
      replace black mana | does gold count as black | No. Gold mana never stands in for black.
    - >-
      Can gold mana power a card by day? | can i cast a basic spell with gold mana by day | Yes.
      By day, outside Dungeons and Tombs, gold mana stands in for any basic color.
    - >-
      Is gold mana only usable by day? | Yes. Gold mana works only by day, and not inside a Dungeon
      or Tomb.
    - Can I keep gold mana as a gold crystal? | No. There are no gold crystals.
  subjects: [gold-mana, day-and-night]
  references: [mana-s4, mana-s6, easily-forgotten-rules-n6]
  cites: ['Rulebook, Using Mana']

- id: basics-black-mana
  title: Black mana
  question: What can black mana be used for?
  summary: >-
    Black mana pays for effects that call for it, chiefly the strong side of Spells, and only
    at night or inside a Dungeon or Tomb. It is not wild, so it cannot replace a basic color,
    and there are no black crystals.
  standing: official
  asks:
    - >-
      What is black mana for? | how does black mana work | What can black mana be used for? |
      What is dark mana good for? | Black mana pays for effects that call for it, chiefly strong
      Spells, at night or inside a Dungeon or Tomb.
    - >-
      Is black mana wild at night? | can black mana be any color | can i use black as any color
      | does black mana count as any color | No. Black mana is not wild and cannot replace a basic
      color.
    - >-
      Can black mana power an Action card? | can i use a black die for a normal card's strong
      effect | It is night, can the black die power my Action card? | No. Black mana cannot replace
      the basic color that powers an Action card.
    - >-
      Can I use black mana during the day? | can i take a black die in daytime | black mana during
      day | Depends. By day, black mana is usable only inside a Dungeon or Tomb.
    - >-
      Can I use black mana in a Dungeon by day? | does black mana work in a tomb | can i use black
      mana in dungeons | Yes. Black mana is usable inside a Dungeon or Tomb, even by day.
    - >-
      Can I use black mana at night? | does black mana work at night | Yes. At night, black mana
      pays for effects that call for it, chiefly the strong side of Spells.
    - >-
      Can I store black mana as a crystal? | can i crystallize black mana | No. There are no black
      crystals.
  subjects: [black-mana, day-and-night]
  references: [mana-s3, mana-s6, mana-q7, easily-forgotten-rules-n5, easily-forgotten-rules-n7]
  cites: ['Rulebook, Using Mana', 'Rulebook, Deed Cards']

- id: basics-depleted-dice
  title: Depleted dice
  question: What is a depleted die?
  summary: >-
    A Source die showing black by day, or gold at night, is depleted. It stays in the Source,
    set to one side, and normally cannot be taken, so it is not rerolled with the used dice. A
    black die is usable by day inside a Dungeon or Tomb.
  standing: official
  asks:
    - >-
      What is a depleted die? | depleted mana | A Source die showing black by day, or gold at
      night, is depleted and normally cannot be taken.
    - >-
      Are depleted dice rerolled during a Round? | do stuck dice get rerolled at the end of a
      turn | I rolled black when returning my die by day, do I roll again? | No. During a Round,
      a depleted die stays in the Source and is not rerolled with the used dice.
    - >-
      What happens to depleted dice? | what if i roll gold at night | what if i roll black by
      day | What do we do with dead dice stuck in the pool? | A depleted die stays in the Source,
      set to one side, and normally cannot be taken.
    - >-
      Do depleted dice stay in the Source? | does a black die stay stuck during the day | Yes.
      A depleted die stays in the Source, set to one side.
    - >-
      Can I take a depleted die? | Depends. A depleted die normally cannot be taken, but a black
      die is usable by day inside a Dungeon or Tomb.
    - >-
      Can I use a depleted black die in a Dungeon? | Yes. A black Source die is usable by day
      inside a Dungeon or Tomb.
  subjects: [source, black-mana, gold-mana]
  references: [mana-s3, mana-q7]
  cites: ['Rulebook, Using Mana']

- id: basics-source
  title: What the Source is
  question: What is the Source?
  summary: >-
    The Source is the pool of mana dice that all players share, normally two dice more than there
    are players. Once per turn you may use one die as mana of the color it shows, and you reroll and
    return it as your turn ends. Black dice are unusable by day, and gold ones at night.
  standing: official
  asks:
    - >-
      What is the Source? | what is the mana pool | what are the dice for | The Source is the shared
      pool of mana dice, from which you may use one die per turn as mana of the color shown.
  subjects: [source]
  references: [basics-source-die, basics-returning-source-dice, basics-depleted-dice]
  cites:
    - Rulebook, Main Game Area
    - Rulebook, Using Mana
