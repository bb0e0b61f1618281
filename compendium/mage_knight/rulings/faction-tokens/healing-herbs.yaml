section: Healing Herbs
kind: faction-token
filed_under: [healing-herbs]

rulings:
- id: healing-herbs-s1
  title: On the Turn You Draw It
  question: Can you use Healing Herbs after the combat that earned it?
  verdict: no
  summary: >-
    Healing Herbs is unusable on the turn you draw it. Healing is allowed after combat, but faction
    tokens arrive only in the end-of-turn sequence.
  standing: consensus
  asks:
    - Is Healing Herbs usable on the turn it is drawn?
    - healing herbs same turn
    - I got wounded and won Healing Herbs, can I heal right now?
    - How soon can I patch myself up with the Herbs token?
  subjects: [healing]
  references: [end-of-turn-s2]
  threads: [thread 1732667]

- id: healing-herbs-s2
  title: A Healing Effect
  question: Can Healing Herbs be used during combat?
  verdict: no
  summary: >-
    Healing Herbs is a healing effect, so it cannot be used in combat. The Influence icon (a head)
    beside it on the faction token reference card is a misprint for the healing icon (a hand).
  standing: consensus
  asks:
    - Is Healing Herbs an Influence effect?
    - healing herbs icon misprint
    - I just took a wound in a fight, can I use Healing Herbs before I attack?
  subjects: [healing, combat]
  threads: [thread 2395855]
  added: true
