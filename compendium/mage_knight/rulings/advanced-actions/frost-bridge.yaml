section: Frost Bridge
kind: advanced-action
filed_under: [frost-bridge]

rulings:
- id: frost-bridge-s1
  title: Lakes stay unsafe
  question: Does Frost Bridge make a Lake a safe space?
  verdict: no
  summary: >-
    Strong Frost Bridge lets you enter Lakes but leaves them unsafe. If your turn ends on a Lake,
    Forced Withdrawal applies.
  standing: official
  formerly: >-
    The 2020 edition held that Frost Bridge let you only pass through a Lake, and not move onto
    one to stop there.
  asks:
    - >-
      Can I end my turn safely on a Lake with Frost Bridge? | Does Frost Bridge make a Lake a
      safe space? | Is a Lake a safe space after Frost Bridge? | frost bridge stop on lake | I
      played Frost Bridge and ran out of move on the lake, can I stay? | Can I park on the water
      with Frost Bridge? | No. Frost Bridge leaves Lakes unsafe, so ending your turn on one brings
      Forced Withdrawal.
  subjects: [lake, movement, safe-space]
  references: [forced-withdrawal-s1, frost-bridge-s2]
  cites: [Rulebook p. 6]
  threads: [article 33881602]

- id: frost-bridge-s2
  title: Provoking on a Lake
  question: Can crossing a Lake with Frost Bridge provoke a rampaging enemy?
  verdict: yes
  summary: >-
    Crossing a Lake with Frost Bridge can provoke a rampaging enemy, which attacks you on the
    Lake space. Forced Withdrawal will then probably follow.
  points:
    - >-
      With Frost Bridge you may also challenge a rampaging enemy while standing on a Lake, and
      Forced Withdrawal will then probably follow.
  standing: consensus
  asks:
    - >-
      Can I provoke enemies on a Lake with Frost Bridge? | Can crossing a Lake with Frost Bridge
      provoke a rampaging enemy? | Do rampaging enemies attack in a Lake space during Frost Bridge
      movement? | frost bridge provoke orc | I slid past a dragon over the lake with Frost Bridge,
      does it attack? | Yes. Crossing a Lake with Frost Bridge can provoke a rampaging enemy,
      which attacks you there; Forced Withdrawal will probably follow.
    - >-
      Does Frost Bridge keep rampaging enemies off me on a Lake? | Am I safe from roaming monsters
      while on the water with Frost Bridge? | No. A rampaging enemy provoked as you cross a Lake
      with Frost Bridge attacks you on the Lake.
    - >-
      Can I attack from a Lake with Frost Bridge? | Can I challenge an Orc from a Lake with Frost
      Bridge? | Yes. With Frost Bridge you may challenge a rampaging enemy from a Lake, and Forced
      Withdrawal will probably follow.
  subjects: [lake, rampaging-enemy, forced-withdrawal]
  references: [forced-withdrawal-s1]
  threads: [article 33791380]
