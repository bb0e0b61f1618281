section: Curse
kind: skill
hero: Krang
filed_under: [curse]

rulings:
- id: curse-s1
  title: Against Arcane Immunity
  question: Does Curse work on an enemy with Arcane Immunity?
  verdict: depends
  summary: Curse can lower the attack of an enemy with Arcane Immunity, but not its Armor.
  standing: official
  asks:
    - >-
      Does Curse work against Arcane Immunity? | Does Curse work on an enemy with Arcane Immunity?
      | curse arcane immunity | Can Krang's Curse weaken a magic-immune monster? | Depends. Curse
      can lower the attack of an enemy with Arcane Immunity, but not its Armor.
    - >-
      Can Curse lower an Arcane Immune enemy's Armor? | Can Curse reduce the Armor of an enemy
      with Arcane Immunity? | No. Curse cannot lower the Armor of an enemy with Arcane Immunity.
    - >-
      Can Curse lower an Arcane Immune enemy's attack? | I face an enemy with Arcane Immunity,
      can Curse lower its attack? | Yes. Curse can lower the attack of an enemy with Arcane Immunity.
  subjects: [arcane-immunity]
  cites: [Lost Legion p. 6]
