section: Underground Travel
kind: spell
filed_under: [underground-travel]

rulings:
- id: underground-travel-s1
  title: No Move points needed
  question: Does moving with Underground Travel cost Move points?
  verdict: no
  summary: The up to three spaces of Underground Travel cost no Move points.
  standing: official
  asks:
    - >-
      Does Underground Travel cost Move points? | Does moving with Underground Travel cost Move
      points? | Do I pay terrain costs for the spaces of Underground Travel? | underground travel
      move cost | No. The up to three spaces of Underground Travel cost no Move points.
    - >-
      Can I use Underground Travel without Move points? | I cast Underground Travel with no Move
      cards in hand, can I still go three spaces? | Is tunnelling with Underground Travel free?
      | Yes. The up to three spaces of Underground Travel cost no Move points.
  subjects: [movement]
  cites: [Lost Legion p. 4]

- id: underground-travel-o2
  title: When the safe space applies
  question: Must the Underground Travel move itself finish on a safe space?
  verdict: yes
  summary: >-
    The likely reading is that the Underground Travel move itself, of up to three spaces, has
    to finish on a safe space; the demand is not about where the whole Movement phase ends. Flight
    and Wings of Wind use similar wording in that sense.
  standing: open
  asks:
    - >-
      Must Underground Travel end on a safe space? | Must the Underground Travel move itself finish
      on a safe space? | underground travel safe space | Yes. The likely reading is that the Underground
      Travel move itself has to finish on a safe space.
    - >-
      Where can Underground Travel end? | Does the safe space requirement on Underground Travel
      cover the Spell's move or the whole Movement phase? | Where am I allowed to pop up after
      Underground Travel? | The likely reading is that the Underground Travel move itself has
      to finish on a safe space, wherever the Movement phase ends.
    - >-
      Can Underground Travel end on an unsafe space? | Can I surface from Underground Travel on
      an unsafe hex if I then walk to a safe one? | No. The likely reading is that the Underground
      Travel move itself has to finish on a safe space, even if you move on afterwards.
  subjects: [safe-space]
  references: [wings-of-wind-o3]
  threads: [article 28844082]

- id: underground-travel-s3
  title: Mixing with normal movement
  question: Can I move normally before and after Underground Travel?
  verdict: yes
  summary: >-
    You can spend Move points on normal movement before Underground Travel, after it, or both,
    within one Movement phase.
  points:
    - >-
      The spaces of Underground Travel cannot be split around a normal move: you take them all
      in one go.
  standing: consensus
  asks:
    - >-
      Can I move normally before and after Underground Travel? | Can Underground Travel be combined
      with Move points in one Movement phase? | keep moving after underground travel | I already
      walked two hexes, can I still cast Underground Travel? | Can I walk, tunnel with Underground
      Travel, then walk again? | Yes. You can spend Move points on normal movement before Underground
      Travel, after it, or both, within one Movement phase.
    - >-
      Can I split Underground Travel around a normal move? | Can I split Underground Travel and
      walk in between? | No. The spaces of Underground Travel are all taken in one go.
  subjects: [movement]
  threads: [article 31826200, thread 2285835]

- id: underground-travel-s4
  title: Passing under Cities
  question: Can Underground Travel pass through a City space?
  verdict: yes
  summary: >-
    Underground Travel can pass through any City, the green one included, since no City space
    counts as swamp or lake.
  standing: consensus
  asks:
    - >-
      Can Underground Travel pass under a City? | Can Underground Travel pass through a City space?
      | underground travel through city | Can I tunnel under the green City? | Yes. Underground
      Travel can pass through any City, the green one included.
    - >-
      Is the green City a swamp for Underground Travel? | Does the green City count as swamp for
      Underground Travel? | No. A City space never counts as swamp or lake, so Underground Travel
      can pass through the green City.
  subjects: [cities, green-city, swamp]
  references: [underground-attack-s4]
  threads: [article 34899686, thread 3067805]
  added: true
