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
    - How is the Ambush bonus applied to a split Shield of the Fallen Kings?
    - shield of the fallen kings ambush
    - >-
      I played Ambush and block two enemies with Shield of the Fallen Kings, what are the values?
    - Does the Fallen Kings shield get the Ambush extra twice?
  subjects: [ambush]
  same_rule: [ambush-q5]
  references: [ambush-q5]
  threads: [article 12673668 official]
