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
  points:
    - >-
      If Shocktroops give their +1 in the Ranged and Siege Attack phase, it still applies in the
      Attack phase.
    - >-
      You may use Shocktroops for the +1 in the Ranged and Siege Attack phase even if every enemy
      is fortified; their own Ranged Attack 1 is then lost, and cannot be saved for later.
  standing: consensus
  asks:
    - >-
      Do Shocktroops boost Ranged and Siege Attacks? | Does the Shocktroops' +1 for other Units
      apply to Ranged and Siege Attacks? | shocktroops +1 siege | I activated Shocktroops, do
      my Catapults get the bonus? | Do Shocktroops buff my archers' shots? | Yes. The +1 that
      Shocktroops give your other Units raises their Ranged and Siege Attacks too.
    - >-
      Which Attacks do Shocktroops boost? | Which Unit Attacks get +1 from Shocktroops? | Shocktroops
      give +1 to the Attacks of your other Units, Ranged and Siege included.
    - >-
      Does the Shocktroops' +1 last into the Attack phase? | Does the Shocktroops' bonus last
      into the Attack phase? | Yes. A +1 that Shocktroops give in the Ranged and Siege Attack
      phase still applies in the Attack phase.
    - >-
      Can Shocktroops give their +1 against fortified enemies? | Yes. Shocktroops can give their
      +1 in the Ranged phase even if every enemy is fortified, but their own Ranged Attack 1 is
      lost.
  subjects: [ranged-attack, siege-attack, fortified]
  references: [sorcerers-s2]
  cites: [Lost Legion p. 9]
  threads: [thread 905132]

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
    - >-
      Can Shocktroops lower Armor in the Ranged phase? | Can Shocktroops reduce an enemy's Armor
      in the Ranged and Siege Attack phase? | shocktroops armor ranged phase | I'm one short of
      a ranged kill, can Shocktroops drop its armor now? | Can Shocktroops weaken a monster before
      I shoot? | Yes. The lean is that Shocktroops may lower Armor as early as the Ranged and
      Siege Attack phase, despite the shield icon.
    - >-
      Must Shocktroops wait for the Block phase to lower Armor? | Does the shield icon limit the
      Shocktroops' Armor reduction to the Block phase? | No. The lean is that Shocktroops may
      lower Armor as early as the Ranged and Siege Attack phase, despite the shield icon.
  subjects: [armor, ranged-attack]
  references: [silver-units-o8]
  threads: [thread 905132]

- id: shocktroops-s3
  title: Armor Stops at 1
  question: Can Shocktroops reduce an enemy's Armor to 0?
  verdict: no
  summary: Shocktroops cannot take Armor under 1, which is always its minimum.
  standing: consensus
  asks:
    - >-
      Can Shocktroops take Armor to 0? | Can Shocktroops reduce an enemy's Armor to 0? | shocktroops
      armor zero | The enemy is at armor 1, do Shocktroops finish it off? | Can Shocktroops strip
      away all of a monster's defense? | No. Shocktroops cannot take Armor under 1.
    - >-
      How low can Shocktroops take Armor? | What is the minimum Armor after Shocktroops? | Shocktroops
      cannot take Armor under 1, which is always its minimum.
  subjects: [armor]
  threads: [thread 1210920]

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
  points:
    - >-
      Shocktroops used through Call to Arms take their Wound in the Unit offer, and lose it when
      someone recruits them.
    - >-
      In the opinion of the compendium's author only, you may not play Into the Heat when Shocktroops
      are already due to take damage.
  standing: official
  asks:
    - >-
      Must Shocktroops take the attack they lowered by 3? | Must Shocktroops take the damage from
      an attack they reduced, even under Into the Heat or Call to Arms? | shocktroops call to
      arms damage | Do borrowed Shocktroops still have to soak the attack? | Yes. When Shocktroops
      lower an attack by 3, its damage goes to them first, even under Into the Heat or Call to
      Arms.
    - >-
      Can Shocktroops be damaged under Into the Heat? | Can damage be assigned to Shocktroops
      during Into the Heat? | Depends. Under Into the Heat, Shocktroops still take the damage
      of an attack that they lowered by 3.
    - >-
      Who takes the Shocktroops' attack under Into the Heat? | I played Into the Heat and cut
      an attack by 3 with Shocktroops, who takes the hit? | When Shocktroops lower an attack by
      3, its damage goes to them first, even under Into the Heat.
    - >-
      Where does the Shocktroops' Wound go with Call to Arms? | Shocktroops used through Call
      to Arms take their Wound in the Unit offer, and lose it when someone recruits them.
  subjects: [into-the-heat, call-to-arms, assigning-damage]
  threads: [article 12673668 official]

