section: Wings of Night
kind: spell
filed_under: [wings-of-night]

rulings:
- id: wings-of-night-s1
  title: The cost of more targets
  question: How many Move points does Wings of Night cost for several enemies?
  summary: >-
    With Wings of Night the first enemy is free, the second costs 1 Move, the third 2 more and
    the fourth 3 more. The costs add up, so stopping four enemies takes 6 Move.
  points:
    - >-
      Wings of Night costs 1 Move in total for two enemies, 3 for three enemies and 6 for four.
  standing: consensus
  asks:
    - >-
      How much Move does Wings of Night cost? | How many Move points does Wings of Night cost
      for several enemies? | wings of night move cost | I want to stop three enemies with Wings
      of Night, how much Move do I pay? | Wings of Night is free for one enemy, and costs 1 Move
      in total for two, 3 for three and 6 for four.
    - >-
      Do Wings of Night's Move costs add up? | Are the Move costs of Wings of Night cumulative?
      | Yes. Wings of Night's costs add up, to 1 Move for two enemies, 3 for three and 6 for four.
  subjects: [movement]
  threads: [thread 2945470]
  added: true

- id: wings-of-night-s2
  title: Against Arcane Immunity
  question: Can Wings of Night stop an enemy with Arcane Immunity from attacking?
  verdict: no
  summary: >-
    Wings of Night does nothing to an enemy with Arcane Immunity, which attacks as usual.
  standing: consensus
  asks:
    - >-
      Does Wings of Night work against Arcane Immunity? | Can Wings of Night stop an enemy with
      Arcane Immunity from attacking? | wings of night arcane immune | I am facing Sorcerers,
      can Wings of Night keep them from attacking? | No. Wings of Night does nothing to an enemy
      with Arcane Immunity, which attacks as usual.
    - >-
      Does Arcane Immunity stop Wings of Night? | Yes. Wings of Night does nothing to an enemy
      with Arcane Immunity, which attacks as usual.
  subjects: [arcane-immunity]
  references: [arcane-immunity-s1]
  added: true
