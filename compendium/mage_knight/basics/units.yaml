section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-activating-units
  title: Activating a Unit
  question: How do you activate a Unit?
  summary: >-
    Move the Command token onto a ready, unwounded Unit and choose one of its abilities, first
    paying any mana shown beside that ability. The Unit is then spent. Its effect adds to your
    cards, Skills and other Units.
  standing: official
  asks:
    - >-
      How do I activate a Unit? | how do units work | How do you activate a Unit? | how to use
      units | Move the Command token onto a ready, unwounded Unit and choose one ability, paying
      any mana shown beside it; the Unit is then spent.
    - >-
      Can a Unit use more than one ability at once? | do i get all of a unit's abilities | Can
      a Unit use more than one ability per activation? | can a unit use both abilities | can a
      unit use two abilities | No. Activating a Unit gives just one of its abilities, unless its
      card says otherwise.
    - >-
      Can a Unit block and attack in the same combat? | can i use a unit twice in one fight |
      My Unit just blocked, can it attack too? | can one unit block and attack | No. Activating
      a Unit gives one ability, and the Unit is then spent.
    - >-
      Do I pay mana to activate a Unit? | do units need mana | Do I pay mana to use my troops?
      | Depends. A Unit's ability costs mana only if mana is shown beside that ability.
    - >-
      What does the mana symbol on a Unit mean? | Mana shown beside a Unit's ability must be paid
      first to use that ability.
    - >-
      Can I use several Units in one turn? | can two units attack together | can i use multiple
      units in combat | can i use two units at once | Yes. A Unit's effect adds to those of your
      cards, Skills and other Units.
    - >-
      Is a Unit spent after I use it? | does activating a unit tap it | are units spent after
      use | Yes. A Unit is spent once you activate it.
    - >-
      Can I activate a spent Unit? | can i use an exhausted unit | can i use a unit while it is
      spent | No. Only a ready, unwounded Unit can be activated.
  subjects: [units]
  references: [silver-units-s9, silver-units-q3]
  cites: ['Rulebook, Using Units']

- id: basics-readying-units
  title: Spent and ready Units
  question: When does a spent Unit become ready again?
  summary: >-
    Spent Units, wounded ones included, become ready when the round ends, not after each turn.
    Before then it takes an effect that readies a Unit, which lets it be activated again but cannot
    be used during combat.
  standing: official
  asks:
    - >-
      When do Units become ready again? | when do units refresh | When does a spent Unit become
      ready again? | when do units untap | Spent Units become ready when the Round ends, or earlier
      through an effect that readies a Unit.
    - >-
      How often can I use a Unit? | are units once per turn or once per round | How often can
      I use my followers? | A Unit can be activated once per Round, unless an effect readies it.
    - >-
      Can I use a Unit every turn? | do units ready after each turn | can i use a unit more than
      once per round | I used my Unit last turn, can I use it again? | do units refresh every
      turn | can i use a unit twice per round | No. A spent Unit stays spent until the Round ends,
      unless an effect readies it.
    - >-
      Do Units ready at the end of the Round? | do units refresh each round | do units ready every
      round | do spent units come back next round | Yes. Spent Units, wounded ones included, become
      ready when the Round ends.
    - >-
      What do "spent" and "ready" mean? | What do spent and ready mean? | A ready Unit can be
      activated; a spent one has been used and waits until the Round ends or an effect readies
      it.
    - >-
      Do wounded Units become ready when the Round ends? | Yes. Wounded Units become ready when
      the Round ends, like other spent Units.
    - >-
      Can I use a Unit again after readying it? | Yes. A Unit readied by an effect can be activated
      again.
    - >-
      Can I use a readying effect during combat? | can i refresh a unit in the middle of a fight
      | No. An effect that readies a Unit cannot be used during combat.
    - >-
      What is a spent Unit? | what does it mean when a unit is spent | what does spent mean | A
      spent Unit has its Command token on it, and cannot be activated until it is readied, normally
      when the Round ends.
  subjects: [units, refresh-unit]
  references: [silver-units-s9, miscellaneous-s8]
  cites: ['Rulebook, Using Units', 'Rulebook, Wounds and Healing']

