section: Howl of the Pack
kind: skill
hero: Wolfhawk
filed_under: [howl-of-the-pack]

rulings:
- id: howl-of-the-pack-s1
  title: Armor stays at least 1
  question: Can Howl of the Pack reduce an enemy's Armor to 0?
  verdict: no
  summary: Howl of the Pack cannot take an enemy's Armor lower than 1.
  standing: official
  asks:
    - >-
      Can Howl of the Pack reduce Armor to 0? | Can Howl of the Pack reduce an enemy's Armor to
      0? | howl of the pack armor zero | Howl of the Pack takes off more Armor than the enemy
      has, is it defeated? | Can Howl of the Pack kill a monster without attacking? | No. Howl
      of the Pack cannot take an enemy's Armor lower than 1.
    - >-
      How low can Howl of the Pack take Armor? | What is the minimum Armor after Howl of the Pack?
      | Howl of the Pack cannot take an enemy's Armor lower than 1.
  subjects: [armor]
  threads: [article 12995287 official]

- id: howl-of-the-pack-s2
  title: Against Summoners
  question: Can Howl of the Pack lower a Summoner's Armor and its summoned monster's attack?
  verdict: yes
  summary: >-
    Howl of the Pack can put its Armor reduction on the Summoner and its attack reduction on the
    monster summoned.
  standing: disputed
  dissent: Some players question dividing the effect between a Summoner and its monster.
  asks:
    - >-
      Can Howl of the Pack affect both Summoner and monster? | Can Howl of the Pack lower a Summoner's
      Armor and its summoned monster's attack? | I face Orc Summoners, can Howl of the Pack weaken
      the brown token's attack? | Does Howl of the Pack hit both the caller and the creature it
      calls? | Yes. Most players hold that Howl of the Pack can put its Armor reduction on the
      Summoner and its attack reduction on the summoned monster.
    - >-
      How does Howl of the Pack work against a Summoner? | How does Howl of the Pack apply to
      a Summoner? | howl of the pack summoner | Most players hold that Howl of the Pack can put
      its Armor reduction on the Summoner and its attack reduction on the summoned monster.
  subjects: [summoner]
  references: [dueling-s2, taunt-o2-2026]
  threads: [article 11005711, thread 1101673]

- id: howl-of-the-pack-s3
  title: In a cooperative assault
  question: >-
    Can a teammate use Howl of the Pack in the same cooperative assault in which it was played?
  verdict: yes
  summary: >-
    During one cooperative City assault, Howl of the Pack can be played by someone earlier in
    the Round order and its secondary ability used by someone later.
  standing: consensus
  asks:
    - >-
      Can allies share Howl of the Pack in one cooperative assault? | Can a teammate use Howl
      of the Pack in the same cooperative assault in which it was played? | Is the secondary ability
      of Howl of the Pack available during the same cooperative assault? | howl of the pack coop
      assault | Wolfhawk went first in our City assault and used Howl of the Pack, can I benefit
      now? | Can we both get something from Howl of the Pack in a joint city fight? | Yes. In
      one cooperative City assault, someone earlier in the Round order can play Howl of the Pack
      and someone later use its secondary ability.
  subjects: [cooperative-assault]
  threads: [thread 911634]

- id: howl-of-the-pack-s4
  title: No dismissing Units at will
  question: Can I dismiss a Unit at will to improve Howl of the Pack?
  verdict: no
  summary: >-
    You cannot dismiss a Unit at will, for Howl of the Pack or any other reason. A Unit goes when
    you replace it for lack of a free Command token, or when Paralyze destroys it.
  standing: consensus
  asks:
    - >-
      Can I dismiss a Unit for Howl of the Pack? | Can I dismiss a Unit at will to improve Howl
      of the Pack? | Can I disband a Unit to free a Command token for Howl of the Pack? | howl
      of the pack dismiss unit | I no longer want my Peasants, can I drop them before using Howl
      of the Pack? | Can I fire a troop whenever I like? | No. You cannot dismiss a Unit at will,
      for Howl of the Pack or any other reason.
  subjects: [units]
  references: [bonds-of-loyalty-s9]

- id: howl-of-the-pack-s5
  title: Against Arcane Immunity
  question: Does Howl of the Pack work on an enemy with Arcane Immunity?
  verdict: depends
  summary: >-
    Howl of the Pack can lower the attack of an enemy with Arcane Immunity, but not its Armor.
  standing: consensus
  asks:
    - >-
      Does Howl of the Pack work against Arcane Immunity? | Does Howl of the Pack work on an enemy
      with Arcane Immunity? | howl of the pack arcane immunity | Can Howl of the Pack weaken a
      magic-immune monster? | Depends. Howl of the Pack can lower the attack of an enemy with
      Arcane Immunity, but not its Armor.
    - >-
      Can Howl of the Pack lower Arcane Immune Armor? | Can Howl of the Pack reduce the Armor
      of an enemy with Arcane Immunity? | No. Howl of the Pack cannot lower the Armor of an enemy
      with Arcane Immunity.
    - >-
      Can Howl of the Pack lower an Arcane Immune attack? | I face an enemy with Arcane Immunity,
      does Howl of the Pack lower its attack? | Yes. Howl of the Pack can lower the attack of
      an enemy with Arcane Immunity.
  subjects: [arcane-immunity]
  references: [arcane-immunity-s1]
