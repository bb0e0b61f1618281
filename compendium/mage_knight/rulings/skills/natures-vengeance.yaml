section: Nature's Vengeance
kind: skill
hero: Braevalar
filed_under: [natures-vengeance]

rulings:
- id: natures-vengeance-s1
  title: The +1 Enemy Attack
  question: Does the +1 Attack from Nature's Vengeance increase the damage assigned?
  verdict: no
  summary: >-
    The +1 that Nature's Vengeance gives enemy attacks counts only in the Block phase, never when
    damage is assigned. It hinders the other players only, not the Skill's owner.
  points:
    - >-
      Against an enemy with Multiple Attacks, the +1 from Nature's Vengeance applies to every
      one of the attacks.
    - >-
      The co-designer of Shades of Tezla confirmed that the +1 from Nature's Vengeance is for
      the Block phase only.
  standing: official
  asks:
    - >-
      Does the +1 from Nature's Vengeance add damage? | Does the +1 Attack from Nature's Vengeance
      increase the damage assigned? | natures vengeance +1 damage | I didn't block while Nature's
      Vengeance is out, do I take the extra point? | No. The +1 that Nature's Vengeance gives
      enemy attacks counts only in the Block phase, never when damage is assigned.
    - >-
      Does Nature's Vengeance hinder its owner? | Does Nature's Vengeance raise enemy attacks
      against its owner? | No. The +1 from Nature's Vengeance hinders the other players only,
      not the Skill's owner.
    - >-
      Who suffers the +1 from Nature's Vengeance? | Who has to deal with the stronger monsters
      from Nature's Vengeance? | The +1 from Nature's Vengeance hinders the other players only,
      not the Skill's owner.
    - >-
      Does Nature's Vengeance add +1 to each of Multiple Attacks? | Yes. Against an enemy with
      Multiple Attacks, the +1 from Nature's Vengeance applies to every one of the attacks.
  subjects: [blocking, assigning-damage, multiple-attacks]
  threads: [article 34913860, thread 1748513]

- id: natures-vengeance-s2
  title: Summoners and Summoned Monsters
  question: Can Nature's Vengeance target a Summoner?
  verdict: no
  summary: >-
    Nature's Vengeance cannot be aimed at a Summoner, but can be aimed at the monster it summons.
    For the Skill's owner, one of that monster's attacks is lowered by 1 and all of its attacks
    become Cumbersome. It affects just one of a Dragon Summoner's monsters.
  standing: consensus
  asks:
    - >-
      Can Nature's Vengeance target a Summoner? | natures vengeance summoner | No. Nature's Vengeance
      cannot be aimed at a Summoner, but can be aimed at the monster it summons.
    - >-
      Can Nature's Vengeance target a summoned monster? | Can I use Nature's Vengeance on the
      brown token the orc called in? | Yes. Nature's Vengeance can be aimed at a summoned monster,
      lowering one of its attacks by 1 and making all of them Cumbersome.
    - >-
      Does Nature's Vengeance affect both Dragon Summoner monsters? | The Dragon Summoner drew
      two monsters, does Nature's Vengeance weaken both? | No. Nature's Vengeance affects just
      one of a Dragon Summoner's monsters.
  subjects: [summoner, dragon-summoner, cumbersome]
  threads: [thread 1472511]
  printed_as: Nature's Vengeance S3

- id: natures-vengeance-s3
  title: Against Arcane Immunity
  question: Can Nature's Vengeance make the attack of an enemy with Arcane Immunity Cumbersome?
  verdict: yes
  summary: >-
    The lean is that Nature's Vengeance can make an attack Cumbersome despite Arcane Immunity.
    This follows from the Lost Legion rule that lets an effect strip Swiftness from such an enemy's
    attack.
  standing: open
  dissent: >-
    Other players rule that Arcane Immunity keeps the enemy's attacks from becoming Cumbersome.
  formerly: >-
    The 2020 edition held that it was settled that such an attack can become Cumbersome; the question
    is now listed as open.
  asks:
    - >-
      Does Nature's Vengeance work against Arcane Immunity? | Can Nature's Vengeance make the
      attack of an enemy with Arcane Immunity Cumbersome? | natures vengeance arcane immunity
      | This enemy is arcane immune, can Nature's Vengeance let me spend move against its attack?
      | Does Nature's Vengeance slow a magic-immune monster? | Yes. The lean is that Nature's
      Vengeance can make an attack Cumbersome despite Arcane Immunity.
    - >-
      Does Arcane Immunity stop Nature's Vengeance? | Does Arcane Immunity stop Nature's Vengeance
      granting Cumbersome? | No. The lean is that Nature's Vengeance can make an attack Cumbersome
      despite Arcane Immunity.
  subjects: [arcane-immunity, cumbersome]
  cites: [Lost Legion p. 6]
  threads: [thread 2823426, thread 2433420]
  printed_as: Nature's Vengeance O4

- id: natures-vengeance-s2-2026
  title: With an Attack Reduction
  question: >-
    If an attack is reduced to only the +1 from Nature's Vengeance, does it count as blocked?
  verdict: no
  summary: >-
    An attack reduced to just the +1 from an opponent's Nature's Vengeance still needs blocking
    to count as blocked. Left unblocked it deals no damage, since the +1 ends with the Block phase.
  points:
    - >-
      Example with Nature's Vengeance: Prowlers' Attack 4 becomes 5, and strong Dodge and Weave
      takes off 4, leaving Attack 1 to block and 0 damage if it is left unblocked.
  standing: consensus
  asks:
    - >-
      Is an attack reduced to Nature's Vengeance's +1 blocked? | If an attack is reduced to only
      the +1 from Nature's Vengeance, does it count as blocked? | No. An attack reduced to just
      the +1 from an opponent's Nature's Vengeance still needs blocking to count as blocked.
    - >-
      How does Nature's Vengeance work with attack reductions? | nature's vengeance dodge and
      weave | How does an opponent's Nature's Vengeance combine with reducing an attack? | An
      attack reduced to just the +1 from an opponent's Nature's Vengeance is not yet blocked,
      but deals no damage if left unblocked.
    - >-
      Does Nature's Vengeance's leftover +1 wound me? | Only the +1 from Nature's Vengeance is
      left of the attack, do I take a Wound? | No. An attack reduced to just the +1 from Nature's
      Vengeance deals no damage, since the +1 ends with the Block phase.
  subjects: [dodge-and-weave]
  references: [natures-vengeance-s1]
  threads: [article 34900254]
  printed_as: Nature's Vengeance S2
  added: true
