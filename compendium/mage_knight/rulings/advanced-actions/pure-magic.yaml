section: Pure Magic
kind: advanced-action
filed_under: [pure-magic]

rulings:
- id: pure-magic-s1
  title: Against Ice or Fire Resistance
  question: Does Pure Magic work against enemies with Ice Resistance or Fire Resistance?
  verdict: yes
  summary: >-
    Both effects of Pure Magic work in full against enemies with Ice Resistance, Fire Resistance
    or both, although the card is blue. That includes Move or Influence from the blue-powered
    stronger effect that you spend in combat.
  standing: consensus
  asks:
    - Does Ice Resistance stop Pure Magic because it is a blue card?
    - pure magic vs ice resist
    - >-
      I made Move with a powered Pure Magic, can I spend it in combat against an ice resistant
      enemy?
    - Are fireproof monsters immune to Pure Magic?
  subjects: [ice-resistance, fire-resistance]
  references: [combat-s33]
