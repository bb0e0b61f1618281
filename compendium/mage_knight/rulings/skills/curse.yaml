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
    - Can Curse reduce the Armor of an enemy with Arcane Immunity?
    - curse arcane immunity
    - I face an enemy with Arcane Immunity, can Curse lower its attack?
    - Can Krang's Curse weaken a magic-immune monster?
  subjects: [arcane-immunity]
  cites: [Lost Legion p. 6]
