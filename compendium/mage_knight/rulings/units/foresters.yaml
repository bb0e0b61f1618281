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
    - >-
      Can Foresters pay the Move for a Maze? | Can Foresters supply the Move for a Maze or Labyrinth?
      | foresters maze | Yes. Foresters can supply the Move for a Maze, but are then the one Unit
      that you take in.
    - >-
      Can Foresters pay for a Maze while another Unit enters? | Can I use Foresters' Move in a
      Labyrinth and bring another Unit? | No. Foresters that supply the Move for a Maze or Labyrinth
      are the one Unit that you take in.
    - >-
      Can Foresters fight after paying for a Maze path? | My Foresters paid for the maze path,
      can they still fight? | Depends. Foresters that paid for a Maze path are spent and can only
      be assigned damage, unless you ready them before the combat.
    - >-
      Can I ready Foresters before the Maze fight? | Can I untap Foresters between the maze movement
      and the battle? | Yes. Foresters that paid for a Maze path can be readied before the fight,
      as Healing effects are still allowed then.
  subjects: [maze-and-labyrinth]
  references: [combat-q1]
  threads: [article 19314020]
