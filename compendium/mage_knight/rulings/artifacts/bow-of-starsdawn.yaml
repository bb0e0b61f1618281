section: Bow of Starsdawn
kind: artifact
filed_under: [bow-of-starsdawn]

rulings:
- id: bow-of-starsdawn-q1
  title: The Bow does not count
  question: Does Bow of Starsdawn count itself among the cards discarded for its bonus?
  verdict: no
  summary: >-
    Bow of Starsdawn is not one of its own discards; only the other cards you discard add to the
    attack.
  standing: consensus
  asks:
    - Is Bow of Starsdawn itself a discarded card for its basic effect?
    - bow of starsdawn counts itself
    - I play Bow of Starsdawn and discard two cards, is that Ranged Attack 4 or 6?
    - Does the Bow give anything if I pitch no other cards?

- id: bow-of-starsdawn-q2
  title: Attacks from Units and Skills
  question: Does strong Bow of Starsdawn affect Ranged and Siege Attacks from Units and Skills?
  verdict: yes
  summary: >-
    Strong Bow of Starsdawn covers the Ranged and Siege Attacks of your Units and Skills as well
    as those of your cards.
  standing: consensus
  asks:
    - Is the strong effect of Bow of Starsdawn limited to Deed cards?
    - bow of starsdawn doubles units
    - I broke Bow of Starsdawn, is my Crossbowmen's Ranged Attack doubled?
    - Do my troops and skill tokens shoot harder with the Bow?
  subjects: [units, skill-tokens, ranged-attack, siege-attack]

- id: bow-of-starsdawn-q3
  title: One combined attack
  question: >-
    Can the Ranged Attack from basic Bow of Starsdawn be split between enemy groups or phases?
  verdict: no
  summary: >-
    All the Ranged Attack from basic Bow of Starsdawn goes into one attack on one enemy or group.
    You make every discard as you play the Bow, so none can be saved for a later phase.
  standing: consensus
  asks:
    - Can I discard for Bow of Starsdawn in both the Ranged phase and the Attack phase?
    - split bow of starsdawn attack
    - >-
      I discarded four cards to Bow of Starsdawn, can I use half on each of two separate attacks?
    - Can the Bow fire separate shots at different targets?
  subjects: [grouping-enemies, ranged-attack]

- id: bow-of-starsdawn-q4
  title: Not in the Attack phase
  question: Does strong Bow of Starsdawn apply during the Attack phase?
  verdict: no
  summary: >-
    Strong Bow of Starsdawn does nothing in the Attack phase, where Ranged and Siege Attacks count
    simply as Attacks.
  standing: consensus
  asks:
    - In which phase does the strong effect of Bow of Starsdawn work?
    - bow of starsdawn attack phase
    - >-
      I broke Bow of Starsdawn and saved a Ranged Attack until after blocking, is it doubled?
    - Does the Bow's doubling carry on into melee?
  subjects: [attack-phase]
  references: [combat-s6, leadership-s2]

- id: bow-of-starsdawn-o5
  title: Combined with Altem Mages
  question: Can strong Bow of Starsdawn be combined with the black mana ability of Altem Mages?
  verdict: yes
  summary: >-
    The suggested ruling is that strong Bow of Starsdawn and the Altem Mages' black mana ability
    can be combined, each applying once per Attack in the order you pick for that Attack, with
    no looping. Neither matters in the Attack phase, where Ranged and Siege count as plain Attacks.
  standing: open
  asks:
    - In what order do Bow of Starsdawn and Altem Mages apply to an Attack?
    - bow of starsdawn altem mages
    - Altem Mages made my attacks Siege, can Bow of Starsdawn now double them?
    - Can I loop the Bow and Altem Mages for infinite damage?
  subjects: [altem-mages]
  references: [combat-s6, leadership-s2]
