section: Elemental Resistance
kind: skill
hero: Braevalar
filed_under: [elemental-resistance]

rulings:
- id: elemental-resistance-q1
  title: Brutal doubles first
  question: Does Elemental Resistance reduce damage before Brutal doubles it?
  verdict: no
  summary: >-
    Brutal doubles the damage first and Elemental Resistance is subtracted afterwards, since the
    Skill lowers damage rather than the attack.
  standing: consensus
  asks:
    - >-
      How does Elemental Resistance work against Brutal? | In what order do Brutal and Elemental
      Resistance apply? | elemental resistance brutal | Does Elemental Resistance soak before
      or after double damage? | Brutal doubles the damage first, and Elemental Resistance is subtracted
      afterwards.
    - >-
      Does Elemental Resistance apply before Brutal? | Does Elemental Resistance reduce damage
      before Brutal doubles it? | A Brutal Fire attack hits me, do I subtract Elemental Resistance
      and then double? | No. Brutal doubles the damage first, and Elemental Resistance is subtracted
      afterwards.
    - >-
      Does Elemental Resistance apply after Brutal? | does brutal double before elemental resistance
      | Yes. Brutal doubles the damage first, and Elemental Resistance is subtracted afterwards.
  subjects: [brutal]
  references: [battle-hardened-q2]
  threads: [article 20273866]

- id: elemental-resistance-s2
  title: Against Cold Fire
  question: How much does Elemental Resistance take off a Cold Fire Attack?
  summary: Against a Cold Fire Attack, Elemental Resistance takes off just 1.
  standing: consensus
  asks:
    - >-
      How much Cold Fire does Elemental Resistance ignore? | How much does Elemental Resistance
      take off a Cold Fire Attack? | elemental resistance cold fire | I am hit by Cold Fire, does
      Elemental Resistance ignore 1 or 2? | How much coldfire does Braevalar's Elemental Resistance
      soak? | Does Cold Fire count as Fire or Ice for Elemental Resistance? | Against a Cold Fire
      Attack, Elemental Resistance takes off just 1.
    - >-
      Does Elemental Resistance take 2 off Cold Fire? | No. Against a Cold Fire Attack, Elemental
      Resistance takes off just 1.
  subjects: [cold-fire]
  threads: [article 22253743]
