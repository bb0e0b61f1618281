section: Feral Allies
kind: skill
hero: Braevalar
filed_under: [feral-allies]

rulings:
- id: feral-allies-q1
  title: Every exploration is cheaper
  question: Does the exploring discount of Feral Allies apply to every tile I explore?
  verdict: yes
  summary: >-
    The exploring discount of Feral Allies is always on; it is not limited to once a turn.
  standing: consensus
  asks:
    - >-
      Does Feral Allies make every exploration cheaper? | Does the exploring discount of Feral
      Allies apply to every tile I explore? | feral allies explore discount | I am revealing two
      tiles this turn, does Feral Allies make both cheaper? | Is cheap map flipping with Feral
      Allies permanent? | Yes. The exploring discount of Feral Allies is always on, and is not
      limited to once a turn.
    - >-
      Is Feral Allies' exploring discount once a turn? | Is the exploration cost reduction of
      Feral Allies once a turn? | No. The exploring discount of Feral Allies is always on, and
      is not limited to once a turn.
  subjects: [map-revealing]
  threads: [article 23016015]

- id: feral-allies-s2
  title: Against Arcane Immunity
  question: Can Feral Allies reduce the attack of an enemy with Arcane Immunity?
  verdict: yes
  summary: >-
    Feral Allies can lower the attack of an enemy with Arcane Immunity, which gives no protection
    from attack reductions.
  standing: official
  asks:
    - >-
      Does Feral Allies work against Arcane Immunity? | Can Feral Allies reduce the attack of
      an enemy with Arcane Immunity? | feral allies arcane immunity | An enemy with Arcane Immunity
      is attacking me, can I take 1 off with Feral Allies? | Does Feral Allies weaken magic-immune
      monsters? | Yes. Feral Allies can lower the attack of an enemy with Arcane Immunity.
    - >-
      Does Arcane Immunity stop Feral Allies? | Does Arcane Immunity stop the attack reduction
      of Feral Allies? | No. Feral Allies can lower the attack of an enemy with Arcane Immunity,
      which gives no protection from attack reductions.
  subjects: [arcane-immunity]
  references: [arcane-immunity-s1]
  cites: [Lost Legion p. 6]
