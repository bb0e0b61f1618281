section: Threaten
kind: basic-action
filed_under: [threaten]

rulings:
- id: threaten-s1
  title: Reputation drops at once
  question: Is the Reputation for strong Threaten lost immediately?
  verdict: yes
  summary: >-
    Strong Threaten costs its 1 Reputation right away, and the Ultimate Edition card no longer
    delays the loss to the turn's end. Played during an interaction, it leaves that interaction's
    Reputation modifier unchanged, since the modifier was applied at the start.
  points:
    - >-
      If you play strong Threaten before the interaction, such as with Learning in the Movement
      phase, the interaction uses your lowered Reputation.
    - >-
      Older copies of Threaten put the loss at the end of the turn; prefer the Ultimate Edition's
      wording.
  standing: official
  asks:
    - When do I lose Reputation for Threaten?
    - threaten rep timing
    - Does Threaten worsen my Reputation modifier for the Unit that I am recruiting now?
    - My Threaten says end of turn, is that still right?
  subjects: [reputation, interaction-with-locals]
  references: [combat-q16, noble-manners-s3, thugs-o3]
  cites: [Lost Legion p. 9]
  threads: [thread 3320595, thread 3577066]
  added: true
