section: Arcane Disguise
kind: skill
hero: Krang
filed_under: [arcane-disguise]

rulings:
- id: arcane-disguise-s1
  title: Interacting at X Reputation
  question: Does Arcane Disguise let Krang interact with locals at X Reputation?
  verdict: yes
  summary: >-
    Arcane Disguise lets Krang interact with locals even from the X space of the Reputation track.
  standing: consensus
  asks:
    - >-
      Can I interact at X Reputation with Arcane Disguise? | Does Arcane Disguise let Krang interact
      with locals at X Reputation? | Does Arcane Disguise override the X on the Reputation track?
      | arcane disguise x reputation | My Reputation is at the very bottom, can I recruit using
      Arcane Disguise? | Will villagers talk to me with the worst rep if I have Arcane Disguise?
      | Yes. Arcane Disguise lets Krang interact with locals even from the X space of the Reputation
      track.
  subjects: [reputation, interaction-with-locals]
  threads: [thread 2401749]
