section: Shocktroops
kind: unit
filed_under: [shocktroops]

rulings:
- id: shocktroops-s1
  title: Bonus to Ranged and Siege
  question: Does the Shocktroops' +1 for other Units apply to Ranged and Siege Attacks?
  verdict: yes
  summary: >-
    The +1 that Shocktroops give your other Units raises their Ranged and Siege Attacks too.
  standing: consensus
  asks:
    - Which Unit Attacks get +1 from Shocktroops?
    - shocktroops +1 siege
    - I activated Shocktroops, do my Catapults get the bonus?
    - Do Shocktroops buff my archers' shots?
  subjects: [ranged-attack, siege-attack]

- id: shocktroops-o2
  title: Lowering Armor Early
  question: Can Shocktroops reduce an enemy's Armor in the Ranged and Siege Attack phase?
  verdict: yes
  summary: >-
    This is unsettled, but the lean is that Shocktroops may lower an enemy's Armor and one attack
    by 1 as early as the Ranged and Siege Attack phase, despite the hollow shield icon.
  standing: open
  dissent: >-
    Players who treat Unit icons as timing limits do not allow the ability before the Block phase.
  asks:
    - Does the shield icon limit the Shocktroops' Armor reduction to the Block phase?
    - shocktroops armor ranged phase
    - I'm one short of a ranged kill, can Shocktroops drop its armor now?
    - Can Shocktroops weaken a monster before I shoot?
  subjects: [armor, ranged-attack]
  references: [silver-units-o8]

- id: shocktroops-s3
  title: Armor Stops at 1
  question: Can Shocktroops reduce an enemy's Armor to 0?
  verdict: no
  summary: Shocktroops cannot take Armor under 1, which is always its minimum.
  standing: consensus
  asks:
    - What is the minimum Armor after Shocktroops?
    - shocktroops armor zero
    - The enemy is at armor 1, do Shocktroops finish it off?
    - Can Shocktroops strip away all of a monster's defense?
  subjects: [armor]

- id: shocktroops-s4
  title: Into the Heat, Call to Arms
  question: >-
    Must Shocktroops take the damage from an attack they reduced, even under Into the Heat or
    Call to Arms?
  verdict: yes
  summary: >-
    When Shocktroops lower an attack by 3, its damage must go to them first, even under Into the
    Heat or Call to Arms. The designer meant the ability to override anything that would forbid
    this, not just Assassination.
  standing: official
  asks:
    - Can damage be assigned to Shocktroops during Into the Heat?
    - shocktroops call to arms damage
    - I played Into the Heat and cut an attack by 3 with Shocktroops, who takes the hit?
    - Do borrowed Shocktroops still have to soak the attack?
  subjects: [into-the-heat, call-to-arms, assigning-damage]

- id: shocktroops-s5
  title: Two Shocktroops Together
  question: Do two Shocktroops each get +1 Attack from the other?
  verdict: no
  summary: >-
    If two Shocktroops both use their Ranged Attack 1 ability that boosts other Units, only the
    one activated second gets +1.
  standing: consensus
  asks:
    - Do two Shocktroops boost each other's Ranged Attack?
    - double shocktroops
    - I activated both my Shocktroops for ranged, is that 3 or 4?
    - Does the first Shocktroops get the buff from the second?

- id: shocktroops-s6
  title: Wounded Before the Damage
  question: >-
    Do Shocktroops take the damage from the attack they reduced if they are already wounded?
  verdict: no
  summary: >-
    If Shocktroops lower an attack by 3 but are wounded before its damage is assigned, that damage
    goes elsewhere, since a wounded Unit cannot take damage. A further suggestion, not a firm
    rule, is that you may not choose to give them other damage first.
  standing: official
  asks:
    - Where does the damage go if Shocktroops are Wounded before it is assigned?
    - shocktroops already wounded
    - Can I put another enemy's damage on my Shocktroops before the attack they reduced?
    - My Shocktroops got hurt first, who soaks the hit they drew?
  subjects: [assigning-damage, wounds]
  cites: [Rulebook p. 8]
