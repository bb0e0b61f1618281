section: Prayer of Weather
kind: skill
hero: Norowas
filed_under: [prayer-of-weather]

rulings:
- id: prayer-of-weather-s1
  title: Flight and Exploring
  question: Does Prayer of Weather affect Flight or the cost of exploring?
  verdict: no
  summary: >-
    Prayer of Weather changes only terrain Move costs. It does not touch Flight, which ignores
    terrain cost, or the cost of exploring a tile.
  points:
    - Prayer of Weather does change the Move cost of entering a City.
  standing: consensus
  asks:
    - >-
      Does Prayer of Weather affect exploring? | Does Prayer of Weather affect Flight or the cost
      of exploring? | Does Prayer of Weather change the cost of exploration? | Prayer of Weather
      is out, do I pay more to reveal a tile? | No. Prayer of Weather changes only terrain Move
      costs, not Flight or the cost of exploring a tile.
    - >-
      Does Prayer of Weather affect Flight? | prayer of weather flight | No. Prayer of Weather
      does not touch Flight, which ignores terrain cost.
    - >-
      Which costs does Prayer of Weather change? | Which costs does Norowas's Prayer of Weather
      change? | Prayer of Weather changes only terrain Move costs, including that of entering
      a City.
    - >-
      Does Prayer of Weather change the cost of entering a City? | Yes. Prayer of Weather changes
      the Move cost of entering a City.
  subjects: [flight, map-revealing, movement, cities]
  threads: [article 15088784, article 10360394]

- id: prayer-of-weather-s2
  title: Applied Last
  question: Is the Prayer of Weather penalty applied after other changes to terrain cost?
  verdict: yes
  summary: >-
    By the designer's ruling, other players apply Prayer of Weather last, once every other effect
    has set the terrain cost. With Frost Bridge a swamp drops to 1, and Prayer of Weather then
    lifts it to 2.
  standing: official
  asks:
    - >-
      Is the Prayer of Weather penalty applied last? | Is the Prayer of Weather penalty applied
      after other changes to terrain cost? | Yes. Other players apply Prayer of Weather last,
      once every other effect has set the terrain cost.
    - >-
      How does Prayer of Weather combine with terrain discounts? | In what order do Prayer of
      Weather and terrain cost reductions apply? | prayer of weather frost bridge | I played Frost
      Bridge under an opponent's Prayer of Weather, what does a swamp cost? | Other players apply
      Prayer of Weather last: Frost Bridge drops a swamp to 1, and Prayer of Weather then lifts
      it to 2.
    - >-
      Does a terrain discount cancel Prayer of Weather? | Can a card that makes terrain cheaper
      wipe out the Prayer of Weather penalty? | No. Other players apply Prayer of Weather last,
      once every other effect has set the terrain cost.
  subjects: [frost-bridge, movement]
  references: [movement-s10]
  threads: [article 11146684, article 18958256]
