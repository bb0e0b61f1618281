section: Resistance Break
kind: skill
hero: Tovak
filed_under: [resistance-break]

rulings:
- id: resistance-break-s1
  title: Against Arcane Immunity
  question: Does Resistance Break work on an enemy with Arcane Immunity?
  verdict: no
  summary: Enemies with Arcane Immunity are unaffected by Resistance Break.
  standing: consensus
  asks:
    - Does Arcane Immunity stop Resistance Break?
    - resistance break arcane immunity
    - >-
      This enemy is arcane immune and has resistances, can Resistance Break lower its armor?
    - Can Tovak's Resistance Break soften a magic-immune monster?
  subjects: [arcane-immunity]
  threads: [article 20135787]

- id: resistance-break-s2
  title: Combined with Expose
  question: Can Resistance Break be combined with Expose?
  verdict: yes
  summary: >-
    Resistance Break and Expose both take effect provided Resistance Break comes first. You pick
    the order of your effects, and each acts on the game as the earlier ones have left it.
  standing: consensus
  asks:
    - In what order should Resistance Break and Expose be played?
    - resistance break expose
    - >-
      I already stripped the resistances with Expose, does Resistance Break still lower armor?
    - Does the armor come back if I remove resistances after Resistance Break?
  subjects: [expose]
  threads: [article 12852864]

- id: resistance-break-s3
  title: Which Resistances Count
  question: Which Resistances count for Resistance Break?
  summary: Resistance Break counts only the enemy's Physical, Fire and Ice Resistances.
  standing: consensus
  asks:
    - resistance break which resistances
    - Does being fortified count as a Resistance for Resistance Break?
    - What does Tovak count when lowering Armor with Resistance Break?
  subjects: [physical-resistance, fire-resistance, ice-resistance]
  threads: [thread 2704849]
  added: true
