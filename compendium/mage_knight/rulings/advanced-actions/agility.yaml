section: Agility
kind: advanced-action
filed_under: [agility]

rulings:
- id: agility-s1
  title: Spending Move in combat
  question: >-
    Can Move points generated in combat with Agility be kept for later phases of that combat?
  verdict: yes
  summary: >-
    Strong Agility gives Move 4 and lets you trade Move for Attack 1 for 1, or for Ranged Attack
    2 for 1. Move from other cards joins in, and what is left can be spent later in the combat,
    on Attack or against a Cumbersome enemy. It cannot move you or explore, and unspent points
    are lost.
  points:
    - >-
      Strong Agility plus strong March is Move 8: 6 could buy Ranged Attack 3, and the other 2
      could buy Attack 2 or lower a Cumbersome attack by 2.
    - Lost Legion changed the Agility card.
  standing: consensus
  asks:
    - >-
      Can I save Agility's Move for later in the combat? | Can Move points generated in combat
      with Agility be kept for later phases of that combat? | I played Agility and March in the
      ranged phase, can I save some Move for melee? | Yes. Move generated in combat with Agility
      can be spent later in that combat, on Attack or against a Cumbersome enemy.
    - >-
      How does Agility turn Move into Attack? | At what rate does Agility convert Move into Ranged
      Attack? | agility move to attack rate | Strong Agility trades 1 Move for Attack 1, or 2
      Move for Ranged Attack 1.
    - >-
      Can I move after combat with Agility? | Can I walk away with leftover Agility points after
      the fight? | No. Move generated in combat with Agility cannot move you or explore, and unspent
      points are lost.
    - >-
      Can Agility convert Move from other cards? | does march become attack with agility | Yes.
      Move from other cards played in the combat can be traded for Attack through Agility.
  subjects: [ranged-attack, cumbersome, combat]
  references: [miscellaneous-s9]
  threads: [article 24850930, article 43008428]

- id: agility-s2
  title: Played while moving
  question: Do unspent Move points from the Movement phase carry into combat with Agility?
  verdict: no
  summary: >-
    Agility played in the Movement phase gives ordinary Move for travel or exploring, and leftovers
    are lost when the Action phase begins. Its conversion ability stays active, so Move from cards
    played during the combat, sideways cards included, can become Attack.
  standing: consensus
  asks:
    - >-
      Can Agility use leftover Move from the Movement phase? | Do unspent Move points from the
      Movement phase carry into combat with Agility? | agility leftover move attack | Can spare
      steps from my trip become damage with Agility? | No. Move left from the Movement phase is
      lost when the Action phase begins, even with Agility.
    - >-
      Does Agility played while moving still work in combat? | Does Agility's conversion persist
      from the Movement phase into the Action phase? | I used Agility to walk to the enemy, can
      I still turn new move cards into attack? | Yes. Agility played in the Movement phase stays
      active, so Move from cards played during the combat, even sideways, can become Attack.
  subjects: [movement]
  references: [agility-s1, movement-s1]
  threads: [article 20220721, thread 1706101]

- id: agility-s3
  title: Tirelessness in a Maze
  question: Can Move left over from a Maze path be turned into Attack with Agility?
  verdict: yes
  summary: >-
    Move generated after entering a Maze and not spent on the path can become Attack through Agility.
    Strong Tirelessness (4) and then basic Agility (3 with the bonus) make 7; the longest path
    takes 6, and a sideways card in the fight adds 2, giving 3 Move to convert.
  standing: consensus
  asks:
    - >-
      Can Agility use Move left over from a Maze path? | Can Move left over from a Maze path be
      turned into Attack with Agility? | agility maze leftover move | I paid 6 for the maze path
      and have 1 Move left, can Agility use it on the monster? | Yes. Move generated after entering
      a Maze and not spent on the path can become Attack through Agility.
    - >-
      How do Agility and Tirelessness work in a Maze? | How do Agility and Tirelessness work inside
      a Maze? | Does Wolfhawk's Tirelessness make Agility and sideways cards worth more in a maze?
      | After strong Tirelessness in a Maze, basic Agility gives Move 3 and a sideways card Move
      2, and Agility converts what the path leaves over.
  subjects: [tirelessness, maze-and-labyrinth, sideways-card]
  same_rule: [tirelessness-s2]
  references: [movement-s1]
  threads: [article 20465485, article 19066955]
