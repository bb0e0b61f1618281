section: Concentration
kind: basic-action
filed_under: [concentration]

rulings:
- id: concentration-q1
  title: Improvisation still needs a discard
  question: Must you still discard for Improvisation when Concentration powers it?
  verdict: yes
  summary: >-
    Improvisation still costs a discard when played through Concentration, Will Focus or Maximal
    Effect. Getting a stronger effect free waives only the mana that powers it; every other cost
    is part of the effect.
  standing: consensus
  asks:
    - What does 'for free' waive on Concentration?
    - concentration improvisation discard
    - I played Concentration with Improvisation, do I need a third card?
    - Does Concentration let me skip the other card's extra costs?
  subjects: [improvisation, will-focus, maximal-effect]
  alike: [will-focus, maximal-effect]
  same_rule: [improvisation-q1]
  references: [mana-overload-s2, basic-action-cards-s5]
  threads: [thread 1297870]

- id: concentration-s2
  title: Boosts every Attack type
  question: Can Concentration boost Ranged, Siege and elemental Attacks?
  verdict: yes
  summary: >-
    Strong Concentration adds its bonus to an Attack of any kind, whether Ranged, Siege, Ice,
    Cold Fire or other.
  standing: consensus
  asks:
    - Which Attack types does Concentration increase?
    - concentration ranged attack +2
    - I paired Concentration with a siege ice attack, does it get the bonus?
    - Does Concentration make my shooting stronger or only melee?
  subjects: [ranged-attack, siege-attack, elements]
  threads: [article 9468152, article 9713072]

- id: concentration-s3
  title: Boosts every Block type
  question: Can Concentration boost elemental Blocks?
  verdict: yes
  summary: >-
    Strong Concentration adds its bonus to a Block of any kind, Ice and Cold Fire among them.
  standing: consensus
  asks:
    - Which Block types does Concentration increase?
    - concentration ice block +2
    - I paired Concentration with a Cold Fire Block, does it get the bonus?
    - Does Concentration help magical defense or only the plain sort?
  subjects: [blocking, elements]
  threads: [article 34546431]

- id: concentration-s4
  title: Stronger effect is compulsory
  question: Can you add Concentration's +2 to the basic effect of the other card?
  verdict: no
  summary: >-
    The card played with strong Concentration must use its stronger effect. With Swiftness, the
    +2 goes on Ranged Attack 3 and cannot go on Move 2.
  standing: consensus
  asks:
    - Must the card paired with Concentration use its stronger effect?
    - concentration swiftness move 4?
    - >-
      I played Concentration and Swiftness, can I take the move instead of the ranged attack?
    - Can Concentration boost the top half of a card?
  subjects: [swiftness]
  threads: [thread 1178987]

- id: concentration-s5
  title: With Into the Heat
  question: Does Concentration's +2 apply to Into the Heat?
  verdict: no
  summary: >-
    Into the Heat gains no +2 from Concentration, since it gives no Move, Influence, Attack or
    Block of its own.
  standing: consensus
  asks:
    - Does Concentration increase the Unit bonus of Into the Heat?
    - concentration into the heat
    - I powered Into the Heat with Concentration, do my units get 2 more?
    - Can Concentration make the Into the Heat troop buff bigger?
  subjects: [into-the-heat]
  references: [maximal-effect-s13]
  threads: [thread 1962903, article 9077640]

- id: concentration-s6
  title: Actions only
  question: Can Concentration be played with a Spell or an Artifact?
  verdict: no
  summary: >-
    Concentration pairs only with a Basic or Advanced Action, never a Spell or an Artifact. An
    Action such as Pure Magic is a legal partner.
  standing: consensus
  asks:
    - Which card types can be played with Concentration?
    - concentration on spell
    - I have Concentration and an artifact, can I combine them?
    - Can Concentration cast the big half of my spell for free?
  subjects: [spell-cards, artifact-cards, pure-magic]
  threads: [article 33432813]
