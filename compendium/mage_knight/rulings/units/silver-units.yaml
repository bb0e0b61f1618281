section: Silver Units
kind: unit
filed_under: [silver-units]

rulings:
- id: silver-units-s1
  title: Dealing Elite and Regular Units
  question: In what order are Units dealt to the offer once a core tile is revealed?
  summary: >-
    Once a core tile has been revealed, deal each round's Unit offer beginning with an elite (gold)
    Unit and alternating with regular ones, also when the offer has an odd size.
  points:
    - >-
      Every such Round's offer starts with an elite Unit, however many Rounds ago the core tile
      appeared.
  standing: consensus
  asks:
    - Is the first card of the Unit offer elite or regular after a core tile?
    - unit offer gold or silver first
    - We need five units and a core tile is out, how many are gold?
    - How do we mix the two troop decks when refilling the market?
  subjects: [unit-offer, gold-units]
  threads: [article 13248072, thread 3019717]

- id: silver-units-s2
  title: Recruiting Through an Effect
  question: Must you be at a matching site to recruit a Unit through an effect?
  verdict: no
  summary: >-
    As a rule, an effect that lets you recruit a Unit works wherever you are, unless it names
    a place: a Village, Keep, Mage Tower, City or inhabited space.
  standing: consensus
  asks:
    - Do recruiting effects ignore a Unit's site icons?
    - recruit by card anywhere
    - My card says recruit a unit and I'm in a forest, can I?
    - Do I have to be in a town when a card gives me a free follower?
  subjects: [recruiting, units]
  threads: [thread 745524]

- id: silver-units-q3
  title: Several Recruits in One Interaction
  question: Can you recruit several Units in one interaction?
  verdict: yes
  summary: >-
    You may recruit several Units in one interaction, and each is usable at once, even to make
    Influence for the next. Purchases and gains from card effects arrive immediately; only combat
    rewards wait for the end of the turn. New Spells and Advanced Actions go on top of your Deed
    deck unless stated otherwise, where a draw effect can reach them that turn.
  points:
    - Artifacts are an exception, and always arrive during the end-of-turn steps.
  standing: consensus
  asks:
    - Can a Unit be activated on the turn it is recruited?
    - recruit two units same turn
    - I just hired Peasants, can I tap them for influence to hire another?
    - Can I draw a spell I just bought in the same turn?
    - Do I get things I buy right away or at end of turn?
  subjects: [recruiting, units, interaction-with-locals, influence]
  same_rule: [influence-s4]
  references: [influence-s8]
  threads: [thread 831467, thread 1363333]

- id: silver-units-s4
  title: Disbanding by Choice
  question: Can you disband a Unit whenever you like?
  verdict: no
  summary: >-
    You may choose to disband a Unit only while recruiting a new one, and only if you have no
    free Command token.
  points:
    - >-
      Magic Familiars are the exception: you may let them go by not paying their crystal at the
      start of a Round.
  standing: official
  asks:
    - When may a Unit be voluntarily disbanded?
    - disband unit anytime
    - I have an empty command slot, can I still replace my wounded unit?
    - Can I just fire a follower I don't want?
  subjects: [units, recruiting]
  same_rule: [easily-forgotten-rules-n35, basics-disbanding-units]
  references: [magic-familiars-s6]
  cites: [Official FAQ]
  threads: [article 12673668 official]

- id: silver-units-s5
  title: What 'Any Card' Means
  question: Does 'any card' in an effect include Units or Wounds?
  verdict: no
  summary: >-
    As a rule, 'any card' or 'a card' means a non-Wound card now in your hand. It excludes cards
    already played and never means a Unit.
  points:
    - A bonus to the next card that you play does not apply to a Unit's ability.
  standing: official
  asks:
    - Does a Unit count as a card?
    - any card meaning
    - The effect says discard a card, can I use a wound or one I already played?
    - Can I give up a follower when something asks for a card?
  subjects: [units, wounds]
  cites: [Rulebook p. 4, Walkthrough p. 4, Official FAQ]

