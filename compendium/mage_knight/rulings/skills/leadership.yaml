section: Leadership
kind: skill
hero: Norowas
filed_under: [leadership]

rulings:
- id: leadership-s1
  title: Boosts an Existing Ability
  question: Can Leadership give a Unit an ability it does not have?
  verdict: no
  summary: >-
    Leadership only raises an ability the Unit has to begin with, so its Block +3 needs a Unit
    with a Block value. It helps a single Unit each turn.
  standing: consensus
  asks:
    - >-
      Can Leadership give a Unit an ability it lacks? | Can Leadership give a Unit an ability
      it does not have? | leadership unit without block | My unit has no block printed, can Leadership
      let it block for 3? | No. Leadership only raises an ability that the Unit already has, so
      its Block +3 needs a Unit with a Block value.
    - >-
      Does a Unit need Block for Leadership's Block +3? | Does Leadership's Block +3 need a Unit
      with a Block ability? | Yes. Leadership's Block +3 needs a Unit with a Block value.
    - >-
      Can Leadership boost two Units in one turn? | Can Leadership buff two of my troops in one
      turn? | No. Leadership helps a single Unit each turn.
    - >-
      How many Units does Leadership boost? | How many followers get the Leadership bonus? | Leadership
      helps a single Unit each turn.
  subjects: [units]
  references: [miscellaneous-s12]
  threads: [thread 2399702]

- id: leadership-s2
  title: Bonus in the Attack Phase
  question: Does Leadership add +2 to a Unit's Ranged or Siege Attack in the Attack phase?
  verdict: yes
  summary: >-
    In the Attack phase Leadership adds +2 to any kind of Unit Attack, because plain, Ranged and
    Siege Attacks are all alike there. Catapults using their unpowered Siege Attack 3 reach 5
    in that phase, but get nothing from Leadership in the Ranged and Siege Attack phase.
  standing: consensus
  asks:
    - >-
      Does Leadership give Ranged Units +2 in the Attack phase? | Does Leadership add +2 to a
      Unit's Ranged or Siege Attack in the Attack phase? | Do my archers get +2 from Leadership
      if they wait for melee? | Yes. In the Attack phase Leadership adds +2 to any kind of Unit
      Attack: plain, Ranged or Siege.
    - >-
      Does Leadership boost Siege Attack in the ranged phase? | Can Leadership boost a Siege Attack
      in the Ranged and Siege Attack phase? | No. A Unit's Siege Attack gets nothing from Leadership
      in the Ranged and Siege Attack phase.
    - >-
      Does Leadership work on Catapults? | I have Catapults and no mana, can Leadership take them
      to 5? | Depends. Leadership takes the Catapults' Siege Attack 3 to 5 in the Attack phase,
      but adds nothing in the Ranged and Siege Attack phase.
  subjects: [attack-phase, catapults, siege-attack, ranged-attack]
  references: [combat-s6]
  threads: [article 33234994, article 12395170]

- id: leadership-q3
  title: With Call to Arms
  question: Can Leadership boost a Unit used through Call to Arms?
  verdict: yes
  summary: Leadership can boost a Unit that you activate through Call to Arms.
  standing: disputed
  dissent: Some players doubt that the combination is legal.
  asks:
    - >-
      Can Leadership boost a Call to Arms Unit? | Can Leadership boost a Unit used through Call
      to Arms? | Does Leadership apply to a Unit activated with Call to Arms? | leadership call
      to arms | I cast Call to Arms on a unit in the offer, can I add Leadership? | Does a borrowed
      unit get the Leadership bonus? | Yes. Most players hold that Leadership can boost a Unit
      that you activate through Call to Arms.
  subjects: [call-to-arms]
  same_rule: [call-to-arms-s11]
  threads: [article 16412287]

- id: leadership-s4
  title: Doubled and Halved Blocks
  question: Is Leadership's Block +3 doubled or halved along with the Unit's own Block?
  verdict: yes
  summary: >-
    Leadership's +3 is treated like the Block it joins. On Utem Guardsmen, whose Block 4 counts
    double against Swiftness, the total against a Swift enemy is Block 14. On an inefficient Block
    the +3 is halved as well.
  standing: consensus
  asks:
    - >-
      Is Leadership's Block doubled or halved with the Unit's? | Is Leadership's Block +3 doubled
      or halved along with the Unit's own Block? | Yes. Leadership's +3 is treated like the Block
      it joins, and is doubled or halved along with that Block.
    - >-
      How much do Utem Guardsmen block with Leadership? | How much do Utem Guardsmen with Leadership
      block against Swiftness? | leadership guardsmen swift 11 or 14 | Against a Swift enemy,
      Utem Guardsmen with Leadership give Block 14, since the +3 counts double too.
    - >-
      Is Leadership's bonus halved on an inefficient Block? | My unit's block is inefficient against
      this fire attack, is the Leadership bonus halved? | Yes. On an inefficient Block, Leadership's
      +3 is halved as well.
    - >-
      Does Leadership's Block count double against Swiftness? | Does Leadership's extra block
      count twice against a fast enemy? | Depends. Leadership's +3 counts double against Swiftness
      only when the Unit's own Block does, as on Utem Guardsmen.
  subjects: [utem-guardsmen, swiftness-trait, blocking]
  threads: [thread 1001167]
