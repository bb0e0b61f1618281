section: Heroes
kind: unit
filed_under: [heroes]

rulings:
- id: heroes-s1
  title: Fighting Volkare
  question: Must Heroes be paid Influence to fight Volkare?
  verdict: depends
  summary: >-
    Attacking Volkare is an assault, so Heroes must be paid Influence to take part. When Volkare
    attacks you it is no assault, and they need no payment.
  standing: official
  asks:
    - >-
      Must I pay Heroes against Volkare? | Must Heroes be paid Influence to fight Volkare? | heroes
      volkare pay | Depends. Heroes must be paid Influence when you attack Volkare, but not when
      he attacks you.
    - >-
      Must I pay Heroes to attack Volkare? | Is attacking Volkare an assault for Heroes Units?
      | Do I have to bribe my Heroes to go after the general's army? | Yes. Attacking Volkare
      is an assault, so Heroes must be paid Influence to take part.
    - >-
      Do Heroes fight for free when Volkare attacks me? | Volkare just attacked me, do my Heroes
      fight for free? | Yes. An attack by Volkare is no assault, so Heroes need no payment.
  subjects: [volkare, influence]
  cites: [Lost Legion p. 7]
  threads: [thread 912548]

- id: heroes-s2
  title: Rampaging Enemies During an Assault
  question: >-
    Must Heroes be paid in an assault if they fight only the rampaging enemies that joined it?
  verdict: yes
  summary: >-
    In an assault on a Keep, Mage Tower or City, Heroes cost 2 Influence even if they fight only
    rampaging enemies in that combat.
  standing: consensus
  asks:
    - >-
      Must I pay Heroes to fight rampaging enemies during an assault? | Must Heroes be paid in
      an assault if they fight only the rampaging enemies that joined it? | Do Heroes need 2 Influence
      against rampaging enemies during an assault? | heroes assault rampaging orc | Yes. In an
      assault, Heroes cost 2 Influence even if they fight only rampaging enemies.
    - >-
      Are Heroes free in an assault if they avoid the garrison? | I provoked an orc while storming
      a keep, can my Heroes handle just the orc for free? | Can I skip the Heroes' fee by keeping
      them away from the castle's garrison? | No. In an assault, Heroes cost 2 Influence even
      if they fight only rampaging enemies.
  subjects: [rampaging-enemy, keep, mage-tower, cities]
  references: [combat-s43]
  threads: [thread 1084413]

- id: heroes-s3
  title: Enemy Heroes and Thugs
  question: >-
    In what order does Reputation change when you defeat enemy Heroes and Thugs in one turn?
  summary: >-
    Reputation changes for defeating enemy Heroes and Thugs apply in the order you defeat them;
    if they fall as one group, you pick the order. This can matter at either end of the Reputation
    track.
  standing: consensus
  asks:
    - >-
      In what order do enemy Heroes and Thugs change Reputation? | In what order does Reputation
      change when you defeat enemy Heroes and Thugs in one turn? | killed heroes and thugs rep
      order | I'm at max reputation and beat Thugs and Heroes in one attack, which counts first?
      | Reputation changes for enemy Heroes and Thugs apply in the order you defeat them; if they
      fall as one group, you pick.
    - >-
      Can I pick the Reputation order for Heroes and Thugs? | Do I choose the order of Reputation
      adjustments for enemy Heroes and Thugs? | Depends. You pick the order if enemy Heroes and
      Thugs fall as one group; otherwise Reputation changes in the order you defeat them.
    - >-
      Do enemy Heroes and Thugs cancel out in Reputation? | Do the rep gain for Thugs and the
      loss for Heroes simply cancel out? | Depends. Reputation changes for enemy Heroes and Thugs
      apply one after the other, which can matter at either end of the track.
  subjects: [heroes-enemy, thugs-enemy, reputation]
  alike: [heroes-enemy, thugs-enemy]
  means:
    Heroes: heroes-enemy
  threads: [thread 1521078]
  printed_as: Heroes (enemy) S1

- id: heroes-s4
  title: Under Bonds of Loyalty
  question: Must Heroes under Bonds of Loyalty be paid to join an assault?
  verdict: yes
  summary: >-
    Heroes commanded through Bonds of Loyalty still cost 2 Influence to use in an assault.
  standing: consensus
  asks:
    - >-
      Must I pay Heroes under Bonds of Loyalty in an assault? | Must Heroes under Bonds of Loyalty
      be paid to join an assault? | heroes bonds of loyalty assault | Do Norowas's bonded Heroes
      still want their fee to attack a castle? | Yes. Heroes under Bonds of Loyalty still cost
      2 Influence to use in an assault.
    - >-
      Do Heroes assault for free with Bonds of Loyalty? | Does Bonds of Loyalty waive the Heroes'
      assault payment? | My Heroes are under Bonds of Loyalty, do they storm a keep for free?
      | No. Heroes under Bonds of Loyalty still cost 2 Influence to use in an assault.
  subjects: [bonds-of-loyalty]
  threads: [thread 2064983]
  printed_as: Heroes S3
