section: Thugs
kind: unit
filed_under: [thugs]

rulings:
- id: thugs-s1
  title: Reputation on the X
  question: Can you recruit Thugs with your Reputation on the X space?
  verdict: no
  summary: A Reputation on the X space bars recruiting Thugs as it does other Units.
  standing: consensus
  asks:
    - >-
      Can I recruit Thugs at Reputation X? | Can you recruit Thugs with your Reputation on the
      X space? | Are Thugs an exception to the X on the Reputation track? | thugs reputation x
      | My rep is at rock bottom, can I still hire Thugs? | Will Thugs join me when nobody else
      will talk to me? | No. Reputation on the X space bars recruiting Thugs, as it does other
      Units.
  subjects: [reputation, recruiting]
  threads: [article 10704473]

- id: thugs-s2
  title: With Force of Nature
  question: Must you pay Thugs to take damage that would not wound them?
  verdict: yes
  summary: >-
    Assigning damage to Thugs costs 2 Influence even if no Wound results, as when Force of Nature
    gives them Physical Resistance and the damage is 5 or less.
  standing: consensus
  asks:
    - >-
      Must I pay Thugs for damage that causes no Wound? | Must you pay Thugs to take damage that
      would not wound them? | Do Thugs with Physical Resistance still need 2 Influence to be assigned
      damage? | thugs force of nature | Do I have to bribe Thugs for a hit that won't hurt them?
      | Yes. Assigning damage to Thugs costs 2 Influence even if no Wound results.
    - >-
      Can Thugs with Physical Resistance take damage for free? | I gave my Thugs Force of Nature,
      can they soak 5 for free? | No. Assigning damage to Thugs costs 2 Influence even if Physical
      Resistance prevents the Wound.
  subjects: [force-of-nature, assigning-damage, physical-resistance]
  references: [combat-s34, dueling-s3]
  threads: [thread 2284695]

- id: thugs-o3
  title: When Reputation Drops
  question: Does the Reputation loss from the Thugs' Influence ability happen immediately?
  verdict: yes
  summary: >-
    The compendium's answer, though it marks the question as open, is that the Thugs' Reputation
    -1 applies at once. Your Reputation modifier is fixed when an interaction begins, so Thugs
    used before it can change the modifier, and Thugs used during it cannot.
  standing: open
  dissent: >-
    Others infer that every Reputation change waits until the turn ends, though no rule states
    this.
  formerly: >-
    The 2020 edition held that the Thugs' loss was probably immediate but that Threaten's waited
    for the end of the turn; now both are immediate.
  asks:
    - >-
      Do Thugs lower my Reputation immediately? | Does the Reputation loss from the Thugs' Influence
      ability happen immediately? | Yes. The question is open, but the compendium applies the
      Thugs' Reputation -1 at once.
    - >-
      When do Thugs cost me Reputation? | When is Reputation lost for the Thugs' Influence ability?
      | thugs rep loss timing | Do Thugs hurt my good name now or later? | The compendium applies
      the Thugs' Reputation -1 at once, though others wait until the turn ends.
    - >-
      Do Thugs used during an interaction worsen its Reputation modifier? | I'm using Thugs for
      influence at a village, does my modifier get worse for this purchase? | No. Your Reputation
      modifier is fixed when an interaction begins, so Thugs used during it cannot change the
      modifier.
  subjects: [reputation, interaction-with-locals]
  references: [threaten-s1]
  cites: [Lost Legion p. 9]
  threads: [thread 1625699]