- id: silver-units-s6
  title: Against Fire and Ice Resistance
  question: >-
    Do a Unit's red or blue mana special effects work on enemies with the matching Resistance?
  verdict: no
  summary: >-
    Apart from Attack and Block, a Unit ability powered by red mana does nothing to an enemy with
    Fire Resistance, and one powered by blue does nothing to an enemy with Ice Resistance. Only
    Delphana Masters and Amotep Freezers are affected.
  standing: consensus
  asks:
    - Which Unit abilities are stopped by Fire or Ice Resistance?
    - unit blue ability vs ice resistance
    - I paid red for my unit's special effect, does a fire resistant enemy ignore it?
    - Do fireproof monsters shrug off my troops' magic tricks?
  subjects: [fire-resistance, ice-resistance, delphana-masters, amotep-freezers, units]
  threads: [thread 1296338]

- id: silver-units-s7
  title: Solid and Hollow Shield Icons
  question: What do the shield icons beside Unit abilities mean?
  summary: >-
    A solid black shield beside a Unit ability marks Block points. A hollow shield marks some
    other Block phase effect.
  standing: disputed
  dissent: Some players hold that the shield also limits when the ability can be used.
  asks:
    - What is the hollow shield icon on a Unit card?
    - unit shield symbol
    - My unit shows an outlined shield and a black one, what's the difference?
    - What is the little empty shield picture on my troops?
  subjects: [units]
  references: [silver-units-o8]
  threads: [thread 1179266]

- id: silver-units-o8
  title: Whether Icons Limit Timing
  question: Do the icons beside Unit abilities restrict when they can be used?
  verdict: no
  summary: >-
    This is unsettled, but the lean is that Unit ability icons are only visual reminders and do
    not limit timing.
  points:
    - >-
      One Walkthrough sentence ties the icons to timing, but the rulebook neither repeats it nor
      defines them, and the designer says the rulebook holds every rule.
    - >-
      The pictures on Skill tokens are likewise reminders, except the arrows showing frequency.
      Skill description cards use the Deed card icons, which do limit timing.
    - >-
      Outside player-versus-player combat, the strict reading matters only for Amotep Freezers
      and Shocktroops, which could not lower Armor in the Ranged and Siege Attack phase.
    - Even strict readers allow abilities with a bow or catapult icon in the Attack phase.
  standing: open
  dissent: >-
    Some players follow the Walkthrough and treat the icons as limits, so an ability with a shield
    icon cannot be used before the Block phase.
  asks:
    - Are Unit ability icons a timing restriction?
    - unit icons phase limit
    - My unit's ability has a shield icon, can I use it in the ranged phase?
    - The Walkthrough says the pictures show when troops can act, is that a rule?
    - Can a unit ability with a bow icon be used in the Attack phase?
  subjects: [units, amotep-freezers, shocktroops]
  references: [scouts-q2]
  cites: [Walkthrough p. 9]
  threads: [article 8184028 official, thread 1179266]

- id: silver-units-s9
  title: Wounded Versus Spent
  question: Does assigning damage to a Unit make it spent?
  verdict: no
  summary: >-
    Being wounded and being spent are separate states, and a Unit can be either, both or neither.
    Using an ability, blocking included, spends a Unit; taking damage does not. A Unit must be
    ready and unwounded to be activated, and can be assigned damage only once a turn, even if
    it takes no Wound.
  standing: consensus
  asks:
    - Can a Unit be both Wounded and Ready?
    - wounded vs spent unit
    - My unit soaked damage without a wound, can it still attack?
    - Can a hurt follower use its abilities?
    - Can the same unit soak two hits in one turn?
  subjects: [units, assigning-damage, wounds]
  references: [combat-s34, dueling-s3]
  threads: [article 30753376, article 23912816]

- id: silver-units-s10
  title: Using a Unit twice in a turn
  question: Can a Unit that you ready be used again in the same turn?
  verdict: yes
  summary: >-
    A spent Unit that is readied can be activated again that turn. Outside combat, you can spend
    Peasants for Move 2, ready them with Herbalists and spend them for Move 2 again; in the Movement
    phase, that Move 4 can pay for one space, such as a wasteland.
  standing: consensus
  asks:
    - Can I activate the same Unit twice in one turn?
    - use unit again after readying
    - My Herbalists readied my Peasants, does their second Move 2 add to the first?
  subjects: [refresh-unit, units, peasants, herbalists]
  references: [movement-s1, miscellaneous-s9]
  threads: [thread 2904435]
  added: true
