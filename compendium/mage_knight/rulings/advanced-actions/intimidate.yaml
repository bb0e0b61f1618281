section: Intimidate
kind: advanced-action
filed_under: [intimidate]

rulings:
- id: intimidate-s1
  title: At Reputation X
  question: Can you play Intimidate with your Reputation on the X space?
  verdict: yes
  summary: >-
    Intimidate is playable with your Reputation on X. Reputation cannot fall below X, so the loss
    costs you nothing more.
  standing: consensus
  asks:
    - >-
      Can I play Intimidate at Reputation X? | Can you play Intimidate with your Reputation on
      the X space? | Can I use Intimidate when I have no Reputation left to lose? | intimidate
      reputation x | I am at the bottom of the Reputation track, can I still attack with Intimidate?
      | Yes. Intimidate is playable with your Reputation on X, and its Reputation loss then costs
      nothing more.
  subjects: [reputation]
  references: [influence-s5, threaten-s1]
  threads: [thread 2798451]
  added: true
