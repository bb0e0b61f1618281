section: Utem Guardsmen
kind: unit
filed_under: [utem-guardsmen]

rulings:
- id: utem-guardsmen-s1
  title: What counting twice means
  question: Can Utem Guardsmen block two attacks of an enemy with Swiftness?
  verdict: no
  summary: >-
    The Block 4 of Utem Guardsmen is doubled against one attack with Swiftness, and that is all
    that counting twice means. It cannot go on two attacks, even against enemy Heroes with both
    Swiftness and Multiple Attacks.
  standing: consensus
  asks:
    - >-
      Can Utem Guardsmen block two Swift attacks? | Can Utem Guardsmen block two attacks of an
      enemy with Swiftness? | A Swift enemy attacks twice, do my Guardsmen cover each attack?
      | No. The Block 4 of Utem Guardsmen is doubled against one Swift attack, and cannot go on
      two attacks.
    - >-
      How do Utem Guardsmen work against Swiftness? | What does counts twice mean on Utem Guardsmen?
      | guardsmen vs swift | The Block 4 of Utem Guardsmen is doubled against one attack with
      Swiftness.
  subjects: [swiftness-trait, multiple-attacks, heroes-enemy]
  references: [leadership-s4]
  threads: [thread 2876683]
  added: true
