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
    - Is attacking Volkare an assault for Heroes Units?
    - heroes volkare pay
    - Volkare just attacked me, do my Heroes fight for free?
    - Do I have to bribe my Heroes to go after the general's army?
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
    - Do Heroes need 2 Influence against rampaging enemies during an assault?
    - heroes assault rampaging orc
    - I provoked an orc while storming a keep, can my Heroes handle just the orc for free?
    - Can I skip the Heroes' fee by keeping them away from the castle's garrison?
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
    - Do I choose the order of Reputation adjustments for enemy Heroes and Thugs?
    - killed heroes and thugs rep order
    - I'm at max reputation and beat Thugs and Heroes in one attack, which counts first?
    - Do the rep gain for Thugs and the loss for Heroes simply cancel out?
  subjects: [heroes-enemy, thugs-enemy, reputation]
  alike: [heroes-enemy, thugs-enemy]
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
    - Does Bonds of Loyalty waive the Heroes' assault payment?
    - heroes bonds of loyalty assault
    - My Heroes are under Bonds of Loyalty, do they storm a keep for free?
    - Do Norowas's bonded Heroes still want their fee to attack a castle?
  subjects: [bonds-of-loyalty]
  threads: [thread 2064983]
  printed_as: Heroes S3
