section: Tirelessness
kind: basic-action
hero: Wolfhawk
filed_under: [tirelessness]

rulings:
- id: tirelessness-q1
  title: Earlier cards get nothing
  question: Does Tirelessness add Move to cards played before it?
  verdict: no
  summary: >-
    The +1 Move from Tirelessness goes only to cards played after it. Once you have revealed something
    new, such as a tile, you cannot reorder your earlier plays to claim it.
  standing: official
  asks:
    - >-
      Does Tirelessness boost cards played before it? | Does Tirelessness add Move to cards played
      before it? | Is the Tirelessness bonus retroactive? | tirelessness earlier cards +1 | I
      explored with a Move 2 card and then played Tirelessness, do I get 1 more for the first
      card? | No. The +1 Move from Tirelessness goes only to cards played after it.
    - >-
      Must Tirelessness come first to give its bonus? | Does it matter if I play Tirelessness
      first or last? | Yes. The +1 Move from Tirelessness goes only to cards played after it.
  subjects: [movement]
  cites: [Lost Legion p. 9]
  threads: [article 19212206, thread 1910314]
  printed_as: Tirelessness S1

- id: tirelessness-s2
  title: With Agility
  question: Does the Tirelessness bonus apply to Agility and to Move played in combat?
  verdict: yes
  summary: >-
    After strong Tirelessness (Move 4), basic Agility gives Move 3, for 7 in all. Played inside
    a Maze, 6 can pay for the longest path; a sideways card in the fight then gives Move 2, leaving
    3 Move for Agility to turn into Attack.
  standing: consensus
  asks:
    - >-
      Does Tirelessness boost Agility? | Does the Tirelessness bonus apply to Agility and to Move
      played in combat? | tirelessness agility combo | Yes. After strong Tirelessness, basic Agility
      gives Move 3, and Move cards played in the fight get the +1 too.
    - >-
      How does Tirelessness combine with Agility? | how much move from tirelessness and agility
      | After strong Tirelessness (Move 4), basic Agility gives Move 3, for 7 in all.
    - >-
      Does strong Tirelessness boost sideways cards? | I played Tirelessness and Agility, is a
      sideways card worth Move 2 in the fight? | Yes. After strong Tirelessness, a card played
      sideways for Move gives Move 2, even in a fight with Agility.
    - >-
      Can Agility turn Tirelessness's Move into Attack? | Can the extra steps from Tirelessness
      become damage through Agility? | Yes. Agility can turn the extra Move from Tirelessness
      into Attack.
  subjects: [agility, maze-and-labyrinth, sideways-card]
  same_rule: [agility-s3]
  references: [agility-s3]

- id: tirelessness-s3
  title: With Concentration
  question: How much Move does Tirelessness give when played with Concentration?
  summary: >-
    Concentration with Tirelessness gives Move 6: 4 plus Concentration's 2. Concentration does
    not earn the +1 per card, since only Tirelessness is supplying Move.
  standing: consensus
  asks:
    - >-
      How much Move is Concentration with Tirelessness? | How much Move does Tirelessness give
      when played with Concentration? | concentration tirelessness 6 or 7 | I powered Tirelessness
      with Concentration, what is my total? | Concentration with Tirelessness gives Move 6: 4
      plus Concentration's 2.
    - >-
      Does Concentration get the +1 from Tirelessness? | Does Concentration trigger the +1 Move
      of Tirelessness? | Is Concentration another walking card for the Tirelessness bonus? | No.
      Concentration does not earn the +1 from Tirelessness, so the pair gives Move 6.
  subjects: [concentration]
  threads: [thread 1794113]

- id: tirelessness-s4
  title: Units get no bonus
  question: Does Tirelessness add to Move provided by Units?
  verdict: no
  summary: Move from a Unit does not get the +1 from Tirelessness.
  standing: consensus
  asks:
    - >-
      Does Tirelessness boost Move from Units? | Does Tirelessness add to Move provided by Units?
      | Do Units benefit from the Tirelessness bonus? | tirelessness unit move | I played Tirelessness
      then used Peasants for Move, is it one more? | Do my followers walk farther with Tirelessness?
      | No. Move from a Unit does not get the +1 from Tirelessness.
  subjects: [units]
  threads: [article 12845001]

- id: tirelessness-s5
  title: Bonus lasts into the action
  question: Does the Tirelessness bonus continue into the Action phase?
  verdict: yes
  summary: >-
    The +1 per card from strong Tirelessness carries from the Movement phase into the Action phase,
    although unspent Move points do not. Basic Agility played in the following combat thus gives
    Move 3.
  standing: consensus
  asks:
    - >-
      Does strong Tirelessness's bonus last into combat? | Does the strong Tirelessness bonus
      continue into the Action phase? | tirelessness bonus in combat | I used strong Tirelessness
      to reach a fight, do move cards still get +1 there? | Yes. The +1 per card from strong Tirelessness
      carries into the Action phase, although unspent Move points do not.
    - >-
      How long does the Tirelessness bonus last? | How long does the +1 Move of Tirelessness last?
      | The +1 per card from strong Tirelessness carries from the Movement phase into the Action
      phase.
    - >-
      Do I keep unspent Tirelessness Move in combat? | Do I keep leftover Tirelessness movement
      once the battle starts? | No. Unspent Move points do not carry into the Action phase, although
      strong Tirelessness's +1 per card does.
  subjects: [agility, combat]
  threads: [article 19066955]
