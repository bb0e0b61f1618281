section: Ice Shield
kind: advanced-action
filed_under: [ice-shield]

rulings:
- id: ice-shield-s1
  title: Against Ice Resistance
  question: Does Ice Shield reduce the Armor of an enemy with Ice Resistance?
  verdict: no
  summary: >-
    An ice-resistant enemy, such as the Gunners, ignores the 3 Armor reduction of strong Ice Shield,
    since blue cards affect it only with Attack and Block. The Ice Block 3 still counts.
  standing: consensus
  asks:
    - >-
      Does Ice Shield lower an Ice Resistant enemy's Armor? | Does Ice Shield reduce the Armor
      of an enemy with Ice Resistance? | ice shield vs ice resist | I blocked Gunners with powered
      Ice Shield, is their armor lower? | No. An enemy with Ice Resistance ignores the Armor reduction
      of strong Ice Shield.
    - >-
      Does Ice Resistance stop Ice Shield? | Does Ice Resistance stop the stronger effect of Ice
      Shield? | Depends. Ice Resistance stops strong Ice Shield's Armor reduction, but its Ice
      Block 3 still counts.
    - >-
      Does Ice Shield still block an Ice Resistant enemy? | Does Ice Shield still defend against
      something that shrugs off cold? | Yes. Ice Shield's Ice Block 3 counts against an enemy
      with Ice Resistance; only the Armor reduction is lost.
  subjects: [ice-resistance, armor]
  threads: [thread 2564666]

- id: ice-shield-q2
  title: When the Block fails
  question: Does Ice Shield reduce Armor even if the Block fails?
  verdict: yes
  summary: >-
    Ice Shield lowers the enemy's Armor even when your Block falls short. Side effects of a Block
    card happen regardless of success unless it says otherwise.
  standing: official
  asks:
    - >-
      Does Ice Shield lower Armor if the Block fails? | Does Ice Shield reduce Armor even if the
      Block fails? | ice shield failed block | I powered Ice Shield but still took the damage,
      is the enemy's armor down? | Can I use Ice Shield just to soften an enemy without stopping
      its hit? | Yes. Strong Ice Shield lowers the enemy's Armor even when your Block falls short.
    - >-
      Must Ice Shield fully block to lower Armor? | Does Ice Shield's Armor reduction require
      a successful Block? | No. Strong Ice Shield lowers the enemy's Armor even when your Block
      falls short.
  subjects: [armor, blocking]
  cites: [Rulebook p. 8, 'Official FAQ, Combat']
  threads: [article 20290501]

- id: ice-shield-s3
  title: Against a summoned monster
  question: Does Ice Shield played against a summoned monster reduce the summoner's Armor?
  verdict: no
  summary: >-
    Ice Shield used on a summoned monster leaves the summoner's Armor unchanged. While the monster
    is there, effects can target it but not its summoner.
  standing: official
  asks:
    - >-
      Does Ice Shield lower a Summoner's Armor? | Does Ice Shield played against a summoned monster
      reduce the summoner's Armor? | Can Ice Shield target a Summoner? | ice shield summoner armor
      | I blocked the summoned monster with Ice Shield, are the Orc Summoners easier to kill?
      | Does Ice Shield weaken the one who called the monster? | No. Ice Shield used on a summoned
      monster leaves the Summoner's Armor unchanged, as only the monster can be targeted.
  subjects: [summoner, armor]
  cites: [Rulebook p. 8]
  threads: [article 12582991]

- id: ice-shield-s4
  title: Enemy that does not attack
  question: Can Ice Shield be played against an enemy you have stopped from attacking?
  verdict: no
  summary: >-
    Neither effect of Ice Shield can be played on an enemy that has been stopped from attacking,
    since no Block card can.
  standing: consensus
  asks:
    - >-
      Can I play Ice Shield on an enemy that does not attack? | Can Ice Shield be played against
      an enemy you have stopped from attacking? | Can I use Ice Shield's Armor reduction on an
      enemy whose attack was prevented? | ice shield enemy not attacking | I cancelled the enemy's
      attack, can I still Ice Shield it to lower armor? | Does Ice Shield work on a stunned enemy?
      | No. Ice Shield, like any Block card, cannot be played on an enemy that has been stopped
      from attacking.
  subjects: [blocking]
  threads: [article 17577150, thread 1405206]
