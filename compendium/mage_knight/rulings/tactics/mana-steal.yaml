section: Mana Steal
kind: tactic
filed_under: [mana-steal]

rulings:
- id: mana-steal-q1
  title: Not a Source Die
  question: Does using the die on Mana Steal count as using a Source die?
  verdict: no
  summary: >-
    The die on Mana Steal has left the Source, so spending it does not count as using a Source
    die.
  points:
    - You can use the Mana Steal die and your regular Source die in the same turn.
    - The Source is one die short for as long as the die lies on Mana Steal.
  standing: consensus
  asks:
    - Can I use the Mana Steal die and a Source die in one turn?
    - mana steal counts as source die
    - I spent my stolen die, can I still take my normal one?
    - Is the die on my Mana Steal tactic still part of the pool?
  subjects: [source]
  threads: [thread 1618277, thread 2924023]
