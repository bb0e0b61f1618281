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
  threads: [thread 1848245]

- id: cloak-of-shielding-s2
  title: Which Extra Effects It Stops
  question: Which enemy abilities does Cloak of Shielding stop along with the Wound?
  summary: >-
    Cloak of Shielding stops Poison, Paralyze and Vampiric for the one Wound that it ignores.
    It does not stop Brutal, which acts before any Wound is dealt. Any further Wounds from the
    same attack have all their usual effects.
  points:
    - The extra Wound that Poison would add for the ignored Wound is avoided too.
  standing: consensus
  asks:
    - Does Cloak of Shielding cancel Brutal?
    - cloak of shielding paralyze
    - A poison attack gives me two wounds, what does the Cloak prevent?
    - What counts as an additional effect for Cloak of Shielding?
  subjects: [brutal, poison, paralyze, vampiric, wounds]
  threads: [thread 2811349, thread 3176888]
  added: true
