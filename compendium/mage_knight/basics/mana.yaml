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
    - How does the Source work?
    - mana dice per turn
    - I already used a die this turn, can I take a second?
    - How do I get mana from the shared pool?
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
    - When do mana dice return to the Source?
    - when reroll mana die
    - I just spent a die, do I roll it right away?
    - Does the whole pool get rerolled after my turn?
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
    - Must I use the mana of a die I take?
    - take die just to reroll
    - Can I grab the red die so my opponent cannot have it?
    - Can I reserve a die from the pool?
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
    - What is the difference between a mana token and a crystal?
    - unused mana carry over
    - I have a spare red token, can I store it as a crystal?
    - What is pure mana?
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
    - How many crystals can I spend in a turn?
    - how to use crystals
    - Can I use a crystal and a die in the same turn?
    - Do I keep my gems between rounds?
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
    - What is the crystal limit?
    - max crystals
    - I have three blue crystals and gain another, what happens?
    - What if my gem storage is full?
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
    - Is gold mana wild?
    - gold mana at night
    - It is day and I took the gold die, which colors can it be?
    - What does the yellow die face do?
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
    - Is black mana wild at night?
    - black mana during day
    - It is night, can the black die power my Action card?
    - What is dark mana good for?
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
    - Are depleted dice rerolled?
    - depleted mana
    - I rolled black when returning my die by day, do I roll again?
    - What do we do with dead dice stuck in the pool?
  subjects: [source, black-mana, gold-mana]
  references: [mana-s3, mana-q7]
  cites: ['Rulebook, Using Mana']
