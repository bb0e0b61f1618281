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
    - Do I pay terrain costs for the spaces of Underground Travel?
    - underground travel move cost
    - I cast Underground Travel with no Move cards in hand, can I still go three spaces?
    - Is tunnelling with Underground Travel free?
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
      Does the safe space requirement on Underground Travel cover the Spell's move or the whole
      Movement phase?
    - underground travel safe space
    - Can I surface from Underground Travel on an unsafe hex if I then walk to a safe one?
    - Where am I allowed to pop up after Underground Travel?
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
    - Can Underground Travel be combined with Move points in one Movement phase?
    - keep moving after underground travel
    - I already walked two hexes, can I still cast Underground Travel?
    - Can I walk, tunnel with Underground Travel, then walk again?
    - Can I split Underground Travel and walk in between?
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
    - Does the green City count as swamp for Underground Travel?
    - underground travel through city
    - Can I tunnel under the green City?
  subjects: [cities, green-city, swamp]
  references: [underground-attack-s4]
  threads: [article 34899686, thread 3067805]
  added: true
