section: Scouts
kind: unit
filed_under: [scouts]

rulings:
- id: scouts-q1
  title: One Distant Tile per Activation
  question: Can one activation of Scouts reveal several tiles at a distance of 2?
  verdict: no
  summary: Each activation of Scouts lets you reveal just one tile from 2 spaces away.
  standing: consensus
  asks:
    - How many tiles can Scouts explore at a distance of 2?
    - scouts explore twice
    - I used Scouts and have spare move, can I reveal a second far tile?
    - Does the Scouts' long-range exploring last all turn?
  subjects: [map-revealing]
