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
    - >-
      How many Wounds do I take? | how do i calculate wounds | how does damage work | How many
      Wounds does your Hero take from an attack? | How is damage assigned to a Hero? | damage
      to wounds formula | I take 7 damage with Armor 3, how many Wounds? | Divide the damage by
      your Hero's Armor and round up; that many Wounds go into your hand.
    - >-
      What happens if I don't block? | what does an unblocked attack do to my hero | What happens
      if I do not block? | Unblocked damage to your Hero is divided by your Armor, rounding up,
      and that many Wounds go into your hand.
    - >-
      Are Wounds rounded up or down? | which way do i round damage | Round up when dividing an
      enemy's damage by your Hero's Armor.
    - >-
      Where do Wounds go when I take damage? | do wounds go to hand or discard | Wounds from damage
      to your Hero go into your hand.
    - >-
      Do Wounds go into my hand? | do i put wound cards in my hand | do wounds go in my hand |
      do i take wounds into my hand | Yes. Wounds from damage to your Hero go into your hand.
    - >-
      Do I add up damage from several enemies? | do i total all attacks before dividing by armor
      | Do I add up two enemies' damage before taking Wounds? | do i combine damage from all enemies
      | No. Each unblocked attack's Wounds are worked out separately.
    - >-
      Is damage worked out separately for each enemy? | do i take wounds per attack | Yes. Each
      unblocked attack's Wounds are worked out separately.
    - >-
      Do I take one Wound per point of damage? | is each damage a wound | does each damage give
      one wound | No. Damage is divided by your Hero's Armor, rounding up, so 5 damage against
      Armor 2 gives 3 Wounds.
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
    - >-
      Do I take a Wound if damage is below my Armor? | does 1 damage give a wound | Does your
      Hero take a Wound from damage lower than their Armor? | I have Armor 3 and take 2 damage,
      am I hurt? | do i get wounded by 1 damage | Yes. Even 1 damage from an enemy gives your
      Hero a Wound.
    - >-
      Does my Armor stop small attacks? | can i ignore damage lower than my armor | Does armor
      stop small hits completely? | does armor prevent small damage | No. Even 1 damage from an
      enemy gives your Hero a Wound, whatever your Armor.
    - >-
      What does my Hero's Armor do? | how does armor work | damage less than armor | Your Hero's
      Armor is how much damage each Wound uses up; even 1 damage from an enemy gives a Wound.
    - >-
      Do I subtract my Armor before taking Wounds? | is armor taken off the damage first | do
      i subtract armor before counting wounds | No. Armor is how much damage each Wound uses up;
      it is not subtracted beforehand.
    - >-
      Do I take a Wound if damage equals my Armor? | wound if attack is the same as my armor |
      Yes. Damage equal to your Hero's Armor gives one Wound.
    - >-
      Where is my Hero's Armor shown? | what is my armor value | Your Hero's Armor is the left-hand
      number on your Level token.
    - >-
      Can my Hero's Armor cancel all the damage? | can armor bring the damage down to nothing | does
      high armor mean i take no wounds | No. Any damage from an enemy that is assigned to your Hero
      gives at least one Wound, whatever your Armor.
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
    - >-
      How do Units take damage? | how do i assign damage to a unit | How is damage assigned to
      a Unit? | A Unit without a matching resistance takes one Wound and lowers the damage by
      its Armor; the rest goes to another Unit or your Hero.
    - >-
      How much damage does a Unit absorb? | what does a unit's armor do | unit armor meaning |
      A Unit without a matching resistance absorbs damage equal to its Armor and takes one Wound.
    - >-
      Can a Unit take damage for me? | can i use a unit as a meat shield | can i assign damage
      to units | Can my troops soak a hit for me? | can units take damage | can units absorb damage
      for me | Yes. An unwounded Unit can take damage for you, lowering it by the Unit's Armor.
    - >-
      Is a Unit wounded by damage below its Armor? | does 1 damage wound a unit | I put 1 damage
      on a Unit with Armor 4, is it wounded? | Depends. A Unit takes a Wound however small the
      damage, unless it resists the attack's element.
    - >-
      Can damage kill a Unit? | do units die when they take damage | Depends. Only Paralyze destroys
      a damaged Unit; otherwise it takes one Wound, or two from Poison.
    - >-
      Does a big hit destroy a Unit? | Does a big hit kill my Unit? | No. A Unit takes one Wound
      however large the damage; only Paralyze destroys it, and Poison makes it two Wounds.
    - >-
      How many Wounds does a Unit take? | how many wounds can a unit get from one attack | A Unit
      without a matching resistance takes one Wound however large the damage, or two from Poison.
    - >-
      What happens to damage left over after a Unit? | where does the excess damage go | Damage
      left after a Unit's Armor goes to another unwounded Unit or to your Hero.
    - >-
      Can one Unit absorb a whole attack? | does a unit soak all the damage | Depends. A Unit
      without a matching resistance absorbs only as much as its Armor; the rest goes to another
      Unit or your Hero.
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
    - >-
      Who decides where damage goes? | who chooses which unit gets wounded | Who decides where
      an enemy's damage goes? | You assign enemy damage: first to any unwounded Units you wish,
      or to none, and your Hero takes all that remains.
    - >-
      Do I have to assign damage to my Units? | am i forced to wound my units | do my units have
      to take damage | No. Giving damage to Units is optional; your Hero can take it all.
    - >-
      Can my Hero take all the damage? | can i take the wounds instead of my units | Can I take
      all the damage myself to spare my Units? | can i take all the damage myself | Yes. You may
      give no damage to Units, and your Hero then takes it all.
    - >-
      Must damage go to Units before the Hero? | do units take damage first | Depends. Giving
      damage to Units is optional, but any that you give them comes before your Hero takes the
      rest.
    - >-
      Can I split damage between my Hero and Units? | can a unit take part of the damage | split
      damage hero and units | can i split damage with my units | Yes. Give damage to any unwounded
      Units first, and your Hero takes all that remains.
    - >-
      Can several Units share one attack's damage? | can i spread damage over two units | Can
      several of my troops share one hit? | can i split damage between two units | Yes. One attack's
      damage can go to several unwounded Units in turn.
    - >-
      Can a Unit take damage twice in one combat? | can the same unit soak two attacks in one
      fight | can a unit absorb damage twice per combat | No. A Unit can be given damage only
      once per combat.
    - >-
      In what order do I take several attacks' damage? | which enemy's damage comes first | You
      take unblocked attacks one at a time, in any order you choose.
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
    - >-
      Can damage be assigned to a spent Unit? | I already used my Unit this round, can it still
      soak a hit? | can i assign damage to a used unit | can an exhausted unit be wounded | exhausted
      unit absorb damage | can used units take damage | can a spent unit absorb damage | Yes.
      An unwounded Unit can take damage whether it is ready or spent.
    - >-
      Must a Unit be ready to take damage? | can only ready units take damage | Does a Unit have
      to be ready to take damage? | No. An unwounded Unit can take damage whether it is ready
      or spent.
    - >-
      Which Units can take damage? | who can soak a hit | Any unwounded Unit, ready or spent,
      can take damage, once in a combat.
    - >-
      Can a Unit block and then take damage? | can a unit that blocked also absorb damage | can
      a unit take damage after blocking | Yes. An unwounded Unit can take damage even if it has
      just blocked.
    - >-
      Does taking damage spend a Unit? | does absorbing damage count as activating a unit | Does
      taking a hit tap my Unit? | does taking damage exhaust a unit | No. Taking damage does not
      spend a Unit.
    - >-
      Does a Unit stay ready after taking damage? | is my unit still ready after soaking a hit
      | Yes. Taking damage does not spend a ready Unit, though a wounded Unit cannot be activated.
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
    - >-
      How does a resistant Unit take damage? | how does unit resistance work | What does resistance
      do on a Unit? | unit physical resistance | A resistant Unit first absorbs its Armor with
      no Wound; if damage remains, it takes a Wound and absorbs its Armor again.
    - >-
      How much damage can a resistant Unit absorb? | How much can fireproof troops soak from a
      fire attack? | A Unit that resists the attack absorbs its Armor with no Wound, and up to
      twice its Armor with a Wound.
    - >-
      Is a resistant Unit wounded by damage equal to its Armor? | My Armor 3 Unit resists the
      attack and takes 3 damage, is it wounded? | No. A Unit that resists the attack takes no
      Wound from damage up to its Armor.
    - >-
      Can a resistant Unit absorb damage without a Wound? | can a unit with resistance soak for
      free | Yes. A Unit that resists the attack's element absorbs damage up to its Armor with
      no Wound.
    - >-
      Can a resistant Unit be wounded? | does a resistant unit get a wound if damage exceeds its
      armor | Yes. A resistant Unit takes a Wound if damage remains after its Armor is removed
      once.
    - >-
      Is a resistant Unit immune to that damage? | does resistance make a unit invulnerable |
      are resistant units immune to damage | No. A resistant Unit absorbs only its Armor without
      a Wound; more damage than that wounds it.
    - >-
      Can an unhurt resistant Unit absorb a second attack in that combat? | can my golems soak
      again this fight if they took no wound | No. Wounded or not, a Unit that was given damage
      cannot be given more in that combat.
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
    - >-
      What does Poison do to a Unit? | What happens to a Unit wounded by Poison? | How many Wounds
      does Poison give a Unit? | poison on unit | A Unit wounded by Poison gets two Wounds, and
      both must be healed before it can act again.
    - >-
      Does Poison kill a Unit? | is a unit with two wounds destroyed | Do my troops die from two
      wounds? | does poison destroy units | No. A Unit wounded by Poison gets two Wounds but is
      not destroyed.
    - >-
      How do I heal a poisoned Unit? | cost to heal a unit with two wounds | My level 2 Unit was
      poisoned, how much Healing does it need? | Each of a poisoned Unit's two Wounds costs Healing
      equal to the Unit's level, so a level 2 Unit needs 4 in all.
    - >-
      Must a poisoned Unit be healed twice? | do i have to heal both wounds on a unit | Yes. A
      poisoned Unit's two Wounds are healed separately, each costing the Unit's level.
    - >-
      Can a poisoned Unit act after one Wound is healed? | No. Both of a poisoned Unit's Wounds
      must be healed before it can act again.
    - >-
      Does Poison wound a resistant Unit that absorbs everything? | is my unit poisoned if its
      resistance soaks all the damage | No. A resistant Unit that absorbs all the damage gets
      no Wounds from Poison.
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
    - >-
      What does Paralyze do to a Unit? | what happens to a paralyzed unit | A Unit that would
      take a Wound from a Paralyze attack leaves the game at once.
    - >-
      Does Paralyze destroy a Unit? | does a unit die from paralyze | Is a Unit destroyed when
      a Paralyze attack wounds it? | paralyze kills unit | Do I lose my troops for good if they
      are petrified? | does paralyze kill units | Yes. A Unit that would take a Wound from a Paralyze
      attack leaves the game at once.
    - >-
      Can a resistant Unit survive Paralyze? | My resistant Unit soaked all of a paralyzing hit,
      does it survive? | Yes. A resistant Unit whose Armor absorbs all the damage takes no Wound,
      so it survives Paralyze.
    - >-
      Can I heal a Unit destroyed by Paralyze? | do i get a paralyzed unit back | No. A Unit destroyed
      by Paralyze leaves the game.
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
    - >-
      When am I knocked out? | how does knockout work | When is a Hero knocked out, and what happens?
      | How many Wounds cause a knockout? | ko rule | You are knocked out when the Wounds taken
      into your hand in one combat reach your unmodified Hand limit; you discard all non-Wound
      cards.
    - >-
      What happens when I am knocked out? | what does being knocked out do | I took five Wounds
      in one fight, what happens? | Once one combat's Wounds reach your unmodified Hand limit,
      you discard all but the Wounds from your hand, and the combat goes on.
    - >-
      Can my Hero die? | can i be killed | Can my hero die? | can i die | can heroes be killed
      | No. Too many Wounds in one combat only knock your Hero out, making you discard all but
      the Wounds from your hand.
    - >-
      Can I use Units after being knocked out? | can i use skills when knocked out | Can my Units
      keep fighting after I am knocked out? | can units fight if i am knocked out | Yes. Units
      and Skills still work after you are knocked out.
    - >-
      Does a knockout end the combat? | is the fight over when i am knocked out | does combat
      end if i am knocked out | No. The combat goes on after a knockout, and your Units and Skills
      still work.
    - >-
      Do I keep taking Wounds after a knockout? | can i take more wounds than my hand limit |
      Yes. Further damage still wounds you after you are knocked out.
    - >-
      Do Wounds already in my hand count toward knockout? | do old wounds count for ko | do earlier
      wounds count for knockout | No. Only Wounds taken into your hand during that combat count
      toward a knockout.
    - >-
      Do Hand limit bonuses raise the knockout threshold? | does the keep bonus count for knockout
      | No. Knockout uses the Hand limit on your Level token, ignoring bonuses.
    - >-
      Do Poison's extra Wounds count toward knockout? | do wounds in the discard pile count for
      ko | No. Poison's Wounds that go to your discard pile do not count toward a knockout.
    - >-
      Do Wounds from my own cards count toward knockout? | do self inflicted wounds count for
      ko | Yes. Wounds that your own cards put in your hand during the combat count toward a knockout.
  subjects: [knockout, wounds, hand-limit]
  same_rule: [easily-forgotten-rules-n51]
  references: [easily-forgotten-rules-n51, combat-s20, combat-q22]
  cites: ['Rulebook, Assign Damage Phase']
