section: Shield of the Fallen King
kind: artifact
filed_under: [shield-of-the-fallen-kings]

rulings:
- id: shield-of-the-fallen-king-s1
  title: Combined with Ambush
  question: Does Ambush boost both Blocks of Shield of the Fallen Kings?
  verdict: no
  summary: >-
    When Shield of the Fallen Kings gives two or three Blocks of 4, Ambush adds its bonus (2 basic,
    4 strong) to the first only; each later one stays at 4.
  standing: official
  asks:
    - >-
      Does each Block of Shield of the Fallen Kings get Ambush? | Does Ambush boost both Blocks
      of Shield of the Fallen Kings? | Does the Fallen Kings shield get the Ambush extra twice?
      | No. Ambush adds its bonus only to the first Block of Shield of the Fallen Kings.
    - >-
      What does Shield of the Fallen Kings block after Ambush? | How is the Ambush bonus applied
      to a split Shield of the Fallen Kings? | shield of the fallen kings ambush | I played Ambush
      and block two enemies with Shield of the Fallen Kings, what are the values? | Ambush adds
      2 (basic) or 4 (strong) to the first Block 4 of Shield of the Fallen Kings; each later Block
      stays at 4.
  subjects: [ambush]
  same_rule: [ambush-q5]
  references: [ambush-q5]
  threads: [article 12673668 official]
