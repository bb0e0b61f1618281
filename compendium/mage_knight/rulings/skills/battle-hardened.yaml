section: Battle Hardened
kind: skill
hero: Krang
filed_under: [battle-hardened]

rulings:
- id: battle-hardened-q1
  title: Brutal doubles first
  question: Does Battle Hardened reduce damage before Brutal doubles it?
  verdict: no
  summary: >-
    Brutal doubles the damage first and Battle Hardened is subtracted afterwards, since the Skill
    lowers damage rather than the attack.
  standing: consensus
  asks:
    - >-
      How does Battle Hardened work against Brutal? | In what order do Brutal and Battle Hardened
      apply? | battle hardened brutal | A Brutal 4 hits me and I use Battle Hardened, is that
      4 damage or 6? | Does Battle Hardened soak before or after double damage? | Brutal doubles
      the damage first, and Battle Hardened is subtracted afterwards.
    - >-
      Does Battle Hardened apply before Brutal? | Does Battle Hardened reduce damage before Brutal
      doubles it? | No. Brutal doubles the damage first, and Battle Hardened is subtracted afterwards.
    - >-
      Does Battle Hardened apply after Brutal? | does brutal double before battle hardened | Yes.
      Brutal doubles the damage first, and Battle Hardened is subtracted afterwards.
  subjects: [brutal]
  threads: [article 20273866]

- id: battle-hardened-q2
  title: How the reduction works
  question: How does Battle Hardened reduce the damage of an unblocked attack?
  summary: >-
    Battle Hardened lowers the damage of an unblocked attack before it is set against your Armor;
    it does not lower the attack itself, as Dodge and Weave does. With Armor 3, a physical Attack
    4 drops to 2 damage and one Wound. If Brutal, it doubles to 8 and drops to 6, for two Wounds.
  standing: consensus
  note: The source twice prints 'Battle Hardening' for Battle Hardened.
  asks:
    - >-
      How does Battle Hardened work? | How does Battle Hardened reduce the damage of an unblocked
      attack? | Does Battle Hardened reduce the enemy Attack or the damage? | how does battle
      hardened work | Battle Hardened lowers the damage of an unblocked attack before it is set
      against your Armor, and does not lower the attack itself.
    - >-
      Does Battle Hardened lower the enemy's attack? | Is Battle Hardened's soak the same thing
      as Dodge and Weave? | No. Battle Hardened lowers only the damage of an unblocked attack,
      while Dodge and Weave lowers the attack itself.
    - >-
      How many Wounds do I take with Battle Hardened? | I have Armor 3 and take a physical 4 with
      Battle Hardened, how many Wounds? | With Armor 3 and Battle Hardened, a physical Attack
      4 drops to 2 damage and gives one Wound, or two Wounds if Brutal.
  subjects: [assigning-damage]
  threads: [thread 1431930]

- id: battle-hardened-s3
  title: Use in PvP
  question: Can Battle Hardened be used after a PvP attacker has assigned damage?
  verdict: yes
  summary: >-
    In PvP, Battle Hardened can be played once the attacker has divided up the damage. If an unblocked
    physical melee Attack 8 puts 6 on your Armor 3 Mage Knight and 2 toward forcing a retreat,
    the Skill cuts two Wounds to one.
  standing: consensus
  asks:
    - >-
      Does Battle Hardened work in PvP? | Does Battle Hardened soak hits from other players? |
      Can Battle Hardened be used after a PvP attacker has assigned damage? | battle hardened
      pvp | Yes. In PvP, Battle Hardened can be played once the attacker has divided up the damage.
    - >-
      When do I use Battle Hardened in PvP? | How does Battle Hardened work in PvP combat? | In
      PvP, Battle Hardened can be played once the attacker has divided up the damage.
    - >-
      Can Battle Hardened save a Wound in PvP? | Another player assigned me exactly two Wounds'
      worth of damage, does Battle Hardened drop one? | Yes. If a PvP attacker puts 6 physical
      damage on your Armor 3 Mage Knight, Battle Hardened cuts two Wounds to one.
  subjects: [player-versus-player-combat]
  threads: [thread 1160318]
