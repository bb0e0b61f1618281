section: Blood Rage
kind: advanced-action
filed_under: [blood-rage]

rulings:
- id: blood-rage-s1
  title: Who takes the Wound
  question: Can a Unit take the Wound from Blood Rage?
  verdict: no
  summary: The Wound from Blood Rage is put in your hand; a Unit cannot take it.
  standing: consensus
  asks:
    - >-
      Can a Unit take the Blood Rage Wound? | Can a Unit take the Wound from Blood Rage? | blood
      rage wound unit | I boosted Blood Rage, can I put the wound on my guardsmen? | Can a follower
      soak the Blood Rage injury? | No. The Wound from Blood Rage goes to your hand, never to
      a Unit.
    - >-
      Where does the Blood Rage Wound go? | Where does the Wound from Blood Rage go? | The Wound
      from Blood Rage goes to your hand.
  subjects: [wounds, units]

- id: blood-rage-s2
  title: Using the Wound at once
  question: Can the Wound from Blood Rage be used right away with Power of Pain or Invocation?
  verdict: yes
  summary: >-
    The Wound taken for Blood Rage is available at once for Power of Pain or Invocation, and any
    Attack points gained through the Skill can join the Blood Rage Attack.
  standing: consensus
  asks:
    - >-
      Can I use the Blood Rage Wound for Power of Pain? | Can the Wound from Blood Rage be used
      right away with Power of Pain or Invocation? | Can Power of Pain add the Blood Rage Wound
      to the same Attack? | I just took a wound for Blood Rage, can I play it sideways with Power
      of Pain now? | Yes. The Blood Rage Wound is available at once for Power of Pain or Invocation,
      and Attack so gained can join the Blood Rage Attack.
    - >-
      When can Arythea use the Blood Rage Wound? | blood rage invocation | How soon can Arythea
      cash in the injury from Blood Rage? | The Wound taken for Blood Rage is available at once
      for Power of Pain or Invocation.
  subjects: [power-of-pain, invocation, wounds]
  references: [combat-s49]
  threads: [thread 1925420, thread 964179]
