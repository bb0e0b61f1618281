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
    - Can a Unit use more than one ability per activation?
    - how to use units
    - My Unit just blocked, can it attack too?
    - Do I pay mana to use my troops?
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
    - What do spent and ready mean?
    - when do units untap
    - I used my Unit last turn, can I use it again?
    - How often can I use my followers?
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
    - Does a new Unit come in ready?
    - use unit same turn
    - I just hired a Unit, does it go into my deck?
    - Do new troops have to wait a turn?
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
    - Can I assign damage to a wounded Unit?
    - wounded unit activate
    - My Unit took a Wound in this fight, can it still attack?
    - Do injured troops recover by themselves next round?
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
    - What is my Command limit?
    - max units
    - I am level 3, how many Units may I lead?
    - How do I get more army slots?
    - What are Command tokens for?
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
    - Where does a disbanded Unit go?
    - replace a unit
    - All my Command tokens are taken, can I still recruit?
    - Can I fire my wounded troops whenever I like?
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
    - What is the difference between Regular and Elite Units?
    - unit level meaning
    - Where on the card is my Unit's level?
    - Do gold troops play differently from silver ones?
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
    - Which Units resist Cold Fire?
    - unit fire resistance vs ice attack
    - My Unit has Physical Resistance, does that help against a Fire Attack?
    - Does a Unit's resistance improve its Block?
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
    - replace recruited unit
    - Do I draw a new unit card after recruiting?
  subjects: [unit-offer]
  same_rule: [easily-forgotten-rules-n34]
  cites: ['Rulebook, Gain Effects', 'Walkthrough p. 9']

- id: basics-unit-paying-for-itself
  title: A Unit paying for itself
  question: Can a Unit's own Influence help pay for recruiting it?
  verdict: no
  summary: >-
    You pay for a Unit before you can activate it, so its Influence cannot go toward its own cost.
    Once recruited, the Unit can give Influence for other purchases in that same interaction.
  standing: official
  asks:
    - unit influence own cost
    - Can I use the new unit's influence right away?
  subjects: [recruiting]
  cites: ['Rulebook, Interacting with Locals']
