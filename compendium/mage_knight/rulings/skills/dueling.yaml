section: Dueling
kind: skill
hero: Wolfhawk
filed_under: [dueling]

rulings:
- id: dueling-s1
  title: The Block need not succeed
  question: Must the enemy be fully blocked for Dueling to give its Attack and Fame?
  verdict: no
  summary: >-
    Putting Dueling's Block 1 on an enemy qualifies you for its Attack 1 and Fame +1 even if the
    block fails. The Skill starts in the Block phase, so it cannot be used on an enemy already
    killed by Ranged or Siege Attacks.
  standing: consensus
  asks:
    - >-
      Must the Block succeed for Dueling? | Must the enemy be fully blocked for Dueling to give
      its Attack and Fame? | do i have to fully block for dueling | No. Putting Dueling's Block
      1 on an enemy qualifies you for its Attack 1 and Fame +1 even if the block fails.
    - >-
      Do I get Dueling's Attack if my Block fails? | dueling failed block | I used Dueling's Block
      1 but still took the damage, do I get Attack 1? | Yes. Putting Dueling's Block 1 on an enemy
      qualifies you for its Attack 1 even if the block fails.
    - >-
      Does Dueling work on an enemy killed at range? | Can Dueling be used on an enemy defeated
      in the Ranged and Siege phase? | Do I get the Dueling xp for shooting a monster dead first?
      | No. Dueling starts in the Block phase, so the Skill cannot be used on an enemy already
      killed by Ranged or Siege Attacks.
  subjects: [blocking, fame]
  threads: [thread 1047312, article 15696394]

- id: dueling-s2
  title: Against Summoners
  question: If Dueling blocks a summoned monster, does its Attack 1 apply to the Summoner?
  verdict: yes
  summary: >-
    Using Dueling's Block on a summoned monster gives its Attack 1 against the Summoner in the
    Attack phase, because the monster's attack is the Summoner's own.
  standing: disputed
  dissent: Some players do not let the Attack 1 carry over to the Summoner.
  asks:
    - >-
      Does Dueling's Attack carry over to the Summoner? | If Dueling blocks a summoned monster,
      does its Attack 1 apply to the Summoner? | I used Dueling on the brown token the Orc Summoners
      drew, can I hit the orcs with it? | Yes. Most players hold that using Dueling's Block on
      a summoned monster gives its Attack 1 against the Summoner.
    - >-
      How does Dueling work against a Summoner? | dueling summoner | Most players hold that using
      Dueling's Block on a summoned monster gives its Attack 1 against the Summoner in the Attack
      phase.
    - >-
      Is Dueling's Attack lost when a summoned monster leaves? | Is the Dueling attack lost when
      the called-in monster vanishes? | No. Most players hold that using Dueling's Block on a
      summoned monster gives its Attack 1 against the Summoner.
  subjects: [summoner]
  references: [combat-s23, taunt-o2-2026]
  threads: [thread 921098]

- id: dueling-s3
  title: Damage Absorbed by a Resistant Unit
  question: >-
    Does damage that a resistant Unit absorbs without a Wound count as assigned to it for Dueling?
  verdict: yes
  summary: >-
    A Unit has been assigned damage even when its Resistance and Armor spare it a Wound. Letting
    such a Unit absorb the Dueling enemy's attack therefore loses the Skill's extra Fame.
  standing: consensus
  asks:
    - >-
      Does a resistant Unit absorbing damage cost Dueling's Fame? | Does damage that a resistant
      Unit absorbs without a Wound count as assigned to it for Dueling? | Does a Unit that takes
      no Wound spoil Dueling? | Yes. Assigning the Dueling enemy's damage to a Unit loses the
      Skill's extra Fame, even when the Unit takes no Wound.
    - >-
      Do I keep Dueling's Fame if a Unit absorbs the attack? | dueling fame resistant unit | My
      Unit soaked the attack with no Wound, do I keep the Dueling Fame? | No. Assigning the Dueling
      enemy's damage to a Unit loses the Skill's extra Fame, even when the Unit takes no Wound.
  subjects: [assigning-damage, units]
  references: [combat-s35]
  threads: [thread 2467343]
  added: true

- id: dueling-s4
  title: Enemy That Needs No Block
  question: Can Dueling be used on an enemy that needs no Block?
  verdict: depends
  summary: >-
    Dueling cannot be used on an enemy that is kept from attacking, as by Whirlwind, because that
    enemy has no Block phase. Dueling can be used on an attack reduced to 0, as by Swift Reflexes.
  points:
    - >-
      An attack reduced to 0 already counts as blocked, but you may still put Dueling's Block
      on it and gain Attack 1 against that enemy in the Attack phase.
  standing: consensus
  asks:
    - >-
      Can I use Dueling on an enemy that doesn't attack? | dueling enemy does not attack | Can
      I use Dueling after Whirlwind stops the enemy? | No. Dueling cannot be used on an enemy
      that is kept from attacking, as by Whirlwind.
    - >-
      Can I use Dueling on an attack reduced to 0? | The attack is down to zero, can I still get
      the Attack 1 from Dueling? | Yes. You may put Dueling's Block on an attack reduced to 0,
      and gain Attack 1 against that enemy in the Attack phase.
    - >-
      Does Dueling work when no Block is needed? | Can Dueling be used on an enemy that needs
      no Block? | Depends. Dueling can be used on an attack reduced to 0, but not on an enemy
      that is kept from attacking.
  subjects: [whirlwind, swift-reflexes, blocking]
  threads: [thread 2763288]
  added: true
