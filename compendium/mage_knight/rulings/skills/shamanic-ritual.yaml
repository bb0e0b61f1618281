section: Shamanic Ritual
kind: skill
hero: Krang
filed_under: [shamanic-ritual]

rulings:
- id: shamanic-ritual-s1
  title: Flipping Back While Resting
  question: Can you flip Shamanic Ritual back on a turn when you rest?
  verdict: no
  summary: >-
    Flipping Shamanic Ritual back takes your action, and a resting turn has no action, so you
    cannot do both.
  standing: consensus
  asks:
    - Can I spend my action on Shamanic Ritual while Resting?
    - shamanic ritual rest
    - I'm resting this turn, can I also turn Shamanic Ritual face up?
    - Can Krang recharge Shamanic Ritual during slow recovery?
  subjects: [resting]
  references: [skill-tokens-s7]
