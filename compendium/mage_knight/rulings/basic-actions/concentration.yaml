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
    - >-
      Must I discard for Improvisation with Concentration? | Must you still discard for Improvisation
      when Concentration powers it? | concentration improvisation discard | I played Concentration
      with Improvisation, do I need a third card? | Yes. Improvisation still costs a discard when
      played through Concentration, Will Focus or Maximal Effect.
    - >-
      What does "for free" mean on Concentration? | What does 'for free' waive on Concentration?
      | Concentration waives only the mana that powers the other card; every other cost must still
      be paid.
    - >-
      Does Concentration waive the other card's extra costs? | Does Concentration let me skip
      the other card's extra costs? | No. Concentration waives only the mana that powers the other
      card; every other cost must still be paid.
    - >-
      Do I pay mana to power the card played with Concentration? | does concentration need a second
      mana to power the other card | No. Strong Concentration waives the mana that powers the
      other card, though any other cost must still be paid.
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
    - >-
      Does Concentration boost Ranged and Siege Attacks? | Can Concentration boost Ranged, Siege
      and elemental Attacks? | concentration ranged attack +2 | I paired Concentration with a
      siege ice attack, does it get the bonus? | Yes. Strong Concentration adds its bonus to an
      Attack of any kind, including Ranged, Siege and elemental.
    - >-
      Which Attacks does Concentration boost? | Which Attack types does Concentration increase?
      | Does Concentration make my shooting stronger or only melee? | Strong Concentration adds
      its bonus to an Attack of any kind, including Ranged, Siege and elemental.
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
    - >-
      Does Concentration boost elemental Blocks? | Can Concentration boost elemental Blocks? |
      concentration ice block +2 | I paired Concentration with a Cold Fire Block, does it get
      the bonus? | Yes. Strong Concentration adds its bonus to a Block of any kind, including
      Ice and Cold Fire.
    - >-
      Which Blocks does Concentration boost? | Which Block types does Concentration increase?
      | Does Concentration help magical defense or only the plain sort? | Strong Concentration
      adds its bonus to a Block of any kind, including Ice and Cold Fire.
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
    - >-
      Can Concentration boost a basic effect? | Can you add Concentration's +2 to the basic effect
      of the other card? | Can Concentration boost the top half of a card? | No. The card played
      with strong Concentration must use its stronger effect.
    - >-
      Must I use the strong effect with Concentration? | Must the card paired with Concentration
      use its stronger effect? | Yes. The card played with strong Concentration must use its stronger
      effect.
    - >-
      Can Concentration with Swiftness give Move? | concentration swiftness move 4? | I played
      Concentration and Swiftness, can I take the move instead of the ranged attack? | No. With
      Swiftness, Concentration's +2 goes on Ranged Attack 3 and cannot go on Move 2.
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
    - >-
      Does Concentration add 2 to Into the Heat? | Does Concentration's +2 apply to Into the Heat?
      | Does Concentration increase the Unit bonus of Into the Heat? | I powered Into the Heat
      with Concentration, do my units get 2 more? | Can Concentration make the Into the Heat troop
      buff bigger? | No. Into the Heat gains no +2 from Concentration, since it gives no Move,
      Influence, Attack or Block of its own.
    - >-
      How does Concentration work with Into the Heat? | concentration into the heat | Into the
      Heat gains no +2 from Concentration, since it gives no Move, Influence, Attack or Block
      of its own.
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
    - >-
      Can I play a Spell with Concentration's strong effect? | Can Concentration be played with
      a Spell or an Artifact? | concentration on spell | Can Concentration cast the big half of
      my spell for free? | No. Concentration pairs only with a Basic or Advanced Action, never
      a Spell or an Artifact.
    - >-
      Can I use Concentration on an Artifact? | I have Concentration and an artifact, can I combine
      them? | No. Concentration pairs only with a Basic or Advanced Action, never a Spell or an
      Artifact.
    - >-
      Can I use Concentration on an Advanced Action? | does concentration work with pure magic
      | Yes. Concentration pairs with any Basic or Advanced Action, Pure Magic included.
    - >-
      Which cards work with Concentration? | Which card types can be played with Concentration?
      | Concentration pairs only with a Basic or Advanced Action, never a Spell or an Artifact.
  subjects: [spell-cards, artifact-cards, pure-magic]
  threads: [article 33432813]
