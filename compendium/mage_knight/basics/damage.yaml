section: Basics
kind: mechanic
filed_under: [basics]

rulings:
- id: basics-hero-damage
  title: Damage to your Hero
  question: How many Wounds does your Hero take from an attack?
  summary: >-
    Divide the damage by your Hero's Armor and round up; that many Wounds go into your hand. With
    Armor 2, 5 damage gives 3 Wounds. Work out each unblocked attack separately.
  standing: official
  asks:
    - How is damage assigned to a Hero?
    - damage to wounds formula
    - I take 7 damage with Armor 3, how many Wounds?
    - What happens if I do not block?
    - Do I add up two enemies' damage before taking Wounds?
  subjects: [assigning-damage, wounds, armor]
  references: [combat-s34]
  cites: ['Rulebook, Assign Damage Phase']

- id: basics-armor-and-small-damage
  title: Damage below your Armor
  question: Does your Hero take a Wound from damage lower than their Armor?
  verdict: yes
  summary: >-
    Even 1 damage from an enemy gives your Hero a Wound. Armor, the left-hand number on your Level
    token, is how much damage each Wound uses up; it is not subtracted beforehand.
  standing: official
  asks:
    - What does my Hero's Armor do?
    - damage less than armor
    - I have Armor 3 and take 2 damage, am I hurt?
    - Does armor stop small hits completely?
  subjects: [armor, assigning-damage, wounds]
  references: [combat-s34]
  cites: ['Rulebook, Assign Damage Phase']

- id: basics-unit-damage
  title: Damage to Units
  question: How is damage assigned to a Unit?
  summary: >-
    A Unit without a matching resistance takes one Wound, however small or large the damage, and
    the damage drops by its Armor. Anything left goes to another unwounded Unit or to your Hero.
    Poison makes it two Wounds, and Paralyze destroys the Unit instead.
  standing: official
  asks:
    - How much damage does a Unit absorb?
    - unit armor meaning
    - I put 1 damage on a Unit with Armor 4, is it wounded?
    - Can my troops soak a hit for me?
    - Does a big hit kill my Unit?
  subjects: [assigning-damage, units, armor]
  references: [combat-s34, silver-units-s9]
  cites: ['Rulebook, Assign Damage Phase']

- id: basics-damage-order
  title: Who takes the damage
  question: Who decides where an enemy's damage goes?
  summary: >-
    You do, taking unblocked attacks one at a time in any order. For each, first give damage to
    whichever unwounded Units you wish, or to none; your Hero then takes all that remains. A Unit
    can be given damage once per combat.
  standing: official
  asks:
    - Must damage go to Units before the Hero?
    - split damage hero and units
    - Can I take all the damage myself to spare my Units?
    - Can several of my troops share one hit?
  subjects: [assigning-damage, units]
  references: [basic-rule-misunderstandings-n24, basic-rule-misunderstandings-n25, combat-s34]
  cites: ['Rulebook, Assign Damage Phase']

- id: basics-spent-unit-damage
  title: Spent Units taking damage
  question: Can damage be assigned to a spent Unit?
  verdict: yes
  summary: >-
    An unwounded Unit can take damage whether ready or spent, even if it has just blocked, though
    only once in a combat. Taking damage does not spend a Unit.
  standing: official
  asks:
    - Does a Unit have to be ready to take damage?
    - exhausted unit absorb damage
    - I already used my Unit this round, can it still soak a hit?
    - Does taking a hit tap my Unit?
  subjects: [units, assigning-damage]
  references: [silver-units-s9]
  cites: ['Rulebook, Assign Damage Phase']

- id: basics-resistant-unit-damage
  title: Damage to resistant Units
  question: How does a resistant Unit take damage?
  summary: >-
    A Unit that resists the attack's element first removes its Armor from the damage with no Wound.
    If damage remains, it takes a Wound and removes its Armor a second time. Wounded or not, it
    cannot be given damage again in that combat.
  standing: official
  asks:
    - What does resistance do on a Unit?
    - unit physical resistance
    - My Armor 3 Unit resists the attack and takes 3 damage, is it wounded?
    - How much can fireproof troops soak from a fire attack?
  subjects: [assigning-damage, units, elements]
  same_rule: [combat-s34]
  references: [combat-s34, combat-s35, basic-rule-misunderstandings-n25]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Unit Resistances']

- id: basics-poisoned-unit
  title: Poison on Units
  question: What happens to a Unit wounded by Poison?
  summary: >-
    The Unit gets two Wounds but is not destroyed. Each must be healed separately, at a cost of
    the Unit's level each time, before it can act again. A resistant Unit that absorbs all the
    damage gets no Wounds.
  standing: official
  asks:
    - How many Wounds does Poison give a Unit?
    - poison on unit
    - My level 2 Unit was poisoned, how much Healing does it need?
    - Do my troops die from two wounds?
  subjects: [poison, units, healing]
  references: [healing-q1]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Wounds and Healing']

- id: basics-paralyzed-unit
  title: Paralyze on Units
  question: Is a Unit destroyed when a Paralyze attack wounds it?
  verdict: yes
  summary: >-
    A Unit that would take a Wound from a Paralyze attack leaves the game at once. A resistant
    Unit whose Armor absorbs all the damage takes no Wound, so it survives.
  standing: official
  asks:
    - What does Paralyze do to a Unit?
    - paralyze kills unit
    - My resistant Unit soaked all of a paralyzing hit, does it survive?
    - Do I lose my troops for good if they are petrified?
  subjects: [paralyze, units]
  cites: ['Rulebook, Assign Damage Phase', 'Rulebook, Offensive Abilities']

- id: basics-knockout
  title: Being knocked out
  question: When is a Hero knocked out, and what happens?
  summary: >-
    You are knocked out once the Wounds taken into your hand in one combat reach the Hand limit
    on your Level token, ignoring bonuses. Discard all but the Wounds from your hand at once.
    The combat goes on: Units and Skills still work, and further damage still wounds you.
  points:
    - >-
      Wounds you held before the combat, Wounds drawn from your deck and Poison's Wounds in the
      discard pile do not count toward a knockout.
    - Wounds that your own cards give you during the combat do count toward a knockout.
  standing: official
  asks:
    - How many Wounds cause a knockout?
    - ko rule
    - I took five Wounds in one fight, what happens?
    - Can my hero die?
    - Can my Units keep fighting after I am knocked out?
  subjects: [knockout, wounds, hand-limit]
  same_rule: [easily-forgotten-rules-n51]
  references: [easily-forgotten-rules-n51, combat-s20, combat-q22]
  cites: ['Rulebook, Assign Damage Phase']
