section: Flight
kind: skill
hero: Goldyx
filed_under: [flight]

rulings:
- id: flight-q1
  title: With Space Bending
  question: Can Flight move four spaces for 2 Move after Space Bending?
  verdict: yes
  summary: >-
    With Space Bending already cast, each step of Flight can span two spaces. Choose one option:
    up to 2 spaces for free, or up to 4 spaces for 2 Move points.
  standing: consensus
  asks:
    - How does Space Bending change the two options of Flight?
    - I cast Space Bending, can the free Flight move take me two hexes?
    - How far can Goldyx fly while space is bent?
  subjects: [space-bending]
  references: [space-bending-q1, movement-o9]
  threads: [article 8166598]

- id: flight-s2
  title: With Wings of Wind
  question: Can Flight be combined with Wings of Wind into a single move?
  verdict: no
  summary: >-
    Flight and Wings of Wind cannot be joined into one move: each resolves at once, with no other
    effect played until it is done. Space Bending differs because it lasts all turn.
  points:
    - >-
      Flight cannot be combined with Underground Travel or Underground Attack either, for thematic
      reasons.
  standing: consensus
  asks:
    - Can Wings of Wind be played during a Flight move?
    - flight wings of wind combo
    - I am using Flight over a lake, can I carry on with Wings of Wind without landing?
    - Do the Flight skill and the wings spell stack into one long trip?
  subjects: [wings-of-wind, underground-travel, underground-attack]
  same_rule: [wings-of-wind-s1]
  cites: [Lost Legion p. 9]
  threads: [article 8166598]

- id: flight-s3
  title: Flying over obstacles
  question: >-
    Can Flight cross lakes, mountains, unconquered fortified sites and rampaging enemies?
  verdict: yes
  summary: >-
    Flight can pass over lakes, mountains, fortified sites not yet conquered and rampaging enemies,
    and those enemies are not provoked.
  standing: consensus
  asks:
    - Does Flight provoke rampaging enemies?
    - flight over lake mountain
    - An unconquered Keep is in my way, can I cross it with Flight?
    - Can Goldyx fly over water or orcs?
  subjects: [lake, mountain, rampaging-enemy, movement]
  threads: [thread 752403]

- id: flight-s4
  title: Unexplored Tiles
  question: Can Flight explore a new tile or move onto an unrevealed one?
  verdict: no
  summary: >-
    Flight cannot reveal a new tile, and cannot take you onto a tile that has not been revealed
    yet.
  standing: consensus
  asks:
    - flight explore tile
    - Can Goldyx fly off the edge of the map to open a new tile?
    - Can I spend Flight on exploring?
  subjects: [map-revealing]
  threads: [thread 3659367]
  added: true
