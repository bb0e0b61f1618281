section: Mystical Map
kind: faction-token
filed_under: [mystical-map]

rulings:
- id: mystical-map-s1
  title: Only in the Movement Phase
  question: Must Mystical Map be used in the Movement phase?
  verdict: yes
  summary: >-
    Mystical Map is usable only in your Movement phase, but you need not move or even have any
    Move points.
  standing: official
  asks:
    - Does Mystical Map require Move points?
    - mystical map timing
    - I'm staying put this turn, can I still use Mystical Map?
    - Can I use the Map token after a fight?
  subjects: [movement]
  cites: ['Shades of Tezla, FAQ']
