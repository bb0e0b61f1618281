section: Foresters
kind: unit
filed_under: [foresters]

rulings:
- id: foresters-s1
  title: Moving Through a Maze
  question: Can Foresters supply the Move for a Maze or Labyrinth?
  verdict: yes
  summary: >-
    Foresters can supply the Move for a Maze, but then they are the one Unit you take in, since
    leftover Move vanishes on entering. They end up spent and can only be assigned damage, unless
    you ready them first; combat has not begun, so Healing effects are still allowed.
  standing: consensus
  asks:
    - Can I use Foresters' Move in a Labyrinth and bring another Unit?
    - foresters maze
    - My Foresters paid for the maze path, can they still fight?
    - Can I untap Foresters between the maze movement and the battle?
  subjects: [maze-and-labyrinth]
  references: [combat-q1]
  threads: [article 19314020]