- id: basics-new-units
  title: Newly recruited Units
  question: Can you use a Unit on the turn you recruit it?
  verdict: yes
  summary: >-
    A recruited Unit arrives ready and unwounded, even if it replaces a spent or wounded one,
    and can be activated at once. It sits in your Unit area and never enters your hand or deck.
  standing: official
  asks:
    - >-
      Can I use a Unit on the turn I recruit it? | can i activate a new unit immediately | Can
      you use a Unit on the turn you recruit it? | use unit same turn | can i use a unit right
      after recruiting | can i use a new unit right away | Yes. A recruited Unit arrives ready
      and can be activated at once.
    - >-
      Does a new Unit come in ready? | is a new unit ready if it replaces a spent one | are new
      units ready | Yes. A recruited Unit arrives ready and unwounded, even if it replaces a spent
      or wounded one.
    - >-
      Do new Units have to wait a turn? | does a recruited unit arrive spent | Do new troops have
      to wait a turn? | No. A recruited Unit arrives ready and can be activated at once.
    - >-
      Do Units go into my deck? | do units go in my hand | I just hired a Unit, does it go into
      my deck? | do units get shuffled into my deck | No. A Unit sits in your Unit area and never
      enters your hand or deck.
    - >-
      Where does a recruited Unit go? | where do i put my units | A recruited Unit sits in your
      Unit area, never in your hand or deck.
    - >-
      Does a new Unit inherit the replaced Unit's Wound? | No. A recruited Unit arrives unwounded,
      even if it replaces a wounded one.
  subjects: [units, recruiting]
  references: [silver-units-q3]
  cites: ['Rulebook, Using Units']

- id: basics-wounded-units
  title: Wounded Units
  question: Can a wounded Unit be used?
  verdict: no
  summary: >-
    Until healed, a wounded Unit can neither be activated nor take more damage. It keeps its Command
    token, and its Wound does not go away when the round ends.
  standing: official
  asks:
    - >-
      Can I use a wounded Unit? | can a wounded unit attack | can a wounded unit block | Can a
      wounded Unit be used? | wounded unit activate | My Unit took a Wound in this fight, can
      it still attack? | can wounded units fight | can i activate a wounded unit | No. A wounded
      Unit cannot be activated until it is healed.
    - >-
      Can a wounded Unit take more damage? | can i wound the same unit again | Can I assign damage
      to a wounded Unit? | can a wounded unit absorb damage | No. A wounded Unit cannot be given
      damage until it is healed.
    - >-
      Do Units heal at the end of a Round? | do unit wounds go away between rounds | Do injured
      troops recover by themselves next round? | do units heal between rounds | do units heal
      automatically | No. A Unit's Wound does not go away when the Round ends.
    - >-
      Does a Unit stay wounded between Rounds? | do wounds on units carry over | do units keep
      their wounds | Yes. A Unit stays wounded until it is healed, even when the Round ends.
    - >-
      Must I heal a Unit before using it? | Yes. A wounded Unit must be healed before it can be
      activated.
    - >-
      Does a wounded Unit still take up a Command token? | do wounded units count toward my unit
      limit | Yes. A wounded Unit keeps its Command token.
    - >-
      What happens when a Unit is wounded? | what does a wound do to a unit | Until healed, a
      wounded Unit can neither be activated nor take more damage.
  subjects: [units, wounds]
  references: [easily-forgotten-rules-n37, silver-units-s9]
  cites: ['Rulebook, Wounds and Healing', 'Rulebook, Using Units']

- id: basics-command-limit
  title: Command limit
  question: How many Units can you have?
  summary: >-
    You can have one Unit for each Command token you own. You start with one token and gain another
    at levels 3, 5, 7 and 9.
  standing: official
  asks:
    - >-
      How many Units can I have? | unit limit | How many Units can you have? | What is my Command
      limit? | max units | I am level 3, how many Units may I lead? | You can have one Unit per
      Command token: one at the start, and one more at each of levels 3, 5, 7 and 9.
    - >-
      How do I get more Command tokens? | when can i have a second unit | How do I get more army
      slots? | You gain a Command token at levels 3, 5, 7 and 9.
    - What are Command tokens for? | Each Command token lets you have one Unit.
    - >-
      Is there a limit on my number of Units? | is there a unit limit | Is there a limit on how
      many Units I have? | Yes. You can have one Unit for each Command token you own.
    - >-
      Can I have more Units than Command tokens? | can i go over my command limit | No. You can
      have only one Unit for each Command token you own.
    - >-
      Can I have a Unit at level 1? | do i start with a command token | can i recruit at level
      1 | Yes. You start with one Command token, enough for one Unit.
    - >-
      Do I get a Command token at every level? | No. Command tokens come at levels 3, 5, 7 and
      9.
  subjects: [units, level-up]
  references: [basic-rule-misunderstandings-n5, easily-forgotten-rules-n39]
  cites: ['Rulebook, Using Units', 'Rulebook, End of the Turn']

