section: Crystallize
kind: basic-action
filed_under: [crystallize]

rulings:
- id: crystallize-s1
  title: Basic colors only
  question: Can Crystallize give you a gold or black crystal?
  verdict: no
  summary: >-
    Crystallize cannot produce a gold or black crystal, even with its stronger effect; there are
    no such crystals.
  standing: consensus
  asks:
    - >-
      Can Crystallize give a gold or black crystal? | Can Crystallize give you a gold or black
      crystal? | Does 'any color' on Crystallize include gold and black? | crystallize black crystal
      | I powered Crystallize, can I pick gold? | Can Crystallize make me a wild gem? | No. Crystallize
      cannot produce a gold or black crystal, as there are no such crystals.
    - >-
      Which colors can Crystallize make? | what does any color mean on crystallize | Crystallize
      produces only crystals of the basic colors, never gold or black.
  subjects: [crystals, gold-mana, black-mana]
  threads: [article 23386401, article 27833467]
