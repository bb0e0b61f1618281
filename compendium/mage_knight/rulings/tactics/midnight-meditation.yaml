section: Midnight Meditation
kind: tactic
filed_under: [midnight-meditation]

rulings:
- id: midnight-meditation-s1
  title: In Response to Mind Read
  question: Can Midnight Meditation be used in response to Mind Read or Mind Steal?
  verdict: yes
  summary: >-
    You may use Midnight Meditation once an opponent has announced Mind Read or Mind Steal, before
    they name the color.
  standing: official
  asks:
    - Can Midnight Meditation be used before the Mind Steal color is chosen?
    - My opponent just cast Mind Steal, can I reshuffle with Midnight Meditation first?
    - Can Midnight Meditation hide my good cards from a mind spell?
  subjects: [mind-read, mind-steal]
  cites: [Lost Legion p. 10]