- id: basics-disbanding-units
  title: Disbanding a Unit
  question: When can you disband a Unit?
  summary: >-
    You may disband a Unit only to make room for a new one when no Command token is free. Any
    Unit will do, even a spent or wounded one, and it leaves the game.
  points:
    - >-
      Magic Familiars are the exception: you may let them go by not paying their crystal at the
      start of a Round.
  standing: official
  asks:
    - >-
      When can I disband a Unit? | how do i get rid of a unit | When can you disband a Unit? |
      replace a unit | You may disband a Unit only to make room for a new one when no Command
      token is free.
    - >-
      Can I recruit when all my Command tokens are taken? | can i replace a unit with a new one
      | All my Command tokens are taken, can I still recruit? | can i swap a unit when i am full
      | Yes. With no Command token free, you may disband a Unit to make room for the new one.
    - >-
      Can I disband a Unit at any time? | can i dismiss a unit without recruiting | Can I fire
      my wounded troops whenever I like? | can i dismiss a unit anytime | No. You may disband
      a Unit only to make room for a new one; Magic Familiars can also leave unpaid as a Round
      starts.
    - >-
      Can I disband a wounded Unit to recruit another? | can i replace a spent unit | Yes. Any
      Unit, even a spent or wounded one, can be disbanded to make room when no Command token is
      free.
    - Where does a disbanded Unit go? | A disbanded Unit leaves the game.
    - >-
      Does a disbanded Unit return to the offer? | can i rehire a unit i dismissed | do i get
      a disbanded unit back | No. A disbanded Unit leaves the game.
    - >-
      Can I disband a Unit while I have a free Command token? | No. You may disband a Unit to
      make room only when no Command token is free.
  subjects: [units, recruiting]
  same_rule: [silver-units-s4, easily-forgotten-rules-n35]
  references: [silver-units-s4, easily-forgotten-rules-n35, magic-familiars-s6]
  cites: ['Rulebook, Using Units', Lost Legion p. 5]

- id: basics-unit-levels
  title: Unit levels and decks
  question: What do a Unit's level and card back mean?
  summary: >-
    A Unit's level, printed at the top right of its card, is the Healing needed to remove one
    Wound from it. A silver back marks a Regular Unit and a gold back an Elite one; once recruited,
    both follow the same rules.
  standing: official
  asks:
    - >-
      What does a Unit's level mean? | what is unit level for | What do a Unit's level and card
      back mean? | unit level meaning | A Unit's level is the Healing needed to remove one Wound
      from it; a silver back marks Regular Units and gold Elite.
    - >-
      Where is a Unit's level shown? | Where on the card is my Unit's level? | A Unit's level
      is printed at the top right of its card.
    - >-
      How do Regular and Elite Units differ? | silver vs gold units | What is the difference between
      Regular and Elite Units? | Regular Units have silver backs and Elite Units gold ones; once
      recruited, both follow the same rules.
    - >-
      Do Elite Units follow different rules? | Do gold troops play differently from silver ones?
      | No. Once recruited, Regular and Elite Units follow the same rules.
  subjects: [units, silver-units, gold-units]
  references: [easily-forgotten-rules-n36, silver-units-s1]
  cites: ['Rulebook, Using Units', 'Rulebook, Wounds and Healing']

