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
    - >-
      Does Exploding Shield destroy a Fire Resistant enemy? | Does Exploding Shield destroy a
      blocked enemy with Fire Resistance or Arcane Immunity? | exploding shield fire resist |
      I blocked Freezers with Exploding Shield, are they destroyed? | Does Exploding Shield blow
      up fireproof monsters? | No. An enemy with Fire Resistance, such as Freezers, or with Arcane
      Immunity survives being blocked with Exploding Shield.
    - >-
      Does Exploding Shield destroy an Arcane Immune enemy? | Does Exploding Shield kill an enemy
      with Arcane Immunity? | No. An enemy with Arcane Immunity survives being blocked with Exploding
      Shield.
    - >-
      Can Exploding Shield block a Fire Resistant enemy? | Does Exploding Shield's Fire Block
      work against Fire Resistance? | Yes. Exploding Shield's Fire Block 4 works normally against
      an enemy with Fire Resistance, though the enemy survives.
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
    - >-
      Does Exploding Shield destroy the Summoner? | Does blocking a summoned monster with Exploding
      Shield destroy the Summoner? | exploding shield summoner | Does Exploding Shield kill the
      guy who called the brown token? | No. Exploding Shield destroys the summoned monster that
      it blocked and leaves the Summoner unharmed.
    - >-
      Does Exploding Shield give Fame for a summoned monster? | Do I gain Fame for a summoned
      monster destroyed by Exploding Shield? | No. You gain no Fame for a summoned monster destroyed
      by Exploding Shield.
    - >-
      What does Exploding Shield do to a summoned monster? | I blocked the Orc Summoners' monster
      with Exploding Shield, who dies? | Exploding Shield destroys the summoned monster that it
      blocked, for no Fame, and leaves the Summoner unharmed.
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
    - >-
      How does Exploding Shield work against Multiple Attacks? | How does Exploding Shield work
      against an enemy with Multiple Attacks? | exploding shield multi attack | Most players hold
      that blocking one attack with Exploding Shield destroys the enemy, barring Fire Resistance
      or Arcane Immunity, and its other attacks deal no damage.
    - >-
      Must I block every attack for Exploding Shield? | Must all of Multiple Attacks be blocked
      for Exploding Shield to destroy the enemy? | No. Most players hold that blocking one of
      Multiple Attacks with Exploding Shield destroys the enemy, unless it has Fire Resistance
      or Arcane Immunity.
    - >-
      Is blocking one attack enough for Exploding Shield? | I blocked one of the Hydra's attacks
      with Exploding Shield, is it destroyed? | Is stopping one hit of several enough for Exploding
      Shield? | Yes. Most players hold that blocking one of Multiple Attacks with Exploding Shield
      destroys the enemy, unless it has Fire Resistance or Arcane Immunity.
  subjects: [multiple-attacks]
  references: [burning-shield-q1]
  threads: [article 13760327, thread 1688310]
