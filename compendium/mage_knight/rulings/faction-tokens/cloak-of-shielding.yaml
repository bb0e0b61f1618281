section: Cloak of Shielding
kind: faction-token
filed_under: [cloak-of-shielding]

rulings:
- id: cloak-of-shielding-s1
  title: Against Arcane Immunity
  question: Can Cloak of Shielding be used against an enemy with Arcane Immunity?
  verdict: yes
  summary: Cloak of Shielding works even when the attacker has Arcane Immunity.
  standing: consensus
  asks:
    - Does Arcane Immunity stop Cloak of Shielding?
    - cloak of shielding arcane immunity
    - An arcane immune enemy is hitting me, can I use the Cloak?
    - Does the Cloak token protect me from magic-immune monsters?
  subjects: [arcane-immunity]
