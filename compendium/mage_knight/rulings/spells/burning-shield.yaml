section: Burning Shield
kind: spell
filed_under: [burning-shield]

rulings:
- id: burning-shield-q1
  title: Blocking one of several attacks
  question: >-
    Does Burning Shield give its Fire Attack if you block only one attack of an enemy with Multiple
    Attacks?
  verdict: yes
  summary: >-
    Burning Shield needs only one attack blocked successfully, not the whole enemy. If Orc Summoners
    summon a Hydra and you block one of its attacks with Burning Shield, you get Fire Attack 4
    to use on the Summoners even though the other attacks wound you.
  standing: disputed
  dissent: >-
    Some players count the Block as successful only when every attack of the enemy is blocked.
  asks:
    - >-
      Does blocking one of several attacks trigger Burning Shield? | Does Burning Shield give
      its Fire Attack if you block only one attack of an enemy with Multiple Attacks? | burning
      shield summoned hydra | Do I get to hit back with Burning Shield if I stopped just one of
      three hits? | Yes. Most players hold that Burning Shield gives its Fire Attack 4 after just
      one of an enemy's Multiple Attacks is blocked.
    - >-
      Must I block every attack for Burning Shield? | Must all of Multiple Attacks be blocked
      for Burning Shield's Fire Attack 4? | No. Most players hold that Burning Shield needs only
      one attack blocked successfully, not the whole enemy.
    - >-
      Can Burning Shield hit the Summoner? | I blocked a summoned monster with Burning Shield,
      can I use the Fire Attack on the Summoner? | Yes. After you block a summoned monster with
      Burning Shield, its Fire Attack 4 can be used on the Summoner.
  subjects: [multiple-attacks, summoner, hydra, orc-summoners]
  references: [combat-s23, exploding-shield-s3]
  cites: [Lost Legion p. 5, Rulebook p. 8]
  threads: [thread 1008696, thread 939093]

- id: burning-shield-s2
  title: Any enemy may be attacked
  question: Can Burning Shield's Fire Attack be used on an enemy other than the one it blocked?
  verdict: yes
  summary: >-
    Burning Shield's Fire Attack may be aimed at a different enemy from the one you blocked with
    it. After you block a summoned monster with it, the Summoner is a legal target too.
  standing: consensus
  asks:
    - >-
      Can Burning Shield attack a different enemy? | Can Burning Shield's Fire Attack be used
      on an enemy other than the one it blocked? | burning shield attack other enemy | I blocked
      one Orc with Burning Shield, can I attack the other one with it? | Yes. Burning Shield's
      Fire Attack may be aimed at a different enemy from the one that you blocked.
    - >-
      Must Burning Shield attack the blocked enemy? | Must Burning Shield's Fire Attack target
      the blocked enemy? | No. Burning Shield's Fire Attack may be aimed at a different enemy
      from the one that you blocked.
    - >-
      Which enemy can Burning Shield attack? | Who can I hit back with Burning Shield? | Burning
      Shield's Fire Attack may be aimed at the blocked enemy or a different one, including a Summoner
      whose monster you blocked.
  subjects: [summoner]
  threads: [article 35357182, article 24465067]

- id: burning-shield-s3
  title: The attack costs no mana
  question: Does Burning Shield's Fire Attack need a second red mana?
  verdict: no
  summary: >-
    After a successful Block, Burning Shield's Fire Attack 4 costs no further mana. It can be
    used against enemies with Arcane Immunity or Fire Resistance too.
  standing: consensus
  asks:
    - >-
      Does Burning Shield's attack cost more mana? | Does Burning Shield's Fire Attack need a
      second red mana? | burning shield pay mana twice | No. After a successful Block, Burning
      Shield's Fire Attack 4 costs no further mana.
    - >-
      Is Burning Shield's attack free? | I blocked with Burning Shield and have no red left, do
      I still get the attack? | Is the hit back from Burning Shield free? | Yes. After a successful
      Block, Burning Shield's Fire Attack 4 costs no further mana.
    - >-
      Does Burning Shield work against Arcane Immunity? | Does Burning Shield's Fire Attack work
      against Arcane Immunity or Fire Resistance? | can burning shield attack a fire resistant
      enemy | Yes. Burning Shield's Fire Attack 4 can be used against enemies with Arcane Immunity
      or Fire Resistance.
  subjects: [mana, arcane-immunity, fire-resistance]
  threads: [thread 1433672, article 24473500]
