section: Dodge and Weave
kind: advanced-action
filed_under: [dodge-and-weave]

rulings:
- id: dodge-and-weave-s1
  title: Down to zero
  question: Can Dodge and Weave reduce an enemy attack to zero?
  verdict: yes
  summary: >-
    Dodge and Weave may bring an attack down to zero, and an attack brought to zero in the Block
    phase counts as blocked.
  points:
    - Dodge and Weave lowers the attack of an enemy with Arcane Immunity, even to zero.
    - Dodge and Weave lowers the attack of a summoned monster, even to zero.
    - >-
      Dodge and Weave works on an attack of any element and with any ability, such as Cold Fire,
      Brutal, Swiftness or Poison.
  standing: official
  asks:
    - >-
      Can Dodge and Weave reduce an attack to zero? | Can Dodge and Weave reduce an enemy attack
      to zero? | dodge and weave minimum attack | Can Dodge and Weave wipe out a hit completely?
      | Yes. Dodge and Weave may bring an enemy attack down to zero.
    - >-
      Is an attack cut to zero by Dodge and Weave blocked? | Is an attack reduced to 0 by Dodge
      and Weave successfully blocked? | The enemy attacks for 2 and I play Dodge and Weave, is
      it blocked? | Yes. An attack that Dodge and Weave brings to zero in the Block phase counts
      as blocked.
    - >-
      Does Dodge and Weave work against Arcane Immunity? | can i use dodge and weave on an arcane
      immune enemy | Yes. Dodge and Weave lowers the attack of an enemy with Arcane Immunity,
      even to zero.
    - >-
      Does Dodge and Weave work on summoned monsters? | can i use dodge and weave on a summoned
      monster | Yes. Dodge and Weave lowers the attack of a summoned monster, even to zero.
    - >-
      Does Dodge and Weave work on elemental attacks? | can i use dodge and weave on cold fire
      | Yes. Dodge and Weave works on an attack of any element and with any ability.
  subjects: [blocking, arcane-immunity, summoner]
  cites: [Lost Legion p. 5]
  threads: [thread 1756728, article 14674311]

- id: dodge-and-weave-s2
  title: With Concentration
  question: Does Concentration's +2 apply to the Attack from Dodge and Weave?
  verdict: yes
  summary: >-
    The Attack 2 from Dodge and Weave qualifies for the +2 when strong Concentration powers the
    card.
  standing: consensus
  asks:
    - >-
      Does Concentration boost Dodge and Weave's Attack? | Does Concentration's +2 apply to the
      Attack from Dodge and Weave? | Does Concentration boost Dodge and Weave? | concentration
      dodge and weave | I powered Dodge and Weave with Concentration, is my attack 4? | Does Concentration
      make the strike back from Dodge and Weave harder? | Yes. Dodge and Weave's Attack 2 gets
      the +2 when strong Concentration powers the card.
  subjects: [concentration]
  threads: [thread 1560722]

- id: dodge-and-weave-s3
  title: Reduce first, then double
  question: Is Dodge and Weave's reduction applied before Swift or Brutal doubling?
  verdict: yes
  summary: >-
    Dodge and Weave lowers the attack value itself, not the damage. Subtract first, then double
    the result for blocking a Swift enemy or for damage from a Brutal one.
  standing: consensus
  asks:
    - >-
      Does Dodge and Weave apply before Swift or Brutal doubling? | Is Dodge and Weave's reduction
      applied before Swift or Brutal doubling? | dodge and weave swift brutal order | Yes. Subtract
      Dodge and Weave from the attack first, then double the result for Swiftness or Brutal.
    - >-
      What does Dodge and Weave reduce? | Does Dodge and Weave reduce the Attack or the damage?
      | Dodge and Weave lowers the attack value itself, not the damage.
    - >-
      How does Dodge and Weave work against Swift or Brutal? | A Brutal enemy attacks for 4 and
      I play Dodge and Weave, how much damage do I take? | How much block do I need on a fast
      enemy after Dodge and Weave? | Subtract Dodge and Weave from the attack first, then double
      the result for blocking a Swift enemy or for Brutal damage.
  subjects: [swiftness-trait, brutal]
  threads: [article 11090822]

- id: dodge-and-weave-s4
  title: When to play it
  question: In which phase can Dodge and Weave be played?
  summary: >-
    Dodge and Weave is meant for the Block phase, where its attack reduction applies, but the
    compendium's author does not confine it to that phase.
  standing: disputed
  dissent: Some players allow Dodge and Weave only in the Block phase.
  asks:
    - >-
      When can I play Dodge and Weave? | In which phase can Dodge and Weave be played? | dodge
      and weave timing | At what point of a fight do I put down Dodge and Weave? | Dodge and Weave
      is meant for the Block phase; the compendium's author allows it in other phases too, though
      some players do not.
    - >-
      Is Dodge and Weave for the Block phase only? | Is Dodge and Weave restricted to the Block
      phase? | No. The compendium's author does not confine Dodge and Weave to the Block phase,
      though some players do.
    - >-
      Can I play Dodge and Weave after the Block phase? | Blocking is over, can I still play Dodge
      and Weave? | Yes. The compendium's author allows Dodge and Weave outside the Block phase,
      though some players do not.
  subjects: [blocking]
  threads: [article 19107839]

- id: dodge-and-weave-s5
  title: A physical Attack
  question: What kind of Attack does Dodge and Weave give?
  summary: The Attack from Dodge and Weave is physical, with no element.
  standing: consensus
  asks:
    - >-
      What kind of Attack does Dodge and Weave give? | dodge and weave attack type | The Attack
      from Dodge and Weave is physical, with no element.
    - >-
      Is Dodge and Weave's Attack physical? | Is the Attack from Dodge and Weave physical? | Yes.
      The Attack from Dodge and Weave is physical, with no element.
    - >-
      Does Dodge and Weave's Attack have an element? | I dodged a Fire Attack with Dodge and Weave,
      does my Attack have an element? | No. The Attack from Dodge and Weave is physical, with
      no element.
  subjects: [elements]
  threads: [thread 3001353]
  added: true