- id: basics-unit-resistances
  title: Which attacks Units resist
  question: Which attacks does a Unit's resistance apply to?
  summary: >-
    Each resistance covers its own element: Physical for attacks with no element, Fire for Fire,
    Ice for Ice. A Unit needs Fire and Ice Resistance together to resist Cold Fire. Resistance
    helps when the Unit takes damage; it does not make the Unit's Block efficient.
  standing: official
  asks:
    - >-
      Which attacks does a Unit's resistance cover? | Which attacks does a Unit's resistance apply
      to? | unit fire resistance vs ice attack | Each Unit resistance covers its own element:
      Physical for attacks with no element, Fire for Fire, and Ice for Ice.
    - >-
      Which Units resist Cold Fire? | A Unit needs both Fire and Ice Resistance to resist Cold
      Fire.
    - >-
      Does a Unit's Physical Resistance help against Fire? | does physical resistance protect
      a unit from elemental attacks | My Unit has Physical Resistance, does that help against
      a Fire Attack? | No. A Unit's Physical Resistance covers only attacks with no element.
    - >-
      Does a Unit's Fire Resistance help against Ice? | No. A Unit's Fire Resistance covers Fire
      Attacks, not Ice Attacks.
    - >-
      Does one resistance protect a Unit from Cold Fire? | is fire resistance enough for a unit
      against cold fire | No. A Unit needs Fire and Ice Resistance together to resist Cold Fire.
    - >-
      Does a Unit's resistance improve its Block? | does resistance make a unit's block efficient
      | No. A Unit's resistance helps when it takes damage, but does not make its Block efficient.
  subjects: [units, elements, cold-fire]
  references: [combat-s4, combat-s34]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Unit Resistances']

- id: basics-unit-offer-refill
  title: Refilling the Unit Offer
  question: Is the Unit Offer refilled when a Unit is recruited?
  verdict: no
  summary: >-
    A Unit or Monastery Advanced Action taken from the Unit Offer leaves a gap until the next
    Round, when the whole offer is dealt anew.
  standing: official
  asks:
    - >-
      Is the Unit Offer refilled after recruiting? | do i refill the offer after buying a unit
      | Is the Unit Offer refilled when a Unit is recruited? | replace recruited unit | Do I draw
      a new unit card after recruiting? | does the unit offer refill after recruiting | are recruited
      units replaced right away | No. A card taken from the Unit Offer leaves a gap until the
      next Round.
    - >-
      When is the Unit Offer refilled? | when do new units come out | The whole Unit Offer is
      dealt anew for each Round, and is not refilled in between.
    - >-
      Is the Unit Offer replaced each Round? | do we get new units every round | do units in the
      offer change each round | Yes. The whole Unit Offer is dealt anew for each Round.
    - >-
      Is a Monastery's Advanced Action replaced when bought? | No. A Monastery Advanced Action
      taken from the Unit Offer leaves a gap until the next Round.
  subjects: [unit-offer]
  same_rule: [easily-forgotten-rules-n34]
  cites: ['Rulebook, Gain Effects', Walkthrough p. 9]

- id: basics-unit-paying-for-itself
  title: A Unit paying for itself
  question: Can a Unit's own Influence help pay for recruiting it?
  verdict: no
  summary: >-
    You pay for a Unit before you can activate it, so its Influence cannot go toward its own cost.
    Once recruited, the Unit can give Influence for other purchases in that same interaction.
  standing: official
  asks:
    - >-
      Can a Unit's Influence pay for its own recruitment? | can a unit pay for itself | Can a
      Unit's own Influence help pay for recruiting it? | unit influence own cost | No. You pay
      for a Unit before you can activate it, so its Influence cannot go toward its own cost.
    - >-
      Can I use a new Unit's Influence in the same interaction? | can a unit i just hired help
      buy another | Can I use the new unit's influence right away? | Yes. Once recruited, a Unit
      can give Influence for other purchases in that same interaction.
  subjects: [recruiting]
  cites: ['Rulebook, Interacting with Locals']

- id: basics-unit-upkeep
  title: Keeping a Unit
  question: Do Units cost anything to keep?
  summary: >-
    A Unit's Influence cost is paid once, when you recruit it, and it then stays in your Unit area
    from Round to Round. Only a Unit's own card can ask for more, as Magic Familiars ask for a
    crystal each Round.
  standing: official
  asks:
    - >-
      Do Units cost anything to keep? | is there upkeep for units | do i have to pay my units every
      round | No. A Unit is paid for once, unless its own card asks for more, as that of Magic
      Familiars does.
    - >-
      Do I keep my Units between Rounds? | do units stay with me for the next round | are units
      permanent | Yes. Your Units stay from Round to Round, unless they are disbanded or destroyed.
  subjects: [units, recruiting]
  references: [basics-recruiting-sites, basics-readying-units, basics-disbanding-units]
  cites:
    - Rulebook, Using Units
    - Rulebook, Interacting with Locals
    - Compendium, Magic Familiars
