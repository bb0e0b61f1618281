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
