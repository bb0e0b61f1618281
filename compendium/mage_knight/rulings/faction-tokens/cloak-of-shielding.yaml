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
    - >-
      Does Cloak of Shielding work against Arcane Immunity? | Can Cloak of Shielding be used against
      an enemy with Arcane Immunity? | cloak of shielding arcane immunity | An arcane immune enemy
      is hitting me, can I use the Cloak? | Does the Cloak token protect me from magic-immune
      monsters? | Yes. Cloak of Shielding works even when the attacker has Arcane Immunity.
    - >-
      Does Arcane Immunity stop Cloak of Shielding? | do arcane immune enemies ignore cloak of
      shielding | No. Cloak of Shielding works even when the attacker has Arcane Immunity.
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
    - >-
      Which abilities does Cloak of Shielding stop? | Which enemy abilities does Cloak of Shielding
      stop along with the Wound? | What counts as an additional effect for Cloak of Shielding?
      | cloak of shielding paralyze | Cloak of Shielding stops Poison, Paralyze and Vampiric for
      the one Wound that it ignores, but does not stop Brutal.
    - >-
      Does Cloak of Shielding stop Brutal? | Does Cloak of Shielding cancel Brutal? | No. Cloak
      of Shielding does not stop Brutal, which acts before any Wound is dealt.
    - >-
      Does Cloak of Shielding stop Paralyze? | Does Cloak of Shielding stop Poison? | Depends.
      Cloak of Shielding stops Poison and Paralyze for the one Wound that it ignores; further
      Wounds from that attack have their usual effects.
    - >-
      What does Cloak of Shielding do against Poison? | A poison attack gives me two wounds, what
      does the Cloak prevent? | Cloak of Shielding avoids one Wound and the extra Poison Wound
      that goes with it; further Wounds have their usual effects.
  subjects: [brutal, poison, paralyze, vampiric, wounds]
  threads: [thread 2811349, thread 3176888]
  added: true
