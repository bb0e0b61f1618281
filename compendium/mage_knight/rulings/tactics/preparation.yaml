section: Preparation
kind: tactic
filed_under: [preparation]

rulings:
- id: preparation-s1
  title: Choosing a Wound
  question: Can Preparation fetch a Wound?
  verdict: yes
  summary: You may pick a Wound with the Preparation Tactic.
  standing: consensus
  asks:
    - >-
      Can I take a Wound with Preparation? | Can Preparation fetch a Wound? | Is a Wound a legal
      choice for the Preparation Tactic? | preparation take wound | I'm searching my deck with
      Preparation, can I grab a wound to heal it? | Can Preparation dig an injury out of my draw
      pile? | Yes. You may pick a Wound with the Preparation Tactic.
  subjects: [wounds]
  threads: [article 16302746]

- id: preparation-s2
  title: Used Only Once
  question: Can Preparation be used again later in the round?
  verdict: no
  summary: >-
    Preparation works a single time, as you take the Tactic, and has no further effect that round.
  standing: consensus
  asks:
    - >-
      Can I use Preparation more than once? | Can Preparation be used again later in the round?
      | preparation every turn | No. Preparation works a single time, as you take the Tactic.
    - >-
      Can I save Preparation for later? | I picked Preparation, can I save the search for later?
      | No. Preparation works a single time, as you take the Tactic.
    - >-
      When do I use Preparation? | When does the Preparation Tactic take effect? | How often does
      Preparation let me look through my deck? | Preparation works a single time, as you take
      the Tactic.
  threads: [article 29277432]
