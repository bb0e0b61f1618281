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
    - >-
      How are elite and regular Units dealt to the offer? | In what order are Units dealt to the
      offer once a core tile is revealed? | Is the first card of the Unit offer elite or regular
      after a core tile? | unit offer gold or silver first | How do we mix the two troop decks
      when refilling the market? | Once a core tile is revealed, each Round's Unit offer starts
      with an elite Unit and alternates with regular ones.
    - >-
      How many elite Units go in an odd-sized offer? | We need five units and a core tile is out,
      how many are gold? | Once a core tile is revealed, the Unit offer starts with an elite Unit
      and alternates, so five Units include three elite ones.
    - >-
      When do elite Units appear? | when do gold units come into the offer | Elite Units are dealt
      into each new Round's offer once a core tile has been revealed.
    - >-
      Do I deal an elite Unit first after a core tile? | is the first unit gold once a core tile
      is out | Yes. Once a core tile is revealed, every Round's Unit offer starts with an elite
      Unit.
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
    - >-
      Do I need a matching site to recruit through an effect? | Must you be at a matching site
      to recruit a Unit through an effect? | Do I have to be in a town when a card gives me a
      free follower? | No. As a rule, an effect that recruits a Unit works wherever you are, unless
      it names a place.
    - >-
      Can a recruiting effect be used anywhere? | Do recruiting effects ignore a Unit's site icons?
      | recruit by card anywhere | My card says recruit a unit and I'm in a forest, can I? | Yes.
      As a rule, an effect that recruits a Unit works wherever you are, unless it names a place.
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
    - >-
      Can I recruit more than one Unit in a turn? | Can you recruit several Units in one interaction?
      | recruit two units same turn | can i buy multiple units at once | Yes. You may recruit
      several Units in one interaction.
    - >-
      Can I use a Unit the turn I recruit it? | Can a Unit be activated on the turn it is recruited?
      | can i use a unit right after buying it | Yes. A Unit recruited in an interaction is usable
      at once.
    - >-
      Can a new Unit's Influence recruit another Unit? | I just hired Peasants, can I tap them
      for influence to hire another? | Yes. A newly recruited Unit is usable at once, even to
      make Influence for the next recruit.
    - >-
      Must I wait a turn to use a new Unit? | do units have summoning sickness | No. A Unit recruited
      in an interaction is usable at once.
    - >-
      Can I draw a Spell the turn I buy it? | Can I draw a spell I just bought in the same turn?
      | Yes. A bought Spell or Advanced Action goes on top of your Deed deck at once, where a
      draw effect can reach it.
    - >-
      When do I get the things I buy? | Do I get things I buy right away or at end of turn? |
      Purchases arrive immediately, except Artifacts, which come at the end of the turn like combat
      rewards.
    - >-
      Where does a bought Spell or Advanced Action go? | where do purchased cards go | New Spells
      and Advanced Actions go on top of your Deed deck unless stated otherwise.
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
    - >-
      Can I disband a Unit at any time? | Can you disband a Unit whenever you like? | disband
      unit anytime | Can I just fire a follower I don't want? | No. You may disband a Unit only
      while recruiting a new one with no free Command token; Magic Familiars can also be left
      unpaid.
    - >-
      When can I disband a Unit? | When may a Unit be voluntarily disbanded? | how do i get rid
      of a unit | You may disband a Unit only while recruiting a new one, and only if you have
      no free Command token.
    - >-
      Can I disband a Unit with a free Command token? | I have an empty command slot, can I still
      replace my wounded unit? | No. You may disband a Unit for a new recruit only if you have
      no free Command token.
    - >-
      Can I disband a Unit to recruit another? | can i replace a unit when my slots are full |
      Yes. With no free Command token, you may disband a Unit while recruiting a new one.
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
    - >-
      Does "any card" include Wounds or Units? | Does 'any card' in an effect include Units or
      Wounds? | The effect says discard a card, can I use a wound or one I already played? | No.
      As a rule, "any card" means a non-Wound card now in your hand, never a Unit or a card already
      played.
    - >-
      Do Units count as cards for effects? | Does a Unit count as a card? | Can I give up a follower
      when something asks for a card? | No. When an effect speaks of "a card" or "any card", it
      never means a Unit.
    - >-
      What does "any card" mean? | any card meaning | As a rule, "any card" or "a card" means
      a non-Wound card now in your hand.
    - >-
      Can I discard a played card to pay for an effect? | can a card i already used be the discard
      | No. An effect that asks for "a card" means one still in your hand.
    - >-
      Does a bonus to my next card apply to a Unit? | No. A bonus to the next card that you play
      does not apply to a Unit's ability.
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
    - >-
      Do Units' red or blue special effects beat matching Resistance? | Do a Unit's red or blue
      mana special effects work on enemies with the matching Resistance? | unit blue ability vs
      ice resistance | No. Apart from Attack and Block, a Unit's red-powered ability does nothing
      against Fire Resistance, nor a blue-powered one against Ice Resistance.
    - >-
      Which Unit abilities does Fire or Ice Resistance stop? | Which Unit abilities are stopped
      by Fire or Ice Resistance? | Do fireproof monsters shrug off my troops' magic tricks? |
      Fire Resistance stops red-powered and Ice Resistance blue-powered Unit effects other than
      Attack and Block, which concerns only Delphana Masters and Amotep Freezers.
    - >-
      Does Fire Resistance stop a Unit's red special effect? | I paid red for my unit's special
      effect, does a fire resistant enemy ignore it? | Yes. Apart from Attack and Block, a Unit
      ability powered by red mana does nothing to an enemy with Fire Resistance.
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
    - >-
      What do the shield icons on Units mean? | What do the shield icons beside Unit abilities
      mean? | unit shield symbol | My unit shows an outlined shield and a black one, what's the
      difference? | Beside a Unit ability, a solid black shield marks Block points and a hollow
      shield marks some other Block phase effect.
    - >-
      What does a hollow shield on a Unit mean? | What is the hollow shield icon on a Unit card?
      | What is the little empty shield picture on my troops? | A hollow shield beside a Unit
      ability marks a Block phase effect other than Block points.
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
    - >-
      Do Unit icons limit when abilities can be used? | Do the icons beside Unit abilities restrict
      when they can be used? | Are Unit ability icons a timing restriction? | unit icons phase
      limit | The Walkthrough says the pictures show when troops can act, is that a rule? | No.
      The lean is that Unit ability icons are only reminders, though some players follow the Walkthrough
      and treat them as limits.
    - >-
      Can a Unit's shield icon ability be used in the Ranged phase? | My unit's ability has a
      shield icon, can I use it in the ranged phase? | Depends. The lean is that a Unit's shield
      icon sets no timing limit, but strict readers bar such abilities before the Block phase.
    - >-
      Can a Unit's bow icon ability be used in the Attack phase? | Can a unit ability with a bow
      icon be used in the Attack phase? | Yes. Unit abilities with a bow or catapult icon are
      allowed in the Attack phase on any reading.
    - >-
      Do the pictures on Skill tokens limit timing? | No. The lean is that pictures on Skill tokens
      are reminders, except the frequency arrows; the description cards' icons do limit timing.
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
    - >-
      Does taking damage spend a Unit? | Does assigning damage to a Unit make it spent? | does
      soaking a hit tap my unit | No. Using an ability spends a Unit, but taking damage does not.
    - >-
      Can a wounded Unit be ready? | Can a Unit be both Wounded and Ready? | Yes. Wounded and
      spent are separate states, so a Unit can be wounded and ready, though it cannot be activated.
    - >-
      What is the difference between wounded and spent? | wounded vs spent unit | A Unit is spent
      by using an ability and wounded by damage, and it must be both ready and unwounded to be
      activated.
    - >-
      Can a Unit attack after taking damage without a Wound? | My unit soaked damage without a
      wound, can it still attack? | Yes. Taking damage does not spend a Unit, so a ready Unit
      that stays unwounded can still be activated.
    - >-
      Can I use a wounded Unit? | Can a hurt follower use its abilities? | can a wounded unit
      attack | No. A Unit must be ready and unwounded to be activated.
    - >-
      Can a Unit take damage twice in a turn? | Can the same unit soak two hits in one turn? |
      No. A Unit can be assigned damage only once a turn, even if it takes no Wound.
    - >-
      Does blocking spend a Unit? | is my unit used up after blocking | Yes. Using any ability,
      blocking included, spends a Unit.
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
    - >-
      Can I use a Unit again after readying it? | Can a Unit that you ready be used again in the
      same turn? | use unit again after readying | Yes. A spent Unit that is readied can be activated
      again that turn.
    - >-
      Can I use a Unit twice in one turn? | Can I activate the same Unit twice in one turn? |
      Depends. A spent Unit can be activated again that turn only if something readies it first.
    - >-
      Does a readied Unit's second Move add to its first? | My Herbalists readied my Peasants,
      does their second Move 2 add to the first? | Yes. In the Movement phase, Peasants spent,
      readied and spent again give Move 4, which can pay for one space.
  subjects: [refresh-unit, units, peasants, herbalists]
  references: [movement-s1, miscellaneous-s9]
  threads: [thread 2904435]
  added: true
