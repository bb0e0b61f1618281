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
  standing: consensus
  asks:
    - Does Nature's Vengeance raise enemy attacks against its owner?
    - natures vengeance +1 damage
    - I didn't block while Nature's Vengeance is out, do I take the extra point?
    - Who has to deal with the stronger monsters from Nature's Vengeance?
  subjects: [blocking, assigning-damage]

- id: natures-vengeance-s2
  title: Summoners and Summoned Monsters
  question: Can Nature's Vengeance target a Summoner?
  verdict: no
  summary: >-
    Nature's Vengeance cannot be aimed at a Summoner, but can be aimed at the monster it summons,
    which becomes Cumbersome and has one attack lowered by 1. It affects just one of a Dragon
    Summoner's monsters.
  standing: consensus
  asks:
    - Can Nature's Vengeance target a summoned monster?
    - natures vengeance summoner
    - The Dragon Summoner drew two monsters, does Nature's Vengeance weaken both?
    - Can I use Nature's Vengeance on the brown token the orc called in?
  subjects: [summoner, dragon-summoner, cumbersome]

- id: natures-vengeance-s3
  title: Against Arcane Immunity
  question: Can Nature's Vengeance make the attack of an enemy with Arcane Immunity Cumbersome?
  verdict: yes
  summary: >-
    Nature's Vengeance can make an attack Cumbersome despite Arcane Immunity. This follows from
    the Lost Legion rule that lets an effect strip Swiftness from such an enemy's attack.
  standing: consensus
  asks:
    - Does Arcane Immunity stop Nature's Vengeance granting Cumbersome?
    - natures vengeance arcane immunity
    - >-
      This enemy is arcane immune, can Nature's Vengeance let me spend move against its attack?
    - Does Nature's Vengeance slow a magic-immune monster?
  subjects: [arcane-immunity, cumbersome]
  cites: [Lost Legion p. 6]
