section: Promise
kind: basic-action
filed_under: [promise]

rulings:
- id: promise-s1
  title: Powering it for a reroll
  question: Can you power Promise with no use for the Influence, just to reroll a white die?
  verdict: yes
  summary: >-
    You may play strong Promise (Influence 4) with nothing to spend it on, purely to get a white
    die rerolled. Competitive games using the Friendly Mana variant may prefer to forbid it.
  standing: consensus
  asks:
    - >-
      Can I power Promise just to reroll a die? | Can you power Promise with no use for the Influence,
      just to reroll a white die? | promise to reroll white die | I am nowhere near a village,
      can I still power Promise from the Source? | Can I burn Promise to cycle a die in the pool?
      | Yes. You may play strong Promise with nothing to spend its Influence on, purely to get
      a white die rerolled.
    - >-
      Must I spend the Influence from Promise? | Must the Influence from Promise be spent? | No.
      You may play strong Promise with nothing to spend its Influence on.
  subjects: [source, influence]
  threads: [article 16554278]
