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
    - >-
      Can Scouts reveal several distant tiles at once? | Can one activation of Scouts reveal several
      tiles at a distance of 2? | scouts explore twice | I used Scouts and have spare move, can
      I reveal a second far tile? | No. Each activation of Scouts lets you reveal just one tile
      from 2 spaces away.
    - >-
      How many distant tiles can Scouts reveal? | How many tiles can Scouts explore at a distance
      of 2? | Does the Scouts' long-range exploring last all turn? | Each activation of Scouts
      lets you reveal just one tile from 2 spaces away.
    - >-
      Do I pay Move to explore with Scouts? | Does exploring with Scouts still cost Move? | Yes.
      Revealing a tile with Scouts costs the usual 2 Move.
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
    - >-
      Can Scouts peek while I rest? | Can Scouts look at an enemy token on a turn when you rest?
      | Can I use the Scouts' peek ability while resting? | scouts rest turn | I am resting, can
      my Scouts check the keep's defender? | Yes. Scouts may peek at an enemy token on a resting
      turn, as the compendium reads their Move icon as a mere reminder.
  subjects: [resting]
  references: [silver-units-o8]
  threads: [thread 2649668]
  added: true
