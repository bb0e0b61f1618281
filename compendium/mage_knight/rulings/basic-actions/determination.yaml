section: Determination
kind: basic-action
filed_under: [determination]

rulings:
- id: determination-s1
  title: One attack only
  question: Can Determination's Block be divided between two attacks?
  verdict: no
  summary: >-
    All of Determination's Block, basic or the stronger Block 5, goes against the one enemy attack
    you are blocking when you play it. Any surplus is lost.
  points:
    - The Block from any other single effect likewise goes wholly against one attack.
  standing: consensus
  asks:
    - >-
      Can I split Determination's Block between two attacks? | Can Determination's Block be divided
      between two attacks? | Can I split Block 5 from Determination? | determination split block
      | I needed only 3 of Determination's 5, can the rest go on the other orc? | Does leftover
      defense from Determination carry over? | No. All of Determination's Block goes against one
      enemy attack, and any surplus is lost.
    - >-
      Is Determination's leftover Block lost? | must determination all go on one attack | Yes.
      All of Determination's Block goes against one enemy attack, and any surplus is lost.
  subjects: [blocking]
  threads: [article 13240556]
