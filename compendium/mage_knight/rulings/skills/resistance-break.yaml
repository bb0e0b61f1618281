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
    - >-
      Does Resistance Break work against Arcane Immunity? | Does Resistance Break work on an enemy
      with Arcane Immunity? | resistance break arcane immunity | This enemy is arcane immune and
      has resistances, can Resistance Break lower its armor? | Can Tovak's Resistance Break soften
      a magic-immune monster? | No. Enemies with Arcane Immunity are unaffected by Resistance
      Break.
    - >-
      Does Arcane Immunity stop Resistance Break? | Yes. Enemies with Arcane Immunity are unaffected
      by Resistance Break.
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
    - >-
      Can Resistance Break be combined with Expose? | resistance break expose | Yes. Resistance
      Break and Expose both take effect, provided Resistance Break comes first.
    - >-
      Which goes first, Resistance Break or Expose? | In what order should Resistance Break and
      Expose be played? | Play Resistance Break before Expose for both to take effect.
    - >-
      Does Resistance Break work after Expose removes Resistances? | I already stripped the resistances
      with Expose, does Resistance Break still lower armor? | No. Resistance Break lowers Armor
      only if it comes before Expose removes the Resistances.
    - >-
      Does Expose undo Resistance Break? | Does the armor come back if I remove resistances after
      Resistance Break? | No. Resistance Break and Expose both take effect, provided Resistance
      Break comes first.
  subjects: [expose]
  threads: [article 12852864]

- id: resistance-break-s3
  title: Which Resistances Count
  question: Which Resistances count for Resistance Break?
  summary: Resistance Break counts only the enemy's Physical, Fire and Ice Resistances.
  standing: consensus
  asks:
    - >-
      Which Resistances count for Resistance Break? | resistance break which resistances | What
      does Tovak count when lowering Armor with Resistance Break? | Resistance Break counts only
      the enemy's Physical, Fire and Ice Resistances.
    - >-
      Does Fortified count for Resistance Break? | Does being fortified count as a Resistance
      for Resistance Break? | No. Resistance Break counts only the enemy's Physical, Fire and
      Ice Resistances.
  subjects: [physical-resistance, fire-resistance, ice-resistance]
  threads: [thread 2704849]
  added: true
