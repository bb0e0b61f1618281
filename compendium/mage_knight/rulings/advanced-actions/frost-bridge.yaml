section: Frost Bridge
kind: advanced-action
filed_under: [frost-bridge]

rulings:
- id: frost-bridge-s1
  title: Crossing, not stopping
  question: Does Frost Bridge let you end your move on a Lake?
  verdict: no
  summary: Frost Bridge lets you pass through Lakes, not move onto one and stay there.
  standing: consensus
  asks:
    - Does travelling through Lakes with Frost Bridge include stopping in one?
    - frost bridge stop on lake
    - I played Frost Bridge and ran out of move on the lake, can I stay?
    - Can I park on the water with Frost Bridge?
  subjects: [lake, movement]

- id: frost-bridge-s2
  title: Provoking on a Lake
  question: Can crossing a Lake with Frost Bridge provoke a rampaging enemy?
  verdict: yes
  summary: >-
    Crossing a Lake with Frost Bridge can provoke a rampaging enemy, which attacks you on the
    Lake space. Forced Withdrawal will then probably follow.
  standing: consensus
  asks:
    - Do rampaging enemies attack in a Lake space during Frost Bridge movement?
    - frost bridge provoke orc
    - I slid past a dragon over the lake with Frost Bridge, does it attack?
    - Am I safe from roaming monsters while on the water with Frost Bridge?
  subjects: [lake, rampaging-enemy, forced-withdrawal]
