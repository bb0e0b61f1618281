section: Song of Wind
kind: advanced-action
filed_under: [song-of-wind]

rulings:
- id: song-of-wind-s1
  title: Lakes are for passing through
  question: Does Song of Wind let you stay on a lake?
  verdict: no
  summary: >-
    Song of Wind lets you pass through lakes and nothing more; it does not make a lake a place
    to stay.
  standing: consensus
  asks:
    - Can I end my turn on a lake with Song of Wind?
    - song of wind stop on lake
    - I moved onto a lake with Song of Wind, can I remain there?
    - Can I park on the water using Song of Wind?
  subjects: [lake]

- id: song-of-wind-s2
  title: Walls still cost extra
  question: Do you pay the extra Move for crossing a Wall when using Song of Wind?
  verdict: yes
  summary: Each Wall you cross with Song of Wind still costs its extra Move.
  standing: consensus
  asks:
    - Does Song of Wind ignore the movement cost of Walls?
    - song of wind walls
    - Song of Wind made this space free, do I still pay for the Wall on the way?
    - Can I hop a wall for nothing with Song of Wind?
  subjects: [wall]

- id: song-of-wind-s3
  title: Provoking enemies on a lake
  question: >-
    What happens if you provoke a rampaging enemy while crossing a lake with Song of Wind?
  summary: >-
    A rampaging enemy provoked as you cross a lake with Song of Wind fights you on the lake. Lakes
    are unsafe, so Forced Withdrawal follows when your turn ends.
  standing: consensus
  asks:
    - Can rampaging enemies attack me on a lake during Song of Wind?
    - song of wind provoke orc on lake
    - I sailed past a Draconum with Song of Wind and provoked it, where do I end up?
    - Do I have to retreat after orcs jump me on the water with Song of Wind?
  subjects: [rampaging-enemy, lake, forced-withdrawal]
