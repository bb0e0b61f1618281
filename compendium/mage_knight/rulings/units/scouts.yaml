section: Scouts
kind: unit
filed_under: [scouts]

rulings:
- id: scouts-q1
  title: One Distant Tile per Activation
  question: Can one activation of Scouts reveal several tiles at a distance of 2?
  verdict: no
  summary: >-
    Each activation of Scouts lets you reveal just one tile from 2 spaces away. Revealing it costs
    the usual 2 Move.
  standing: consensus
  asks:
    - How many tiles can Scouts explore at a distance of 2?
    - scouts explore twice
    - I used Scouts and have spare move, can I reveal a second far tile?
    - Does the Scouts' long-range exploring last all turn?
    - Does exploring with Scouts still cost Move?
  subjects: [map-revealing]
  threads: [article 12685691, thread 3086501]

- id: scouts-q2
  title: Peeking while resting
  question: Can Scouts look at an enemy token on a turn when you rest?
  verdict: yes
  summary: >-
    Scouts may peek at an enemy token on a resting turn. The ability shows a Move icon and resting
    has no Movement phase, but the compendium reads Unit icons as reminders and not as limits.
  standing: consensus
  asks:
    - Can I use the Scouts' peek ability while resting?
    - scouts rest turn
    - I am resting, can my Scouts check the keep's defender?
  subjects: [resting]
  references: [silver-units-o8]
  threads: [thread 2649668]
  added: true
