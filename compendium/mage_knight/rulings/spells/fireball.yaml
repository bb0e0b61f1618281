section: Fireball
kind: spell
filed_under: [fireball]

rulings:
- id: fireball-s1
  title: Only fortified enemies
  question: >-
    Can you cast Fireball in the Ranged and Siege Attack phase when every enemy is fortified?
  verdict: no
  summary: >-
    Fireball cannot be cast in the Ranged and Siege Attack phase if every enemy is fortified,
    once or twice, not even just to use up a red die. Unlike Move or Influence, Attack seems to
    need a legal target.
  standing: consensus
  asks:
    - >-
      Can I cast Fireball at range if all enemies are fortified? | Can you cast Fireball in the
      Ranged and Siege Attack phase when every enemy is fortified? | No. Fireball cannot be cast
      in the Ranged and Siege Attack phase if every enemy is fortified.
    - >-
      Can I cast Fireball without a target? | Can I cast Fireball with no target just to reroll
      a red Source die? | No. Attack seems to need a legal target, so Fireball cannot be cast
      just to use up a red die.
    - >-
      When can I cast Fireball against a Keep? | fireball fortified enemies | I am assaulting
      a Keep, can I play Fireball in the ranged phase? | Fireball cannot be cast in the Ranged
      and Siege Attack phase if every enemy is fortified, once or twice.
  subjects: [fortified]
  references: [combat-s13]
  added: true
