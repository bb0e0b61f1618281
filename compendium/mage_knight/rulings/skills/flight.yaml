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
    - >-
      How far does Flight go with Space Bending? | How does Space Bending change the two options
      of Flight? | How far can Goldyx fly while space is bent? | With Space Bending already cast,
      Flight moves you up to 2 spaces for free, or up to 4 spaces for 2 Move points.
    - >-
      Can Flight move four spaces with Space Bending? | Can Flight move four spaces for 2 Move
      after Space Bending? | Yes. With Space Bending already cast, Flight moves you up to 4 spaces
      for 2 Move points.
    - >-
      Can Flight's free move cover two spaces with Space Bending? | I cast Space Bending, can
      the free Flight move take me two hexes? | Yes. With Space Bending already cast, Flight moves
      you up to 2 spaces for free.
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
    - >-
      Can Flight and Wings of Wind make one move? | Can Flight be combined with Wings of Wind
      into a single move? | Can Wings of Wind be played during a Flight move? | flight wings of
      wind combo | I am using Flight over a lake, can I carry on with Wings of Wind without landing?
      | Do the Flight skill and the wings spell stack into one long trip? | No. Flight and Wings
      of Wind cannot be joined into one move, since each resolves in full before another effect
      is played.
    - >-
      Can Flight and Underground Travel make one move? | can flight extend underground attack
      | No. Flight cannot be combined with Underground Travel or Underground Attack.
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
    - >-
      Can Flight cross lakes and mountains? | Can Flight cross lakes, mountains, unconquered fortified
      sites and rampaging enemies? | flight over lake mountain | Can Goldyx fly over water or
      orcs? | can i fly over a lake with flight | Yes. Flight can pass over lakes, mountains,
      unconquered fortified sites and rampaging enemies.
    - >-
      Can Flight pass over an unconquered Keep? | An unconquered Keep is in my way, can I cross
      it with Flight? | Yes. Flight can pass over fortified sites that are not yet conquered.
    - >-
      Does Flight provoke rampaging enemies? | do orcs attack when i use flight | No. Flight can
      pass over rampaging enemies and does not provoke them.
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
    - >-
      Can I explore with Flight? | Can Flight explore a new tile or move onto an unrevealed one?
      | flight explore tile | Can Goldyx fly off the edge of the map to open a new tile? | Can
      I spend Flight on exploring? | No. Flight cannot reveal a new tile, and cannot take you
      onto a tile that has not been revealed yet.
  subjects: [map-revealing]
  threads: [thread 3659367]
  added: true
