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
  points:
    - >-
      Move or Influence from Pure Magic can become Attack through Agility, or Block through Diplomacy,
      against an enemy with Ice or Fire Resistance.
  standing: consensus
  asks:
    - >-
      Does Pure Magic work against Ice or Fire Resistance? | Does Pure Magic work against enemies
      with Ice Resistance or Fire Resistance? | pure magic vs ice resist | I made Move with a
      powered Pure Magic, can I spend it in combat against an ice resistant enemy? | Yes. Both
      effects of Pure Magic, Move and Influence included, work in full against enemies with Ice
      or Fire Resistance.
    - >-
      Does Ice Resistance stop Pure Magic? | Does Ice Resistance stop Pure Magic because it is
      a blue card? | Are fireproof monsters immune to Pure Magic? | No. Both effects of Pure Magic
      work in full against enemies with Ice or Fire Resistance.
  subjects: [ice-resistance, fire-resistance]
  references: [combat-s33]
  threads: [article 33191808, article 33815631]

- id: pure-magic-s2
  title: The least you must pay
  question: What mana must you pay to play Pure Magic?
  summary: >-
    Basic Pure Magic always costs one mana of a basic color. Strong Pure Magic costs a blue mana
    and then one more of a basic color.
  points:
    - The mana that picks the effect of Pure Magic can be blue or red only during combat.
  standing: consensus
  asks:
    - >-
      How much mana does Pure Magic cost? | What mana must you pay to play Pure Magic? | pure
      magic cost | Basic Pure Magic costs one mana of a basic color; strong Pure Magic costs a
      blue mana and then one more of a basic color.
    - >-
      Can I play Pure Magic without the extra mana? | Can I play Pure Magic without paying the
      extra mana? | No. Either effect of Pure Magic always costs the basic-color mana that picks
      what it gives.
    - >-
      Can Pure Magic give Attack or Block outside combat? | Can I pick Pure Magic's red or blue
      effect outside a fight? | No. The mana that picks the effect of Pure Magic can be blue or
      red only during combat.
  subjects: [mana]
  references: [miscellaneous-s1]
  threads: [article 35207494]
  added: true
