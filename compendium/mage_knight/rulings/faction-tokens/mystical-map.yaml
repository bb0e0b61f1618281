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
    - >-
      When can I use Mystical Map? | mystical map timing | Mystical Map is usable only in your
      Movement phase, but you need not move or have any Move points.
    - >-
      Is Mystical Map only for the Movement phase? | Must Mystical Map be used in the Movement
      phase? | Yes. Mystical Map is usable only in your Movement phase.
    - >-
      Can I use Mystical Map without moving? | I'm staying put this turn, can I still use Mystical
      Map? | Yes. Mystical Map is usable in your Movement phase even if you do not move.
    - >-
      Does Mystical Map need Move points? | Does Mystical Map require Move points? | No. Mystical
      Map is usable in your Movement phase without any Move points.
    - >-
      Can I use Mystical Map after combat? | Can I use the Map token after a fight? | No. Mystical
      Map is usable only in your Movement phase.
  subjects: [movement]
  cites: ['Shades of Tezla, FAQ']