- id: shocktroops-s5
  title: Two Shocktroops Together
  question: Do two Shocktroops each get +1 Attack from the other?
  verdict: no
  summary: >-
    If two Shocktroops both use their Ranged Attack 1 ability that boosts other Units, only the
    one activated second gets +1. Your other Units then get +2 on their Attacks.
  standing: consensus
  asks:
    - >-
      Do two Shocktroops boost each other? | Do two Shocktroops each get +1 Attack from the other?
      | Do two Shocktroops boost each other's Ranged Attack? | Does the first Shocktroops get
      the buff from the second? | No. Of two Shocktroops using their boosting Ranged Attack 1,
      only the one activated second gets +1.
    - >-
      How do two Shocktroops work together? | double shocktroops | I activated both my Shocktroops
      for ranged, is that 3 or 4? | Two Shocktroops using their boosting ability give Ranged Attack
      1 and Ranged Attack 2, and +2 to your other Units' Attacks.
    - >-
      Do two Shocktroops give other Units +2? | Do the bonuses of two Shocktroops stack for my
      other Units? | Yes. Two Shocktroops using their boosting ability give your other Units +2
      on their Attacks.
  threads: [thread 1757616]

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
    - >-
      Do wounded Shocktroops take the attack they lowered? | Do Shocktroops take the damage from
      the attack they reduced if they are already wounded? | shocktroops already wounded | No.
      If Shocktroops are wounded before the lowered attack's damage is assigned, that damage goes
      elsewhere.
    - >-
      Who takes the damage if Shocktroops are wounded first? | Where does the damage go if Shocktroops
      are Wounded before it is assigned? | My Shocktroops got hurt first, who soaks the hit they
      drew? | If Shocktroops are wounded before the lowered attack's damage is assigned, that
      damage goes elsewhere, since a wounded Unit cannot take damage.
    - >-
      Can Shocktroops take other damage before the attack they lowered? | Can I put another enemy's
      damage on my Shocktroops before the attack they reduced? | No. A suggestion, not a firm
      rule, is that Shocktroops may not be given other damage before the attack that they lowered
      by 3.
  subjects: [assigning-damage, wounds]
  cites: [Rulebook p. 8]
  threads: [thread 2309658]

- id: shocktroops-s7
  title: Swift attack cut to 0
  question: Does a Swift attack that Shocktroops reduce to 0 count as blocked?
  verdict: yes
  summary: >-
    An attack that Shocktroops lower to 0 or less counts as successfully blocked, even with Swiftness,
    since twice 0 is still 0.
  standing: consensus
  asks:
    - >-
      Is a Swift attack cut to 0 by Shocktroops blocked? | Does a Swift attack that Shocktroops
      reduce to 0 count as blocked? | shocktroops swift zero | My Shocktroops took 3 off a Swift
      Attack 3, is it blocked? | Yes. An attack that Shocktroops lower to 0 or less counts as
      blocked, even with Swiftness.
    - >-
      Must I block a Swift attack Shocktroops cut to 0? | Do I need any Block against a Swift
      attack that Shocktroops reduced to zero? | No. An attack that Shocktroops lower to 0 or
      less already counts as blocked, even with Swiftness.
  subjects: [swiftness-trait, blocking]
  cites: [Lost Legion p. 5]
  threads: [article 19105824]
  added: true

- id: shocktroops-s8
  title: Which attacks they can lower
  question: >-
    Can Shocktroops reduce elemental attacks, and attacks by enemies with Arcane Immunity?
  verdict: yes
  summary: >-
    Shocktroops can lower a physical, Fire, Ice or Cold Fire attack, including that of an enemy
    with Arcane Immunity. The smaller attack keeps its abilities, such as Brutal, Swiftness, Poison
    and Paralyze.
  points:
    - >-
      Shocktroops cannot lower the Armor of an enemy with Arcane Immunity, only its attack.
  standing: consensus
  asks:
    - >-
      Can Shocktroops lower elemental attacks? | Can Shocktroops reduce elemental attacks, and
      attacks by enemies with Arcane Immunity? | shocktroops cold fire attack | Yes. Shocktroops
      can lower a physical, Fire, Ice or Cold Fire attack, even that of an enemy with Arcane Immunity.
    - >-
      Does Arcane Immunity stop Shocktroops lowering an attack? | Does Arcane Immunity stop Shocktroops
      from reducing an attack? | No. Shocktroops can lower the attack of an enemy with Arcane
      Immunity, though not its Armor.
    - >-
      Does an attack lowered by Shocktroops keep its abilities? | My Shocktroops weakened a Brutal
      attack, is the rest still doubled? | Yes. An attack lowered by Shocktroops keeps its abilities,
      such as Brutal, Swiftness, Poison and Paralyze.
    - >-
      Can Shocktroops lower an Arcane Immune enemy's Armor? | No. Shocktroops cannot lower the
      Armor of an enemy with Arcane Immunity, only its attack.
  subjects: [arcane-immunity, fire-attack, ice-attack, cold-fire, brutal, swiftness-trait, poison,
    paralyze]
  references: [arcane-immunity-s1]
  threads: [article 19080820, article 18858055]
  added: true

- id: shocktroops-o9
  title: Against Summoners
  question: Can Shocktroops lower both a Summoner's Armor and its monster's attack?
  verdict: yes
  summary: >-
    This is unsettled, but the compendium's author lets the Shocktroops' middle ability do both,
    taking 1 off the summoned monster's attack and 1 off the Summoner's Armor.
  standing: open
  asks:
    - >-
      Can Shocktroops weaken both a Summoner and its monster? | Can Shocktroops lower both a Summoner's
      Armor and its monster's attack? | If Shocktroops weaken the summoned monster, does the Summoner
      lose Armor? | Yes. Though unsettled, the compendium's author lets Shocktroops take 1 off
      the summoned monster's attack and 1 off the Summoner's Armor.
    - >-
      How do Shocktroops work on a Summoner? | How does the Shocktroops' Armor and attack reduction
      work on a Summoner? | shocktroops summoner | Though unsettled, the compendium's author lets
      Shocktroops take 1 off the summoned monster's attack and 1 off the Summoner's Armor.
  subjects: [summoner]
  references: [taunt-q2, taunt-o2-2026]
  added: true
