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
    - >-
      Does the Mana Steal die count as my Source die? | Does using the die on Mana Steal count
      as using a Source die? | mana steal counts as source die | No. The die on Mana Steal has
      left the Source, so spending it does not count as using a Source die.
    - >-
      Can I use Mana Steal and a Source die together? | Can I use the Mana Steal die and a Source
      die in one turn? | I spent my stolen die, can I still take my normal one? | Yes. You can
      use the Mana Steal die and your regular Source die in the same turn.
    - >-
      Is the Mana Steal die still in the Source? | Is the die on my Mana Steal tactic still part
      of the pool? | No. The Source is one die short for as long as the die lies on Mana Steal.
  subjects: [source]
  threads: [thread 1618277, thread 2924023]
