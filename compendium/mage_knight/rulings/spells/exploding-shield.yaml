section: Exploding Shield
kind: spell
filed_under: [exploding-shield]

rulings:
- id: exploding-shield-s1
  title: Against Fire Resistance or Arcane Immunity
  question: >-
    Does Exploding Shield destroy a blocked enemy with Fire Resistance or Arcane Immunity?
  verdict: no
  summary: >-
    An enemy with Arcane Immunity or with Fire Resistance, such as Freezers, survives being blocked
    with Exploding Shield. The Fire Block 4 itself works normally.
  standing: consensus
  asks:
    - Does Exploding Shield's Fire Block work against Fire Resistance?
    - exploding shield fire resist
    - I blocked Freezers with Exploding Shield, are they destroyed?
    - Does Exploding Shield blow up fireproof monsters?
    - Does Exploding Shield kill an enemy with Arcane Immunity?
  subjects: [fire-resistance, arcane-immunity]
  threads: [article 34117297, article 29277185]

- id: exploding-shield-q2
  title: Blocking a summoned monster
  question: Does blocking a summoned monster with Exploding Shield destroy the Summoner?
  verdict: no
  summary: >-
    Exploding Shield destroys the summoned monster that it blocked and leaves the Summoner unharmed.
    You gain no Fame for that monster.
  standing: official
  asks:
    - Do I gain Fame for a summoned monster destroyed by Exploding Shield?
    - exploding shield summoner
    - I blocked the Orc Summoners' monster with Exploding Shield, who dies?
    - Does Exploding Shield kill the guy who called the brown token?
  subjects: [summoner, fame]
  cites: [Rulebook p. 8, Official FAQ p. 2]
  threads: [thread 2403623]

- id: exploding-shield-s3
  title: Against Multiple Attacks
  question: How does Exploding Shield work against an enemy with Multiple Attacks?
  summary: >-
    Blocking just one of an enemy's Multiple Attacks with Exploding Shield destroys that enemy,
    unless it has Fire Resistance or Arcane Immunity. Its other attacks then deal no damage.
  standing: disputed
  dissent: >-
    Some players let Exploding Shield destroy the enemy only if every one of its attacks is blocked.
  asks:
    - Must all of Multiple Attacks be blocked for Exploding Shield to destroy the enemy?
    - exploding shield multi attack
    - I blocked one of the Hydra's attacks with Exploding Shield, is it destroyed?
    - Is stopping one hit of several enough for Exploding Shield?
  subjects: [multiple-attacks]
  references: [burning-shield-q1]
  threads: [article 13760327, thread 1688310]
